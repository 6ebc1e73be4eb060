import { describe, expect, test } from "vitest";
import { renderTerminal } from "../../../reports/terminal/terminal.ts";
import { textOf } from "../../core/text/read-source.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { grading, lost, partOf } from "../support/grading.ts";

const { suite, reference, grade } = await grading("minesweeper");
const kit = forKit(suite);
/** The reference, with some code at the start of a function. */
const startingWith = (name, code, source = reference) =>
  source.replace(new RegExp(`(function ${name}\\(.*\\{)`), (head) => `${head}\n${code}`);
const onScreen = (result) => renderTerminal(result, { width: 400, colour: false, command: "npm test" });

/** Each doubt's kind and message. Every message is a reason for review too. */
function doubtsOf({ doubts = [], review }) {
  expect(review).toEqual(expect.arrayContaining(doubts.map(({ message }) => message)));
  return doubts.map(({ kind, message }) => `${kind}: ${message}`);
}
const lacking = (part, name) => expect.stringMatching(`^not-in-sandbox: ${part} .*${name}`);

describe("code that is right in Node gets its marks", () => {
  test.each([
    [
      "hasWon",
      'process.stdout.write("."); queueMicrotask(() => atob(btoa("a"))); new TextEncoder().encode("a").length;',
    ],
    ["isVisible", 'if ("v".localeCompare("V", undefined, { sensitivity: "base" }) !== 0) return false;'],
    ["isMine", "board = structuredClone(board);"],
    // Node 20 refuses these, and later ones do not.
    ["isMine", 'if (/(?i:z)|(?<a>x)|(?<a>y)/.test("")) return false;'],
    ["isMine", "board = JSON.parse(JSON.stringify(board));"],
    ["isVisible", 'console.log(`${board.map((squares) => squares.join("")).join()}`);'],
  ])("%s with %s", (name, code) => {
    const result = grade(startingWith(name, code));
    expect({ total: result.total, review: result.review }).toEqual({ total: 12, review: [] });
  });

  test("a part that is too slow for a hidden case alone is flagged", () => {
    const result = grade(startingWith("isVisible", "while (board.length > 15) board.at(0);"));
    expect(result.review).toEqual([expect.stringMatching(/^isVisible .* may be right, but slow/)]);
  });
});

describe("what the sandbox lacks", () => {
  const USE = 'new (globalThis as any).Blob(["a"])';

  test.each([
    ["a crash", `${USE};`],
    ["an error that is caught", `try { ${USE}; } catch { return false; }`],
    ["a hidden case alone", `if (board.length > 15) ${USE};`],
  ])("raises a doubt after %s", (_, code) => {
    expect(doubtsOf(grade(startingWith("hasWon", code)))).toEqual([lacking("hasWon", "Blob")]);
  });

  test("raises a doubt when only a second run meets it", () => {
    const afterCall = startingWith("hasWon", `isVisible(board, 0, 0); ${USE};`);
    const result = grade(startingWith("isVisible", 'throw new Error("to do");', afterCall));
    expect(doubtsOf(result)).toEqual([lacking("hasWon", "Blob")]);
  });

  test.each([
    ["const tool = new Intl.ListFormat();", "Intl.ListFormat"],
    ["let tool: any;\ntry { tool = process.cpuUsage(); } catch {}", "process.cpuUsage"],
    ['const tool = require("node:http");', "the module node:http"],
    ['import tool from "node:net";', "node:net"],
    ['import { gzip as tool } from "zlib";', "the module zlib"],
    ["const tool = await Promise.resolve(1);", "await"],
  ])("raises a doubt for %s", (statement, name) => {
    const result = grade(`${startingWith("hasWon", "if (!tool) return false;")}\n${statement}`);
    expect(doubtsOf(result)).toEqual([lacking("hasWon", name)]);
  });

  test("raises none where the part passes, or fails for its own reasons", () => {
    const harmless = startingWith("numMines", `try { ${USE}; } catch {}`);
    const thrown = 'throw new ReferenceError("Intl is not available where your code is checked");';
    const result = grade(startingWith("hasWon", thrown, harmless));
    expect([lost(result), result.doubts, result.review]).toEqual([{ hasWon: 0 }, undefined, []]);
  });

  test("is named by the kit", () => {
    expect(onScreen(grade(startingWith("hasWon", `${USE};`), {}, kit))).toMatch(/hasWon fails here.*Blob/);
  });
});

describe("a file saved as Latin-1", () => {
  const saved = (source) => textOf(Buffer.from(source, "latin1"));
  const notUnicode = [expect.stringMatching(/^not-unicode: .*line \d+.*UTF-8/)];

  test.each([
    ["a string", 'if ("café" !== "caf\\u00e9") return false;'],
    ["a name", "const café = 1;"],
  ])("raises a doubt for an accent in %s, and the student is told how to save it", (_, code) => {
    const source = saved(startingWith("hasWon", code));
    const result = grade(source);
    expect(doubtsOf(result)).toEqual(notUnicode);
    for (const each of [result, grade(source, {}, kit)]) expect(onScreen(each)).toContain("Save with Encoding");
  });

  test("raises none for an accent in a comment, even beside a mistake", () => {
    expect(grade(saved(startingWith("hasWon", "// café\n/* é */")))).toMatchObject({ total: 12, review: [] });
    for (const mistake of ["return false; // café", "const = 1; // café"]) {
      const result = grade(saved(startingWith("hasWon", mistake)));
      expect([partOf(result, "hasWon").earned, result.doubts]).toEqual([0, undefined]);
    }
  });

  test("raises none when nothing was lost, though the kit still says how to save it", () => {
    const source = saved(startingWith("hasWon", 'console.log("café");'));
    expect(grade(source)).toMatchObject({ total: 12, review: [] });
    expect(onScreen(grade(source, {}, kit))).toContain("Save with Encoding");
  });
});
