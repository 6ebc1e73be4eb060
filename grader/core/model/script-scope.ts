import { ownerOf } from "./analysis.ts";
import type { Program } from "./program.ts";
import type { Brief, Suite } from "./suite.ts";

/** What a program is loaded beside. */
export type Setting = Pick<Suite, "drivers" | "provided" | "standIns" | "modules"> & {
  brief: Pick<Brief, "required"> & Partial<Brief>;
  /** A student's tests will call it, and must not be able to read its code. */
  sealed?: boolean;
  /** It has been through its language's `instrument`, if there is one, and its calls may be given a recorder. */
  traced?: boolean;
};

/** All that a case's script can name, besides what it is given. */
export interface ScriptScope {
  /** What it takes from the student's file. */
  own: string[];
  /** Code to load beside that file, whose every name it can use too. */
  beside: Program;
}

/**
 * A script gets the student's copy of provided code, so that an object of a provided class is one that their code
 * knows. Where `declared`, the names in their file, lacks a piece of it, the starter's stands in.
 */
export function scriptScope({ brief, drivers, provided = [] }: Setting, declared: string[]): ScriptScope {
  const kept = provided.filter(({ names }) => names.every((name) => declared.includes(name)));
  return {
    own: [...new Set([...brief.required.map(ownerOf), ...kept.flatMap(({ names }) => names)])],
    beside: [...provided.filter((piece) => !kept.includes(piece)), ...drivers],
  };
}

/** For a script of the student's own, which can also name their helpers and constants. */
export function withOwnNames<Around extends Setting>(setting: Around, program: Program): Around {
  const declarations = program.filter(
    ({ file, code, programOnly, links }) => !file && code && !programOnly && !links?.runs,
  );
  const required = [...new Set([...setting.brief.required, ...declarations.flatMap(({ names }) => names)])];
  return { ...setting, brief: { ...setting.brief, required } };
}

/** For running a file from its top. Where only functions are checked, its analysis would leave out a bare `main()`. */
export function asProgram<Around extends Setting>(setting: Around): Around {
  return { ...setting, brief: { ...setting.brief, program: true } };
}
