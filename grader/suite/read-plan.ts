import type { Place } from "../model/verification.ts";
import type { SourceFile } from "./files.ts";
import type { Problems } from "./problems.ts";
import * as schema from "./schema.ts";
import { type Path, YamlFile } from "./yaml-file.ts";

/** Where something stands in assignment.yaml: itself, or one of its keys. */
export interface Located {
  at(...keys: PropertyKey[]): Place;
}

export type CasePlan = (schema.WrittenCase | schema.GeneratedCases) & Located;
export type CheckPlan = Omit<schema.CheckSpec, "cases"> & Located & { id: string; cases: CasePlan[] };
export type PartPlan = Omit<schema.PartSpec, "checks"> & Located & { id: string; checks: CheckPlan[] };

/** assignment.yaml as far as it could be read. `whole` is false if something had to be left out. */
export type Plan = Omit<schema.Settings, "parts"> & Located & { parts: PartPlan[]; whole: boolean };

export function readPlan(source: SourceFile, problems: Problems): Plan {
  const yaml = new YamlFile(source, problems);
  const located = (path: Path): Located => ({ at: (...keys) => yaml.place([...path, ...keys]) });
  let whole = true;
  const readAll = <T>(items: object, path: Path, read: (value: unknown, path: Path) => T | undefined): T[] =>
    Object.entries(items).flatMap(([key, value]) => {
      const item = read(value, [...path, key]);
      whole &&= item !== undefined;
      return item === undefined ? [] : [item];
    });
  const named = (path: Path): Located & { id: string } => ({ ...located(path), id: String(path.at(-1)) });

  const readCase = (value: unknown, path: Path): CasePlan | undefined => {
    const generated = ["generate", "count", "seed"].some((key) => key in Object(value));
    const spec = yaml.parse(generated ? schema.generatedCaseSchema : schema.writtenCaseSchema, value, path);
    return spec && !yaml.isSpoilt(value) ? { ...spec, ...located(path) } : undefined;
  };
  const readCheck = (value: unknown, path: Path): CheckPlan | undefined => {
    const spec = yaml.parse(schema.checkSchema, value, path);
    return spec && { ...spec, ...named(path), cases: readAll(spec.cases, [...path, "cases"], readCase) };
  };
  const readPart = (value: unknown, path: Path): PartPlan | undefined => {
    const spec = yaml.parse(schema.partSchema, value, path);
    return spec && { ...spec, ...named(path), checks: readAll(spec.checks, [...path, "checks"], readCheck) };
  };

  const settings = yaml.parse(schema.settingsSchema, yaml.content(), []);
  if (!settings) problems.throwIfAny();
  const parts = readAll(settings!.parts, ["parts"], readPart);
  return { ...settings!, ...located([]), parts, whole };
}
