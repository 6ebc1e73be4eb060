// Made-up results and rows, for tests of the pages that need no grading.

export const HOSTILE = `<img src=x onerror="document.title='run'"></script> **bold** [link](http://x) | \`\`\` {{x}}`;

export const MARKING = {
  outOf: 12,
  maxStyleCost: 3,
  costs: { "no-globals": 1, signature: 0.5, names: 0 },
  adviceCost: 0.5,
  scale: [
    { letter: "A", from: 12 },
    { letter: "B", from: 8 },
    { letter: "F", from: 0 },
  ],
  bonusLetter: "A+",
};

export function failure(mismatch, more = {}) {
  return {
    function: "reveal",
    given: { board: [["C ", "C "]], row: 0 },
    mismatch,
    printed: "",
    printedCut: false,
    ...more,
  };
}

export function check(id, more = {}) {
  return { id, title: `handles ${id}`, points: 1, verdict: more.failure ? "wrong" : "passed", ...more };
}

export function result(more = {}) {
  const opened = failure(
    { kind: "after", argument: "board", actual: [["V ", "C "]], expected: [["V ", "V "]] },
    { printed: "looking at 0 0\n", printedCut: true },
  );
  const checks = [
    check("corners"),
    check("edges", { failure: opened }),
    check("rows", { verdict: "wrong", hidden: true }),
  ];
  return {
    format: 1,
    assignment: "sweep",
    title: "Sweep",
    suite: "abc123",
    student: { id: "30012345", name: "Ada Ng" },
    status: "graded",
    parts: [
      { id: "isMine", points: 9, earned: 9, checks: [check("mines", { points: 9 })] },
      { id: "reveal", points: 3, earned: 1, checks, diagnosis: "Only one square is opened." },
    ],
    findings: [{ rule: "no-globals", line: 2, cost: 1, message: "turns is a global variable." }],
    broken: [],
    base: 10,
    style: -1,
    total: 9,
    letter: "B",
    review: [],
    file: { name: "sweep.ts", text: "// Ada Ng\r\nlet turns = 0;\r\nexport function reveal() {}\r\n" },
    legend: { ".": "C ", o: "V " },
    marking: MARKING,
    ...more,
  };
}
