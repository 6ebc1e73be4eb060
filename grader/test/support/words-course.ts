import { projectFile } from "./run.ts";

const FIXTURES = `
format: 1
parts:
  reverse:
    points: 12
    checks:
      words:
        title: reverses a word
        cases:
          - { given: { word: ab }, returns: ba }
          - { given: { word: abc }, returns: cba }
`;
const withBody = (body) => `export function reverse(word: string): string {\n  ${body}\n}\n`;

const blocks = projectFile("docs/games.md").matchAll(/^```\w+\n(?:\/\/|<!--) (game\/\S+).*\n([^]*?)^```/gm);

/** The files of a course whose game is the example in docs/games.md. */
export const WORDS_COURSE = {
  ...Object.fromEntries([...blocks].map(([, path, code]) => [`starter/words/${path}`, code])),
  "starter/words/words.ts": withBody('return "";'),
  "reference/words/words.ts": withBody('return [...word].reverse().join("");'),
  "fixtures/words/assignment.yaml": FIXTURES,
};
