// The build gathers the styles that the page imports.
declare module "*.css";
