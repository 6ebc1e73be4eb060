// The files of a new assignment that are written for the instructor to go on with.
import { Document, isMap, visit } from "yaml";
import { ownerOf } from "../../../core/model/analysis.ts";
import type { RuleId } from "../../../core/model/rules.ts";
import { list } from "../../../core/text/words.ts";
import { UNWRITTEN } from "../../fixtures/files.ts";
import type { Materials } from "./gather.ts";

const OUT_OF = 12;
const GUESSED = [
  " These cases are guesses, and the solution answers them. Replace them with cases that the handout allows,",
  " and write the answer of at least one in each part.",
];

/** `rulesOff` says why each is. The parts get equal points. */
export function assignmentYaml(
  name: string,
  { solution, tests, provided }: Materials,
  parts: Record<string, object>,
  rulesOff: Map<RuleId, string>,
  limits: object,
): string {
  const files = Object.keys(solution);
  const { length } = Object.keys(parts);
  const cents = (at: number): number => Math.round((OUT_OF * 100 * at) / length);
  const document = new Document({
    format: 1,
    title: name,
    ...(files.length > 1 ? { files } : { file: files[0] }),
    ...(Object.keys(provided).length > 0 && { provided: Object.keys(provided) }),
    ...(Object.keys(limits).length > 0 && { limits }),
    roundTo: 0.01,
    rules: Object.fromEntries([...rulesOff.keys()].map((rule) => [rule, "off"])),
    parts: Object.fromEntries(
      Object.entries(parts).map(([id, part], at) => [id, { points: (cents(at + 1) - cents(at)) / 100, ...part }]),
    ),
  });
  const comments: Record<string, string> = {
    roundTo: " In whole points, one failed test among many would still give 12 out of 12.",
    rules:
      " To have a rule again, remove its line and mend the solution.\n All other style rules cost marks, unless you set maxStyleCost: 0.",
    parts:
      Object.keys(tests).length > 0
        ? ' Each test is a check. For more parts, name the file in each, and "select" its classes, groups or tests.'
        : GUESSED.join("\n"),
  };
  visit(document, {
    Scalar(key, node, path) {
      const word = String(node.value);
      const [depth, pair] = [path.length, path.at(-1) as { value?: { comment?: string } }];
      if (key !== "key") return;
      if (depth === 3 && word in comments) Object.assign(node, { spaceBefore: true, commentBefore: comments[word] });
      if (depth === 5 && rulesOff.has(word as RuleId)) pair.value!.comment = ` ${rulesOff.get(word as RuleId)}`;
    },
    Seq(_, node) {
      node.flow = !node.items.some(isMap);
      for (const item of node.items) if (isMap(item)) item.flow = !item.has("script");
    },
  });
  return `# yaml-language-server: $schema=../assignment.schema.json\n${document.toString({ lineWidth: 0 })}`;
}

export function handout(name: string, files: string[], required: string[]): string {
  const named = list(files.map((file) => `\`${file}\``));
  const sections = [...new Set(required.map(ownerOf))].map((owner) => {
    const members = required.filter((each) => each.startsWith(`${owner}.`) && !each.endsWith(".constructor"));
    const listed = members.map((member) => `\n- \`${member}\``).join("");
    return `## \`${owner}\`\n\n${UNWRITTEN} what ${owner} must do.\n${listed}`.trimEnd();
  });
  const paragraphs = [
    `# ${name}`,
    `Write your code in ${named}. The workspace checks it as you type. In a terminal, run \`npm test\`.`,
    ...(sections.length > 0 ? sections : [`${UNWRITTEN} what their code must do.`]),
    `## Handing in\n\nHand in ${named} and nothing else.`,
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

export function header(lineComment: string): string {
  const lines = [
    "Name: YOUR NAME HERE",
    "Student number: YOUR STUDENT NUMBER HERE",
    "Description: TODO describe this file",
  ];
  return `${lines.map((line) => `${lineComment} ${line}\n`).join("")}\n`;
}

export function packageJson(name: string, files: string[]): string {
  const test = `dozen --course ../.. check ${name} ${files.length > 1 ? "." : files[0]}`;
  return `${JSON.stringify({ private: true, type: "module", scripts: { test, watch: `${test} --watch` } }, null, 2)}\n`;
}
