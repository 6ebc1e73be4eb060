// build/libraries.js writes this file. It is declared here so that the source can be checked before a build.
declare module "#dist/es2023.json" {
  const library: { common: string; rare: string; node: string };
  export default library;
}
