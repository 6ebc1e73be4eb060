// The rules read the compiler's own nodes: ts-morph's wrappers around them would cost more than the rules do.
export { ts } from "ts-morph";
