// Rewrites CPython's WebAssembly for the sandbox. `pinned` is languages/python/runtime/pinned-build.ts.
import { meter } from "./meter.js";
import {
  append,
  constant,
  eachInstruction,
  exportsOf,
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

/** The type of what each store instruction stores, from the first opcode of them. */
const FIRST_STORE = 0x36;
const STORED = ["i32", "i64", "f32", "f64", "i32", "i32", "i64", "i64", "i64"];
const WIDEST_STORE = 8;
/** The locals that every function gains. */
const SCRATCH = { address: "i32", count: "i32", i32: "i32", i64: "i64", f32: "f32", f64: "f64" };

/** CPython that counts its steps, marks the pages that it writes to, and exports only what the sandbox uses. */
export function sandboxed(wasm, pinned) {
  const { IMPORTS, FUNCTIONS, ADDRESSES, WATCHED, LEAST_WASM_PAGES } = pinned;
  const imported = importsOf(wasm).filter(({ kind }) => kind === KIND.function);
  const importIndex = (wanted) => imported.findIndex(({ name }) => name === wanted);
  const callImport = (name) => [OP.call, ...number(importIndex(name))];
  const types = sectionReader(wasm, SECTION.type).list(readType);
  const typeIndexes = [
    ...imported.map(({ type }) => type),
    ...sectionReader(wasm, SECTION.function).list((r) => r.number()),
  ];
  const exported = exportsOf(wasm);
  const openings = new Map(
    Object.entries(WATCHED).map(([watched, { pointer, passes }]) => {
      const args = [0, 1, 2].flatMap((i) => (i < passes.length ? [OP.getLocal, passes[i]] : constant(0)));
      const { index } = exported.find(({ name }) => name === watched);
      return [index, [...constant(pointer), ...args, ...callImport(IMPORTS.trampoline), OP.drop]];
    }),
  );
  const wanted = new Set(["memory", ...FUNCTIONS, ...ADDRESSES]);

  const trampoline = importIndex(IMPORTS.trampoline);
  const redirected = { from: trampoline, to: typeIndexes.length };
  const arities = tableOf(wasm).map((index) => arityOf(types[typeIndexes[index]]));
  const rewriteFunction = (reader, own) => {
    const index = imported.length + own;
    const opening = openings.get(index) ?? [];
    return sized(markWrites(reader.sized(), types[typeIndexes[index]].takes.length, opening, redirected, pinned));
  };
  const marking = rewrite(wasm, {
    [SECTION.function]: (body) => append(body, [number(typeIndexes[trampoline])]),
    [SECTION.memory]: () => list([[0, ...number(LEAST_WASM_PAGES)]]),
    [SECTION.export]: () => list(exported.filter(({ name }) => wanted.has(name)).map(writeExport)),
    [SECTION.code]: (body) =>
      list([...new Reader(body).list(rewriteFunction), sized(trampolineCode(arities, types, trampoline))]),
  });
  return meter(marking, callImport(IMPORTS.tick));
}

/** The saved memory holds all that the module's own data did. */
export function withoutData(wasm) {
  return rewrite(wasm, { [SECTION.data]: null, [SECTION.dataCount]: null });
}

function readType(reader) {
  reader.byte();
  return { takes: [...reader.sized()], gives: [...reader.sized()] };
}

/** How many pointers a function takes, if it takes only pointers and gives one. */
function arityOf({ takes, gives } = { takes: [], gives: [] }) {
  return gives.length === 1 && [...takes, ...gives].every((type) => type === TYPE.i32) ? takes.length : undefined;
}

/** The function that each C function pointer stands for. There is one run of them, and it starts at 1. */
function tableOf(wasm) {
  const reader = sectionReader(wasm, SECTION.element);
  reader.skipNumbers(5);
  return [undefined, ...reader.list(() => reader.number())];
}

/**
 * CPython calls C functions with more arguments than they take, which WebAssembly forbids, so it asks JavaScript to make
 * those calls. This makes them without leaving the module. Only a pointer that is none of CPython's goes to the host.
 */
function trampolineCode(arities, types, host) {
  const [pointer, ...args] = [0, 1, 2, 3].map((local) => [OP.getLocal, local]);
  const counts = [0, 1, 2, 3];
  const other = counts.length;
  const typeTaking = (count) => number(types.findIndex((type) => arityOf(type) === count));
  const call = (count) => [...args.slice(0, count), pointer, OP.callIndirect, typeTaking(count), 0, OP.return];
  return [
    0, // no locals
    [...counts, other].map(() => [OP.block, TYPE.none]),
    [pointer, OP.brTable, number(arities.length), arities.map((arity) => Math.min(arity ?? other, other)), other],
    counts.map((count) => [OP.end, call(count)]),
    [OP.end, pointer, args, OP.call, number(host), OP.end],
  ].flat(Infinity);
}

/**
 * After each write to memory, sets the byte for its page in a map. A mark stands for that page and the next, so a small
 * offset need not be added. Since the mark comes second, a write to the map itself always leaves a mark too.
 */
function markWrites(body, parameters, opening, redirected, { PAGE_BITS, WRITTEN_MAP }) {
  const reader = new Reader(body);
  const locals = reader.list(() => [reader.number(), reader.byte()]);
  const first = locals.reduce((sum, [count]) => sum + count, parameters);
  const indexes = Object.fromEntries(Object.keys(SCRATCH).map((name, i) => [name, number(first + i)]));
  const [get, set, tee] = [OP.getLocal, OP.setLocal, OP.teeLocal].map((op) => (name) => [op, ...indexes[name]]);
  const toPages = [...constant(PAGE_BITS), OP.shiftRight];
  const mark = [...toPages, ...constant(1), OP.storeByte, 0, ...number(WRITTEN_MAP)];

  const declared = [...locals, ...Object.values(SCRATCH).map((type) => [1, TYPE[type]])];
  const out = [...list(declared.map(([count, type]) => [...number(count), type])), ...opening];
  eachInstruction(reader, (opcode, start, end) => {
    const stored = STORED[opcode - FIRST_STORE];
    const operands = () => new Reader(body.subarray(start + 1, end));
    if (stored) {
      const offset = new Reader(body.subarray(start + 2, end)).number(); // The alignment comes first.
      const far = offset + WIDEST_STORE > 2 ** PAGE_BITS ? [...constant(offset), OP.add] : [];
      out.push(...set(stored), ...tee("address"), ...get(stored), ...body.subarray(start, end));
      out.push(...get("address"), ...far, ...mark);
    } else if (opcode === OP.prefix && [MEMORY_COPY, MEMORY_FILL].includes(body[start + 1])) {
      out.push(
        ...set("count"),
        ...set("i32"),
        ...tee("address"),
        ...get("i32"),
        ...get("count"),
        ...body.subarray(start, end),
      );
      out.push(...get("address"), ...toPages, ...constant(WRITTEN_MAP), OP.add, ...constant(1));
      out.push(...get("count"), ...toPages, ...constant(1), OP.add, OP.prefix, MEMORY_FILL, 0);
    } else if (opcode === OP.call && operands().number() === redirected.from) {
      out.push(OP.call, ...number(redirected.to));
    } else for (let at = start; at < end; at++) out.push(body[at]);
  });
  return out;
}
