// QuickJS can tell its host of each promise that is rejected with no handler, but the pinned build exports no way to
// ask for that. So the listener is written straight into the field of the runtime that holds it.

/** `promise` and `reason` are whole values, and not addresses of them. */
export type RejectionListener = (context: number, promise: bigint, reason: bigint, isHandled: number) => void;

/** A table holds only WebAssembly's own functions. This module makes one of a listener, by importing and exporting it. */
// prettier-ignore
const ADAPTER = Uint8Array.of(
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  1, 9, 1, 0x60, 5, 0x7f, 0x7e, 0x7e, 0x7f, 0x7f, 0, // the type (i32, i64, i64, i32, i32) => void
  2, 7, 1, 1, 0x61, 1, 0x61, 0, 0, // import a.a
  7, 5, 1, 1, 0x61, 0, 0, // export it as a
);

/** What C takes for the address of this function. */
export function addressOfListener(table: WebAssembly.Table, listener: RejectionListener): number {
  const adapter = new WebAssembly.Instance(new WebAssembly.Module(ADAPTER), { a: { a: listener } });
  const address = table.grow(1);
  table.set(address, adapter.exports.a);
  return address;
}
