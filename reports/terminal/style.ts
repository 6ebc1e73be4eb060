import { prose, type Screen } from "./screen.ts";
import type { RuleView } from "../view/view.ts";

/** Asks for the style findings in place of a part. */
export const STYLE = "style";

export interface RuleOptions extends Screen {
  /** What the user types, before `STYLE`, to see every finding. */
  command: string;
  /** Whether to show what a rule costs. */
  marked?: boolean;
  /** How many of its findings to show. */
  most?: number;
}

export function ruleLines(rule: RuleView, options: RuleOptions): string[] {
  const { command, most = Infinity } = options;
  const findings = rule.findings.slice(0, most);
  const rest = rule.findings.length - findings.length;
  return [
    ...prose(heading(rule, options), options, { style: rule.advice ? "dim" : "yellow" }),
    ...findings.flatMap(({ line, message }) => prose(message, options, { lead: `    line ${line}: ` })),
    ...(rest > 0 ? prose(`and ${rest} more: "${command} ${STYLE}" shows them all.`, options, { lead: "    " }) : []),
  ];
}

function heading({ rule, title, cost, advice }: RuleView, { marked }: RuleOptions): string {
  if (advice) return `Advice, which costs nothing: ${title} (${rule})`;
  const charge = cost > 0 ? `, -${cost}` : ", free here";
  return `Style problem: ${title} (${rule}${marked ? charge : ""})`;
}
