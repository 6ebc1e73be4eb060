// Reads and writes WebAssembly's binary format: https://webassembly.github.io/spec/core/binary/.
import { Buffer } from "node:buffer";

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  memory: 5,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
  dataCount: 12,
};
export const KIND = { function: 0, table: 1, global: 3 };
export const TYPE = { none: 0x40, i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c };
// prettier-ignore
export const OP = {
  unreachable: 0, block: 2, loop: 3, if: 4, end: 11, brTable: 14, return: 15, call: 0x10, callIndirect: 0x11, drop: 0x1a,
  getLocal: 0x20, setLocal: 0x21, teeLocal: 0x22, getGlobal: 0x23, setGlobal: 0x24, storeByte: 0x3a,
  i32: 0x41, f32: 0x43, f64: 0x44, less: 0x48, add: 0x6a, subtract: 0x6b, shiftRight: 0x76, prefix: 0xfc,
};
/** These follow the prefix. */
export const [MEMORY_COPY, MEMORY_FILL] = [10, 11];
const HEADER_BYTES = 8;

/** A module's sections, by id and in their order. */
export function sectionsOf(wasm) {
  const reader = new Reader(wasm.subarray(HEADER_BYTES));
  const sections = [];
  while (!reader.done) sections.push({ id: reader.byte(), body: reader.sized() });
  return sections;
}

/** `changes` has, by a section's id, what makes its new body from the old. Null leaves the section out. */
export function rewrite(wasm, changes) {
  const kept = sectionsOf(wasm).filter(({ id }) => changes[id] !== null);
  return join([
    wasm.subarray(0, HEADER_BYTES),
    ...kept.flatMap(({ id, body }) => [[id], sized(changes[id]?.(body) ?? body)]),
  ]);
}

export function sectionReader(wasm, wanted) {
  return new Reader(sectionsOf(wasm).find(({ id }) => id === wanted).body);
}

export function importsOf(wasm) {
  return sectionReader(wasm, SECTION.import).list((reader) => {
    const [, name, kind] = [reader.sized(), reader.sized().toString(), reader.byte()];
    const type = reader.number();
    if (kind === KIND.global) reader.byte();
    else if (kind !== KIND.function) reader.skipNumbers(type & 1 ? 2 : 1); // a memory, whose type says if it has a most
    return { name, kind, type };
  });
}

export function exportsOf(wasm) {
  const read = (reader) => ({ name: reader.sized().toString(), kind: reader.byte(), index: reader.number() });
  return sectionReader(wasm, SECTION.export).list(read);
}

export function writeExport({ name, kind, index }) {
  return join([sized(Buffer.from(name)), [kind], number(index)]);
}

/** Calls `visit` with each instruction's opcode, and where the instruction starts and ends, until the reader is done. */
export function eachInstruction(reader, visit) {
  while (!reader.done) {
    const start = reader.at;
    const opcode = reader.byte();
    skipOperands(reader, opcode);
    visit(opcode, start, reader.at);
  }
}

const range = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
const NO_OPERAND = [0, 1, 5, 11, 15, 0x19, 0x1a, 0x1b, ...range(0x45, 0xc4), 0xd1];
// Blocks, exceptions, branches, calls, variables, tables, memory size, integer constants and references.
const ONE_NUMBER = [2, 3, 4, 6, 7, 8, 9, 12, 13, 0x10, 0x18, ...range(0x20, 0x26), ...range(0x3f, 0x42), 0xd0, 0xd2];
// call_indirect, a select with its type, loads and stores.
const TWO_NUMBERS = [0x11, 0x1c, ...range(0x28, 0x3e)];
const NUMBERS = new Map(
  [NO_OPERAND, ONE_NUMBER, TWO_NUMBERS].flatMap((codes, count) => codes.map((op) => [op, count])),
);
/** The same, for what follows the prefix. The rest of those are conversions. */
const NUMBERS_AFTER_PREFIX = {
  8: 2,
  9: 1,
  [MEMORY_COPY]: 2,
  [MEMORY_FILL]: 1,
  12: 2,
  13: 1,
  14: 2,
  15: 1,
  16: 1,
  17: 1,
};

function skipOperands(reader, opcode) {
  if (NUMBERS.has(opcode)) reader.skipNumbers(NUMBERS.get(opcode));
  else if (opcode === OP.brTable) reader.skipNumbers(reader.number() + 1);
  else if (opcode === OP.prefix) reader.skipNumbers(NUMBERS_AFTER_PREFIX[reader.number()] ?? 0);
  else if (opcode === OP.f32 || opcode === OP.f64) reader.at += opcode === OP.f32 ? 4 : 8;
  else throw new Error(`The build does not know the WebAssembly opcode ${opcode}.`);
}

export class Reader {
  at = 0;
  constructor(bytes) {
    this.bytes = bytes;
  }
  get done() {
    return this.at >= this.bytes.length;
  }
  byte() {
    return this.bytes[this.at++];
  }
  number() {
    const low = this.byte();
    return low < 128 ? low : low - 128 + 128 * this.number();
  }
  skipNumbers(count) {
    for (let i = 0; i < count; i++) this.number();
  }
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
  list(readItem) {
    return Array.from({ length: this.number() }, (_, index) => readItem(this, index));
  }
}

export function number(value) {
  return value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)];
}

/** The instruction that gives a 32-bit constant. Its number has a sign. */
export function constant(value) {
  const signed = (rest) => (rest >= -64 && rest < 64 ? [rest & 127] : [(rest & 127) | 128, ...signed(rest >> 7)]);
  return [OP.i32, ...signed(value | 0)];
}

export function join(parts) {
  return Buffer.concat(parts.map((part) => (Array.isArray(part) ? Buffer.from(part) : part)));
}

export function list(items) {
  return join([number(items.length), ...items]);
}

export function sized(bytes) {
  return join([number(bytes.length), bytes]);
}

/** Adds items to a section that is a counted list. */
export function append(body, items) {
  const reader = new Reader(body);
  return join([number(reader.number() + items.length), body.subarray(reader.at), ...items]);
}
