import type { Suite } from "../model/suite.ts";

/** The stages of grading a file that come before its parts. */
const EARLY = { idle: "starting up", types: "the type check", compile: "compiling the file", load: "loading the file" };

export type Stage = { kind: keyof typeof EARLY; part?: undefined } | { kind: "first-run" | "second-run"; part: string };

/** Every stage, so that a worker can name one by its index. */
export function stagesOf({ parts }: Suite): Stage[] {
  const early = (Object.keys(EARLY) as (keyof typeof EARLY)[]).map((kind) => ({ kind }));
  return [
    ...early,
    ...parts.flatMap(({ id: part }): Stage[] => [
      { kind: "first-run", part },
      { kind: "second-run", part },
    ]),
  ];
}

export function indexOfStage(stages: Stage[], { kind, part }: Stage): number {
  return stages.findIndex((each) => each.kind === kind && each.part === part);
}

/** Whether a file can still be graded without this stage. */
export function canSkip({ kind, part }: Stage): boolean {
  return kind === "types" || part !== undefined;
}

export function describeStage(stage: Stage): string {
  if (stage.part === undefined) return EARLY[stage.kind];
  return stage.kind === "first-run" ? stage.part : `the second run of ${stage.part}`;
}
