import { expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { CPython, loadAssets } from "./cpython.ts";
import { AS_BUILT } from "./memory.ts";
import { WRITTEN_MAP } from "./pinned-build.ts";

const assets = await loadAssets(nodeHost);
const python = new CPython(assets, 16);
const { memory, objects } = python;
python.restore(AS_BUILT);
const built = Buffer.from(memory.bytes);

function evaluate(code) {
  python.steps = 5_000_000;
  python.attempt(() => objects.call(objects.ownFunction("runtime.harness.evaluate"), objects.newText(code)));
}

test.each([
  "sorted(str(i * 1.5) * (i % 700) for i in range(3000))",
  "(bytearray(2 ** 20) + b'x' * 2 ** 20).replace(b'x', b'yz')",
  "[print(__import__('time').localtime(), __import__('os').urandom(5000)), __import__('colorsys')]",
  "[[i] for i in range(10 ** 9)]",
  "'x' * 2 ** 30",
])("every byte is put back after %s", (code) => {
  evaluate("setattr(__import__('math'), 'kept', [0.5] * 5000)");
  const snapshot = memory.save();
  const saved = Buffer.from(memory.bytes);
  evaluate(code);
  expect(saved.equals(memory.bytes)).toBe(false);
  python.restore(snapshot);
  expect(saved.equals(memory.bytes)).toBe(true);
  evaluate(code);
  python.restore(AS_BUILT);
  expect(built.equals(memory.bytes)).toBe(true);
});

test("so it is when CPython has been made to write over the marks", () => {
  evaluate("[0.5] * 5000");
  python.steps = 1000;
  // This writes a key and a value to the addresses that it is given.
  const dict = python.c.PyModule_GetDict(objects.withCText("math", python.c.PyImport_AddModule));
  memory.bytes.fill(0, WRITTEN_MAP, WRITTEN_MAP + 30_000);
  objects.withBytes(new Uint8Array(4), (place) => python.c.PyDict_Next(dict, place, WRITTEN_MAP + 8, WRITTEN_MAP + 12));
  python.restore(AS_BUILT);
  expect(built.equals(memory.bytes)).toBe(true);
});
