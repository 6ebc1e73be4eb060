import { ts, type Node, type Program } from "ts-morph";

/**
 * Whether the type that a student wrote allows the same values as the starter's. A misspelt type is the compiler's to
 * report, and ts-morph's `Type` cannot tell one from `any`.
 */
export function sameType(program: Program, ...nodes: [own: Node, due: Node]): boolean {
  const checker = program.getTypeChecker().compilerObject;
  const [own, due] = nodes.map(({ compilerNode: node }) =>
    ts.isTypeNode(node) ? checker.getTypeFromTypeNode(node) : checker.getTypeAtLocation(node),
  );
  const nothing = ts.TypeFlags.Void | ts.TypeFlags.Undefined;
  if (own.flags & nothing && due.flags & nothing) return true;
  if (holdsAny(checker, own, new Set()) && !holdsAny(checker, due, new Set())) return false;
  return checker.isTypeAssignableTo(own, due) && checker.isTypeAssignableTo(due, own);
}

/** `any` fits everything in both directions, and yet is another type. */
function holdsAny(checker: ts.TypeChecker, type: ts.Type, seen: Set<ts.Type>): boolean {
  if (type === checker.getAnyType()) return true;
  if (seen.has(type)) return false;
  seen.add(type);
  const isList = checker.isArrayType(type) || checker.isTupleType(type);
  const inner = type.isUnion() ? type.types : isList ? checker.getTypeArguments(type as ts.TypeReference) : [];
  return inner.some((part) => holdsAny(checker, part, seen));
}
