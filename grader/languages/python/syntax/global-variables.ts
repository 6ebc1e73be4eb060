import { cached } from "../../../core/model/cached.ts";
import { Changes } from "./changes.ts";
import { enclosingFunction, is, isName, type Node } from "./nodes.ts";
import { moduleVariables, valueAt, type Mention, type Variable } from "./scopes.ts";
import type { SourceFile } from "./source-file.ts";

/** A name of the module's whose value a function changes, so that it lasts from one call to the next. */
export interface GlobalVariable {
  name: string;
  /** By `global` and an assignment, by a change inside its value, or by an attribute of a function or a class. */
  how: "assigned" | "changed" | "stored";
  /** Where it first gets a value. */
  declaration: Node;
  change: Node;
}

export const globalVariables = cached((file: SourceFile): GlobalVariable[] => {
  const changes = new Changes(file);
  const inFunction = ({ node }: Mention): boolean => enclosingFunction(node) !== undefined;
  const asGlobal = (name: string, { bindings, reads }: Variable): GlobalVariable | [] => {
    const declaration = (bindings.find((binding) => !inFunction(binding)) ?? bindings[0])?.node;
    const assignment = bindings.find(inFunction)?.node;
    if (assignment) return { name, how: "assigned", declaration, change: assignment };
    // What a module keeps, as `random` does, is its own affair.
    if (!declaration || is(declaration, "alias")) return [];
    const how = is(valueAt(declaration), "FunctionDef", "ClassDef") ? "stored" : "changed";
    const uses = reads.filter((read) => inFunction(read) && (how === "changed" || is(read.node.parent, "Attribute")));
    const change = uses.map(({ node }) => changes.through(node)).find(Boolean);
    return change ? { name, how, declaration, change } : [];
  };
  const viaGlobals = file
    .findAll("Call")
    .filter((call) => isName(call.func, "globals") && enclosingFunction(call) && changes.through(call));
  return [
    ...[...moduleVariables(file)].flatMap(([name, variable]) => asGlobal(name, variable)),
    ...viaGlobals.map((call): GlobalVariable => ({
      name: "globals()",
      how: "stored",
      declaration: call,
      change: call,
    })),
  ];
});
