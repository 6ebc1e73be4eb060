// Rewrites a WebAssembly module so that it counts its own steps and stops when they run out.
//
// An interpreter can interrupt a script, but not a built-in such as `includes` or a spread, and a script can catch or
// outlast the interrupt. Counting in the machine code has neither gap: a step is one turn of any loop, the
// interpreter's included, or 32 bytes copied.
import {
  append,
  constant,
  eachInstruction,
  importsOf,
  KIND,
  list,
  MEMORY_COPY,
  MEMORY_FILL,
  number,
  OP,
  Reader,
  rewrite,
  SECTION,
  sectionReader,
  sized,
  TYPE,
  writeExport,
} from "./wasm.js";

/**
 * Gives the module two more exports: the globals `steps` (how many are left) and `stack` (the C stack pointer).
 * `whenSpent` is the code that runs once the steps are below zero.
 */
export function meter(wasm, whenSpent = [OP.unreachable]) {
  const stack = importsOf(wasm).filter(({ kind }) => kind === KIND.global).length; // The first of its own.
  const steps = stack + sectionReader(wasm, SECTION.global).number();
  const newGlobal = [TYPE.i32, 1, ...constant(2 ** 31 - 1), OP.end];
  const exported = Object.entries({ steps, stack }).map(([name, index]) =>
    writeExport({ name, kind: KIND.global, index }),
  );
  const charges = chargesTo(steps, steps + 1, whenSpent);
  return rewrite(wasm, {
    [SECTION.global]: (body) => append(body, [newGlobal, newGlobal]),
    [SECTION.export]: (body) => append(body, exported),
    [SECTION.code]: (body) => list(new Reader(body).list((code) => sized(meterFunction(code.sized(), charges)))),
  });
}

function chargesTo(steps, scratch, whenSpent) {
  const get = (global) => [OP.getGlobal, ...number(global)];
  const set = (global) => [OP.setGlobal, ...number(global)];
  const charge = (amount) => [...get(steps), ...amount, OP.subtract, ...set(steps)];
  return {
    turn: [...charge(constant(1)), ...get(steps), ...constant(0), OP.less, OP.if, TYPE.none, ...whenSpent, OP.end],
    // The count of bytes is on top of the stack, and is put back there.
    bytes: [...set(scratch), ...charge([...get(scratch), ...constant(5), OP.shiftRight]), ...get(scratch)],
  };
}

function meterFunction(body, charges) {
  const reader = new Reader(body);
  reader.skipNumbers(2 * reader.number()); // the locals
  const out = [...body.subarray(0, reader.at)];
  eachInstruction(reader, (opcode, start, end) => {
    if (opcode === OP.prefix && [MEMORY_COPY, MEMORY_FILL].includes(body[start + 1])) out.push(...charges.bytes);
    for (let at = start; at < end; at++) out.push(body[at]);
    if (opcode === OP.loop) out.push(...charges.turn);
  });
  return out;
}
