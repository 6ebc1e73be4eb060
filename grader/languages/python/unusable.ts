import { ownerOf } from "../../core/model/analysis.ts";
import { UNUSABLE } from "../../core/style/messages.ts";
import { nearMiss } from "../../core/text/near-miss.ts";
import { count } from "../../core/text/words.ts";
import type { AnalysedFile } from "./analysed-file.ts";
import { isRespelt, lookalikeOf, sparesFor } from "./hints/lookalike.ts";
import { givenTo } from "./syntax/callables.ts";
import { hasDecorator, isUnderMainGuard, ownName, selfCount, type Declaration } from "./syntax/declarations.ts";
import { is, isName, parametersOf } from "./syntax/nodes.ts";
import { moduleVariables } from "./syntax/scopes.ts";

/** Why a required function cannot be called, if it cannot. */
export function whyUnusable(analysed: AnalysedFile, name: string): string | undefined {
  const found = analysed.implementation(name);
  const stub = analysed.starter.stubs.get(name);
  const lost = analysed.lost.get(name) ?? analysed.lost.get(is(found?.value, "Name") ? found.value.id : "");
  if (lost) return UNUSABLE.broken(ownName(name), lost.line);
  if (found) return stub && misfit(analysed, found, stub);
  const owner = ownerOf(name);
  if (owner === name) return isSetByCode(analysed, name) ? undefined : whyAbsent(analysed, name);
  if (!analysed.find(owner)) return whyUnusable(analysed, owner);
  const needsNone = name.endsWith(".constructor") && stub && givenTo(stub).length === 0;
  return needsNone || mayGainMembers(analysed, owner, name) ? undefined : whyAbsent(analysed, name);
}

/** A function with `global` may bind it as the file loads. */
function isSetByCode({ file }: AnalysedFile, name: string): boolean {
  return (
    moduleVariables(file)
      .get(name)
      ?.bindings.some(({ node }) => node.scope) ?? false
  );
}

/** A decorator such as `@dataclass`, a base from elsewhere, or an assignment can give a class more than is written in it. */
function mayGainMembers(analysed: AnalysedFile, owner: string, name: string): boolean {
  const isSet = analysed.file.findAll("Attribute").some(({ attr, ctx }) => ctx === "Store" && attr === ownName(name));
  const isKnown = (base: Declaration["node"]): boolean =>
    is(base, "Name") && (isName(base, "object") || is(analysed.find(base.id)?.value, "ClassDef"));
  return (
    isSet ||
    analysed
      .lineage(owner)
      .some(({ value }) => !is(value, "ClassDef") || value.decorator_list.length > 0 || !value.bases.every(isKnown))
  );
}

function misfit({ file }: AnalysedFile, own: Declaration, stub: Declaration): string | undefined {
  const { fn } = own;
  if (!fn || !stub.fn || stub.fn.args.vararg || Boolean(own.owner) !== Boolean(stub.owner)) return undefined;
  const subject = `${ownName(stub.name)} (line ${file.lineOf(own.holder)})`;
  const isProperty = hasDecorator(stub.fn, "property", "cached_property");
  if (hasDecorator(fn, "property") && !isProperty) return `${subject} must be a method. Remove \`@property\` from it.`;
  // Another decorator may take any arguments.
  if (is(fn, "FunctionDef") && fn.decorator_list.length > 0) return undefined;
  // Called on its class, a plain function does as well as a static method.
  if (hasDecorator(stub.fn, "staticmethod")) return undefined;
  const [parameters, given] = [givenTo(own), givenTo(stub)];
  const least = given.filter(({ optional }) => !optional).length;
  const unnamed = stub.fn.args.kwonlyargs.length > 0 ? [] : fn.args.kw_defaults.filter((value) => !value);
  const needed = parameters.filter(({ optional }) => !optional).length + unnamed.length;
  if (needed > given.length) return UNUSABLE.needsMore(subject, needed, given.length);
  if (fn.args.vararg || parametersOf(fn).length >= least + selfCount(own)) return undefined;
  if (selfCount(own) > 0 && parametersOf(fn)[0]?.arg !== "self")
    return `${subject} is a method, so its first parameter must be \`self\`.`;
  return `${subject} takes ${count(parameters.length, "argument")}, but it is called with ${least}. Keep all of the starter's parameters.`;
}

function whyAbsent(analysed: AnalysedFile, name: string): string {
  const { file, brief } = analysed;
  const own = ownName(name);
  const isMember = name.includes(".");
  const inner = file
    .findAll("FunctionDef", "ClassDef")
    .find((node) => node.name === own && !(isMember && is(node.scope, "ClassDef")));
  if (inner) {
    const subject = `${own} (line ${file.lineOf(inner)})`;
    const mend = `Indent it ${isMember ? "as the other methods are" : "no further than the other functions"}.`;
    if (is(inner.scope, "FunctionDef", "ClassDef"))
      return `${subject} is inside ${inner.scope.name}, so nothing outside can call it. ${mend}`;
    if (isMember) return `${subject} must be a method inside the class. ${mend}`;
    if (isUnderMainGuard(inner))
      return `${subject} is under \`if __name__ == "__main__":\`, which the checks do not run. Move it above that line.`;
  }

  const spares = sparesFor(analysed, name);
  const names = spares.map((found) => ownName(found.name));
  const miss = names.find((other) => isRespelt(other, own)) ?? nearMiss(own, names);
  if (miss) return UNUSABLE.misspelt(own, own, miss, file.lineOf(spares[names.indexOf(miss)].holder));

  for (const { kind, text, line } of file.tokens) {
    const at = kind === "comment" || kind === "string" ? text.indexOf(`def ${own}(`) : -1;
    if (at < 0) continue;
    const where = `${own} (line ${line + text.slice(0, at).split("\n").length - 1})`;
    return kind === "comment"
      ? `${where} is inside a comment. Remove the # from its lines.`
      : `${where} is inside the string that starts on line ${line}. Close that string above it, or remove the quotes.`;
  }
  const lookalike = lookalikeOf(analysed, name);
  if (!lookalike) return UNUSABLE.missing(own, brief.file);
  return UNUSABLE.renamed(own, brief.file, own, ownName(lookalike.name), file.lineOf(lookalike.holder));
}
