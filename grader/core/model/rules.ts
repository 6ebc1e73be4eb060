/** Each style rule with its cost in an assignment that does not set it. A cost of 0 is advice. */
export const DEFAULT_RULES = {
  "no-globals": 1,
  "no-nested-functions": 1,
  "code-in-functions": 1,
  "function-comments": 1,
  "provided-code": 1,
  "no-break-continue": "off",
  "header-comment": 0.5,
  signature: 0.5,
  "type-errors": 0.5,
  "must-call": 0.5,
  "comment-details": 0,
  "magic-numbers": 0,
  names: 0,
} as const;

export type RuleId = keyof typeof DEFAULT_RULES;

export const RULE_IDS = Object.keys(DEFAULT_RULES) as RuleId[];
