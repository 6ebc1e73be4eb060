// Node's words for an argument of the wrong type.
export const BYTES_OR_TEXT = "of type string or an instance of Buffer, TypedArray, or DataView";

export function received(value: unknown): string {
  if (value === null || value === undefined) return `${value}`;
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value === "object") return `an instance of ${value.constructor?.name}`;
  return `type ${typeof value} (${typeof value === "string" ? `'${value}'` : String(value)})`;
}
