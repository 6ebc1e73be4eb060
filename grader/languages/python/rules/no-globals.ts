import type { AnalysedFile } from "../analysed-file.ts";
import { globalVariables } from "../syntax/global-variables.ts";
import { enclosingFunction, findAll, is } from "../syntax/nodes.ts";
import type { FindingAt } from "./rule.ts";

const MEND = "Create it inside a function, and pass it to the others that need it.";

export function noGlobals({ file, starters }: AnalysedFile): FindingAt[] {
  // A student may have to use the starter's own global variables.
  const given = new Set(starters.flatMap((starter) => globalVariables(starter.file)).map(({ name }) => name));
  const globals = new Map(
    globalVariables(file)
      .filter(({ name }) => !given.has(name))
      .map((found) => [found.name, found]),
  );
  const statements = file
    .findAll("Global")
    .filter(enclosingFunction)
    .flatMap((node) => {
      const name = node.names.find((each) => globals.get(each)?.how === "assigned");
      return name ? { node, message: `${name} is a global variable. ${MEND}` } : [];
    });
  const others = [...globals.values()].flatMap(({ name, how, declaration, change }) => {
    // A class's own variable, such as a count of its objects, is there to be changed if the starter declares it.
    const isAskedFor = findAll(change, "Attribute").some(({ attr }) =>
      starters.some(({ declarations }) => is(declarations.get(`${name}.${attr}`)?.node, "Name")),
    );
    if (how === "assigned" || isAskedFor) return [];
    const [node, cause] =
      how === "stored"
        ? [change, `What is stored in ${name} lasts from one call to the next`]
        : [declaration, `Line ${file.lineOf(change)} changes what is in ${name}`];
    return { node, message: `${cause}, which makes it a global variable. ${MEND}` };
  });
  return [...statements, ...others];
}
