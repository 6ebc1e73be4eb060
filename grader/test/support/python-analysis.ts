import { RULE_IDS } from "../../core/model/rules.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { loadPython } from "../../languages/python/language.ts";

export const python = await loadPython(nodeHost);

export const HEADER = "# Name: Ada Ng\n# Student number: 30012345\n# Description: Works with grids.\n";

export const STARTER = `# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file

BLANK = -1


# TODO: replace this line with a comment that says what cellAt does.
def cellAt(grid: list[list[int]], row: int, col: int) -> int:
    # TODO: write this function.
    return 0


# TODO: replace this line with a comment that says what wipe does.
def wipe(grid: list[list[int]]) -> None:
    pass


class Timer:
    def __init__(self, now):
        """TODO: say here what the constructor does."""

    def elapsed(self, unit=1):
        """Returns the time since the start, in this unit."""
        return 0
`;

export const SOLUTION = `${HEADER}
BLANK = -1


# Returns the value at row and col of the grid.
def cellAt(grid, row, col):
    if row >= height(grid):
        return BLANK
    return grid[row][col]


def height(grid):
    """Returns the number of rows in the grid."""
    return len(grid)


LAST = 0


# Blanks every cell of the grid.
def wipe(grid):
    for row in grid:
        row[:] = [BLANK] * len(row)
    print("wiped")


class Timer:
    def __init__(self, now):
        """Keeps the clock, now."""
        self.now = now
        self.began = now()

    def elapsed(self, unit=1):
        """Returns the time since the start, in this unit."""
        return (self.now() - self.began) / unit
`;

export const BRIEF = {
  file: "grids.py",
  starter: STARTER,
  earlierStarters: [],
  required: ["cellAt", "wipe", "Timer.constructor", "Timer.elapsed"],
  mustCall: {},
  rules: RULE_IDS,
  allowCallbacks: true,
};

export function analyse(code, settings = {}) {
  return python.analyse({ [BRIEF.file]: code }, { ...BRIEF, ...settings });
}

/** The solution with one passage replaced. */
export function edited(passage, replacement, source = SOLUTION) {
  const result = source.replace(passage, () => replacement);
  if (result === source) throw new Error(`The edit of ${passage} changes nothing.`);
  return result;
}

/** What one rule finds in code that must compile. */
export function found(rule, code, settings = {}) {
  const { findings, broken } = analyse(code, { rules: [rule], ...settings });
  if (broken.length > 0) throw new Error(`Line ${broken[0].line} of the test's code: ${broken[0].message}`);
  return findings;
}

export function linesFound(rule, code, settings = {}) {
  return found(rule, code, settings).map(({ line }) => line);
}
