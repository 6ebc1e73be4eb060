// Rewrites a WebAssembly module so that it counts its own steps and traps when they run out.
//
// QuickJS can interrupt JavaScript, but not a built-in such as `includes` or a spread, and a script can catch or outlast
// the interrupt. Counting in the machine code has neither gap: a step is one turn of any loop, the interpreter's
// included, or 32 bytes copied. The format is at https://webassembly.github.io/spec/core/binary/.

import { Buffer } from "node:buffer";

const SECTION = { global: 6, export: 7, code: 10 };
const [UNREACHABLE, LOOP, IF, END, BR_TABLE, GET, SET, CONST, PREFIX] = [0, 3, 4, 11, 14, 0x23, 0x24, 0x41, 0xfc];
const [LESS, SUBTRACT, SHIFT_RIGHT, NO_RESULT, I32, GLOBAL] = [0x48, 0x6b, 0x76, 0x40, 0x7f, 3];
const [MEMORY_COPY, MEMORY_FILL] = [10, 11];
const STACK_POINTER = 0;

/** Gives the module two more exports: the globals `steps` (how many are left) and `stack` (the C stack pointer). */
export function meter(wasm) {
  const reader = new Reader(wasm.subarray(8));
  const sections = [];
  while (!reader.done) sections.push({ id: reader.byte(), body: reader.sized() });

  const steps = new Reader(sections.find(({ id }) => id === SECTION.global).body).number();
  const scratch = steps + 1;
  const newGlobal = Buffer.from([I32, 1, CONST, 0xff, 0xff, 0xff, 0xff, 0x07, END]); // starts at 2 ** 31 - 1
  const exported = (name, index) => Buffer.concat([sized(Buffer.from(name)), Buffer.from([GLOBAL, index])]);
  const rewrite = {
    [SECTION.global]: (body) => append(body, [newGlobal, newGlobal]),
    [SECTION.export]: (body) => append(body, [exported("steps", steps), exported("stack", STACK_POINTER)]),
    [SECTION.code]: (body) => {
      const code = new Reader(body);
      const functions = Array.from({ length: code.number() }, () => sized(meterFunction(code.sized(), steps, scratch)));
      return Buffer.concat([number(functions.length), ...functions]);
    },
  };
  const written = sections.flatMap(({ id, body }) => [Buffer.from([id]), sized(rewrite[id]?.(body) ?? body)]);
  return Buffer.concat([wasm.subarray(0, 8), ...written]);
}

function meterFunction(body, steps, scratch) {
  const trapIfSpent = [GET, steps, CONST, 0, LESS, IF, NO_RESULT, UNREACHABLE, END];
  const chargeTurn = [GET, steps, CONST, 1, SUBTRACT, SET, steps, ...trapIfSpent];
  // The count of bytes is on top of the stack, and is put back there.
  const stepsForBytes = [GET, scratch, CONST, 5, SHIFT_RIGHT];
  const chargeBytes = [SET, scratch, GET, steps, ...stepsForBytes, SUBTRACT, SET, steps, GET, scratch];

  const reader = new Reader(body);
  reader.skipNumbers(2 * reader.number()); // the locals
  const out = [...body.subarray(0, reader.at)];
  while (!reader.done) {
    const start = reader.at;
    const opcode = reader.byte();
    if (opcode === PREFIX && [MEMORY_COPY, MEMORY_FILL].includes(body[reader.at])) out.push(...chargeBytes);
    skipOperands(reader, opcode);
    out.push(...body.subarray(start, reader.at));
    if (opcode === LOOP) out.push(...chargeTurn);
  }
  return Buffer.from(out);
}

function skipOperands(reader, opcode) {
  const within = (low, high) => opcode >= low && opcode <= high;
  if (opcode === BR_TABLE) reader.skipNumbers(reader.number() + 1);
  else if (opcode === PREFIX) reader.skipNumbers({ [MEMORY_COPY]: 2, [MEMORY_FILL]: 1 }[reader.number()] ?? 0);
  else if (opcode === 0x11 || within(0x28, 0x3e))
    reader.skipNumbers(2); // call_indirect, loads and stores
  else if (within(2, 4) || within(12, 13) || opcode === 0x10 || within(0x20, 0x24) || within(0x3f, 0x42)) {
    reader.skipNumbers(1); // blocks, branches, calls, variables, memory size and integer constants
  } else if (within(0x43, 0x44))
    reader.at += opcode === 0x43 ? 4 : 8; // real constants
  else if (![0, 1, 5, END, 15, 0x1a, 0x1b].includes(opcode) && !within(0x45, 0xc4)) {
    throw new Error(`The meter does not know the WebAssembly opcode ${opcode}.`);
  }
}

class Reader {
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
}

function number(value) {
  return value < 128 ? Buffer.from([value]) : Buffer.from([(value & 127) | 128, ...number(value >> 7)]);
}

function sized(bytes) {
  return Buffer.concat([number(bytes.length), bytes]);
}

/** Adds items to a section that is a counted list. */
function append(body, items) {
  const reader = new Reader(body);
  return Buffer.concat([number(reader.number() + items.length), body.subarray(reader.at), ...items]);
}
