// `describe`, `it` and the hooks, which build a tree of the file's tests.
import { rowsOf, titleFor } from "./each.ts";
import { verdictOn } from "./failures.ts";
import { type TestName, type TestList, testLines } from "./protocol.ts";
import { state } from "./state.ts";

export type Body = (...args: unknown[]) => unknown;
type Hook = "beforeAll" | "afterAll" | "beforeEach" | "afterEach";

interface Flags {
  skip?: unknown;
  todo?: unknown;
  only?: unknown;
  fails?: unknown;
}

interface Entry extends TestName, Flags {
  body?: Body;
  /** What its row of a table gives it. */
  args: unknown[];
  parent?: Group;
}

export interface Test extends Entry {
  /** Whether it is handed the context, or `done`, after its row. */
  takesContext: boolean;
}

export interface Group extends Entry {
  children: (Test | Group)[];
  hooks: Record<Hook, Body[]>;
  /** How many children each line has declared. */
  turns: Map<number, number>;
  failure?: { error: unknown };
}

const newGroup = (entry: Entry): Group => ({
  ...entry,
  children: [],
  hooks: { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] },
  turns: new Map(),
});

const root = newGroup({ name: "", lines: [], turn: 0, args: [] });
let open: Group | undefined = root;
/** In the order in which they run, once they are collected. */
export const tests: { test: Test; skipped: boolean }[] = [];
const groups = [root];

/** Mocha's `this`. Time is no limit here, since steps are. */
export const MOCHA_THIS = { timeout(): void {}, slow(): void {} };

const pathOf = (entry: Entry): Entry[] => (entry.parent ? [...pathOf(entry.parent), entry] : []);
export const groupsOf = ({ parent }: Entry): Group[] => (parent ? [...groupsOf(parent), parent] : []);
const isGroup = (entry: Test | Group): entry is Group => Object.hasOwn(entry, "children");

function openGroup(): Group {
  if (!open) throw new Error("A test, a group or a hook cannot be declared inside a test.");
  return open;
}

function addTest(entry: Entry, takesContext: boolean): void {
  entry.parent!.children.push({ ...entry, takesContext });
}

function addGroup(entry: Entry): void {
  const group = newGroup(entry);
  entry.parent!.children.push(group);
  groups.push(group);
  // Vitest runs a group's code only when the code around it has ended.
  if (state.dialect !== "vitest") void fill(group, true);
}

async function fill(group: Group, isAtOnce: boolean): Promise<void> {
  const outer = open;
  open = group;
  try {
    const pending = group.body?.apply(MOCHA_THIS, group.args);
    if (!isAtOnce) await pending;
  } catch (error) {
    group.failure = { error };
  }
  open = outer;
}

/** `it` or `describe`, with all that can be chained to it. */
function declarer(add: (entry: Entry, takesContext: boolean) => void, flags: Flags = {}): Body {
  function declare(title: unknown, rest: unknown[], args: unknown[] = [], takesContext: boolean = true): void {
    const body = [...rest, title].find((each) => typeof each === "function") as Body | undefined;
    const options = rest.find((each) => typeof each === "object") as Flags | undefined;
    const [parent, lines] = [openGroup(), testLines(new Error().stack)];
    const turn = parent.turns.get(lines[0]) ?? 0;
    parent.turns.set(lines[0], turn + 1);
    add({ ...flags, ...options, name: nameOf(title), lines, turn, body, args, parent }, takesContext);
  }
  const table =
    (spreads: boolean) =>
    (rows: unknown[], ...cells: unknown[]) =>
    (title: unknown, ...rest: unknown[]): void => {
      const all = rowsOf(rows, cells);
      const isSpread = spreads && all.every(Array.isArray);
      all.forEach((row, index) => {
        const name = titleFor(nameOf(title), Array.isArray(row) ? row : [row], index);
        declare(name, rest, isSpread ? (row as unknown[]) : [row], !spreads || state.dialect === "jest");
      });
    };
  const also = (more: Flags): Body => declarer(add, { ...flags, ...more });
  const chained = {
    ...{ skip: { skip: true }, todo: { todo: true }, only: { only: true }, fails: { fails: true } },
    ...{ failing: { fails: true }, concurrent: {}, sequential: {}, shuffle: {} },
  };
  const plain = Object.assign((title: unknown, ...rest: unknown[]) => declare(title, rest), {
    each: table(true),
    for: table(false),
    skipIf: (condition: unknown) => also(condition ? { skip: true } : {}),
    runIf: (condition: unknown) => also(condition ? {} : { skip: true }),
  });
  for (const [name, more] of Object.entries(chained)) Object.defineProperty(plain, name, { get: () => also(more) });
  return plain;
}

const nameOf = (title: unknown): string => String(typeof title === "function" ? title.name : title);

/** Mocha lets a hook have a name before it. */
const hook =
  (kind: Hook): Body =>
  (...args) =>
    void openGroup().hooks[kind].push(args.find((each) => typeof each === "function") as Body);

const [describe, it, xit] = [declarer(addGroup), declarer(addTest), declarer(addTest, { skip: true })];
export const declarers = {
  ...{ describe, suite: describe, context: describe, it, test: it, xit, xtest: xit },
  xdescribe: declarer(addGroup, { skip: true }),
  fdescribe: declarer(addGroup, { only: true }),
  fit: declarer(addTest, { only: true }),
  ...{ beforeEach: hook("beforeEach"), afterEach: hook("afterEach") },
  ...{ beforeAll: hook("beforeAll"), afterAll: hook("afterAll"), before: hook("beforeAll"), after: hook("afterAll") },
};

export async function collect(runFile: () => unknown): Promise<void> {
  root.body = runFile;
  await fill(root, false);
  // The list grows as each group declares its own.
  for (let i = 1; state.dialect === "vitest" && i < groups.length; i++) await fill(groups[i], false);
  open = undefined;
  const hasOnly = (entry: Test | Group): boolean =>
    Boolean(entry.only) || (isGroup(entry) && entry.children.some(hasOnly));
  const visit = ({ children }: Group, isOff: boolean): void => {
    const isChoosy = children.some(hasOnly);
    for (const child of children) {
      const skipped = isOff || Boolean(child.skip || child.todo) || !child.body || (isChoosy && !hasOnly(child));
      if (isGroup(child)) visit(child, skipped);
      else tests.push({ test: child, skipped });
    }
  };
  visit(root, false);
}

export function list(): TestList {
  const declared = (entry: Entry): TestName[] =>
    pathOf(entry).map(({ name, lines, turn }) => ({ name, lines: [...lines], turn }));
  return {
    tests: tests.map(({ test, skipped }) => ({ path: declared(test), skipped })),
    failed: groups.flatMap((group) =>
      group.failure ? [{ path: declared(group), verdict: verdictOn(group.failure.error) }] : [],
    ),
  };
}
