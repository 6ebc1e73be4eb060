// An assignment of one function, as in a weekly exercise.
import type { Author } from "../class/author.ts";
import { nameFor, pythonClass } from "./class.ts";

export const SMALL = "streak";
const HEADER =
  "# Name: Course Staff\n# Student number: 10000000\n# Description: Finds the longest run of equal items.\n\n\n";
const OPENING = 'def longest_run(items):\n  """Returns the length of the longest run of equal items."""';

export const SMALL_COURSE = {
  [`starter/${SMALL}/${SMALL}.py`]: `${HEADER}${OPENING}\n  return 0\n`,
  [`starter/${SMALL}/HANDOUT.md`]: "# Streaks\n\nWrite `longest_run`.\n",
  [`reference/${SMALL}/${SMALL}.py`]: `${HEADER}${OPENING}
  best = run = 0
  for index, item in enumerate(items):
    run = run + 1 if index > 0 and item == items[index - 1] else 1
    best = max(best, run)
  return best
`,
  [`fixtures/${SMALL}/generators.py`]: `import random

def some_items(index):
  return {"items": [random.randint(0, 2) for _ in range(1 + index)]}
`,
  [`fixtures/${SMALL}/assignment.yaml`]: `format: 1
title: Streaks
parts:
  longest_run:
    points: 12
    checks:
      middle:
        title: finds a run among other items
        cases:
          - { given: { items: [1, 2, 2, 3] }, returns: 2 }
          - { given: { items: [1, 1, 2, 2, 2, 1] }, returns: 3 }
          - { generate: some_items, count: 40, seed: 1, hidden: true }
      ends:
        title: finds a run at either end, and none in an empty list
        cases:
          - { given: { items: [4, 4, 1] }, returns: 2 }
          - { given: { items: [1, 4, 4, 4] }, returns: 3 }
          - { given: { items: [] }, returns: 0 }
      unchanged:
        title: leaves the list as it found it
        expect: unchanged
        cases:
          - { given: { items: [9, 2, 8] } }
`,
};

export const smallClass = (count: number, seed: number): string[] => pythonClass(count, seed, longestRun);

function longestRun(me: Author): string {
  const [best, run, i] = [nameFor(me, "best", "longest", "most"), nameFor(me, "run", "count", "streak"), me.r];
  const keep = me.pick(`${best} = max(${best}, ${run})`, `if ${run} > ${best}:\n      ${best} = ${run}`);
  const body = me.pick(
    `  ${run} = 0
  for ${i} in range(${me.slip("len(items)", "len(items) - 1")}):
    if ${me.slip(`${i} > 0 and `, "")}items[${i}] == items[${i} - 1]:
      ${run} += 1
    else:
      ${run} = ${me.slip("1", "0")}
    ${keep}`,
    `  for ${i} in range(len(items)):
    ${run} = 1
    while ${me.slip(`${i} + ${run} < len(items) and `, "")}items[${i} + ${run}] == items[${i}]:
      ${run} = ${run} + 1
    ${keep}`,
  );
  return `${OPENING}\n  ${best} = ${me.slip("0", "1")}\n${body}\n  ${me.slip(`return ${best}`, `print(${best})`)}`;
}
