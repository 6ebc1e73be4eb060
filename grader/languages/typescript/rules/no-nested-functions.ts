import { ts } from "../syntax/compiler.ts";
import { enclosingFunction, findAll, isAssignment, isFunction, wrapped } from "../syntax/nodes.ts";
import type { Submission } from "../analysed-file.ts";
import { breach, type Breach } from "./rule.ts";

export function noNestedFunctions(submission: Submission): Breach[] {
  const { file, brief } = submission;
  return findAll(file, isFunction)
    .filter(enclosingFunction)
    .flatMap((fn) => {
      const { parent } = wrapped(fn);
      const name = nameOf(fn, parent);
      // A required function that is nested has already lost its points.
      if (name !== undefined && brief.required.includes(name) && !submission.find(name)) return [];
      if (name !== undefined) {
        return [
          breach(fn, `${name} is a function inside another. Move it out, and pass it what it needs as parameters.`),
        ];
      }
      const isCallback =
        (ts.isCallExpression(parent) || ts.isNewExpression(parent)) && parent.expression !== wrapped(fn);
      if (!isCallback || brief.allowCallbacks) return [];
      return [
        breach(fn, "This assignment allows no function inside another, not even a callback. Use a loop or a helper."),
      ];
    });
}

function nameOf(fn: ts.Node, parent: ts.Node): string | undefined {
  if (ts.isFunctionDeclaration(fn)) return fn.name?.text;
  if (ts.isVariableDeclaration(parent)) return parent.name.getText();
  return isAssignment(parent) && ts.isIdentifier(parent.left) ? parent.left.text : undefined;
}
