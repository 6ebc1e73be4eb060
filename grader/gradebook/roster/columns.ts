import { simplify } from "../../core/text/simplify.ts";
import type { Lms } from "../lms.ts";

/** Headings in the commonest languages, as `simplify` leaves them. */
const HEADINGS = {
  orgId: "orgdefinedid",
  id: "id identifier identifiant identificador identificativo identificatie userid",
  number: `studentid studentnumber studentno idnumber sisuserid sid numerodidentification matrikelnummer matricule
    numerodeid iddeestudiante codeetudiant studentnummer`,
  username: `username sisloginid login loginid netid nomdutilisateur nombredeusuario benutzername anmeldename
    gebruikersnaam nomedeusuario nomeutente`,
  email: `email emailaddress courriel adressedecourriel emailadresse emailadres correoelectronico direcciondecorreo
    enderecodeemail indirizzoemail`,
  family: "lastname surname familyname nomdefamille nom apellido apellidos nachname achternaam sobrenome cognome",
  given: "firstname givenname forename prenom nombre vorname voornaam nome",
  name: `name fullname student studentname nomcomplet nombrecompleto vollstandigername volledigenaam nomecompleto
    etudiant estudiante`,
  section: "section sections labsection lab tutorial group groups childcourseid groupe gruppe grupo seccion abschnitt",
  status: "status statut estado stato estat stav stan tila durum статус состояние 状态 狀態",
  team: "team teamname projectgroup",
  github: "githubusername githublogin github",
  end: "endoflineindicator indicateurdefindeligne indicadordefindelinea",
  feedback: "feedbacktolearner feedbacktouser",
};
export type Role = keyof typeof HEADINGS;

const ROLES = new Map(
  Object.entries(HEADINGS).flatMap(([role, words]) => words.split(/\s+/).map((word) => [word, role as Role])),
);

export function columnsWith(role: Role, header: string[]): number[] {
  return [...header.keys()].filter((at) => ROLES.get(simplify(header[at])) === role);
}

/** The columns that may name a student, best first. The first that a row fills is the student's id in Dozen. */
const IDS: Record<Lms, Role[]> = {
  d2l: ["orgId", "username"],
  canvas: ["id"],
  moodle: ["id"],
  blackboard: ["username"],
  plain: ["id", "number", "username", "email"],
};

/** The heading of a grade item in each LMS. The first group is the item's name. */
export const ITEM_HEADINGS = {
  d2l: /^(.*?)\s*(?:Points Grade(?:\s*<.*>)?|<(?!.*Symbol)(?=Num).*Max.*>)$/i,
  canvas: /^(.*?)\s*\(\d+\)$/,
  blackboard: /^(.*?)\s*(?:\[[^[]*\])?\s*\|\d+$/,
};

export interface Columns {
  lms: Lms;
  ids: number[];
  of: Partial<Record<Role, number>>;
}

/** Which LMS a header is from and what its columns hold. Undefined if it has no id, and so is no roster's header. */
export function findColumns(header: string[]): Columns | undefined {
  const of: Columns["of"] = {};
  for (const [index, heading] of header.entries()) {
    const role = ROLES.get(simplify(heading));
    if (role) of[role] ??= index;
  }
  const lms = tellLms(header, of);
  if (lms === "moodle") of.id ??= 0;
  const ids = IDS[lms].flatMap((role) => of[role] ?? []);
  return ids.length > 0 ? { lms, ids, of } : undefined;
}

function tellLms(header: string[], of: Columns["of"]): Lms {
  const has = (pattern: RegExp): boolean => header.some((heading) => pattern.test(heading));
  if (of.orgId !== undefined || of.end !== undefined || has(ITEM_HEADINGS.d2l)) return "d2l";
  if (moodleDates(header) || (has(/^Identifier$/i) && has(/^Grade$/i))) return "moodle";
  if (has(ITEM_HEADINGS.blackboard) || has(/^(Last Access|Availability)$/i)) return "blackboard";
  return has(/^ID$/i) && (has(/^SIS[ _]/i) || (has(/^Section$/i) && has(ITEM_HEADINGS.canvas))) ? "canvas" : "plain";
}

/**
 * Every heading of Moodle's worksheet is translated, but two differ only in their
 * brackets: "Last modified (submission)" and "Last modified (grade)". Returns their columns.
 */
export function moodleDates(header: string[]): { submitted: number; graded?: number } | undefined {
  const stems = header.map((heading) => /^(.+?)\s*[(（]\D+[)）]$/.exec(heading)?.[1]);
  const english = header.findIndex((heading) => simplify(heading) === "lastmodifiedsubmission");
  const startsWithId = ["id", undefined].includes(ROLES.get(simplify(header[0] ?? "")));
  const translated = stems.findIndex((stem, at) => startsWithId && at > 3 && stem && stems.indexOf(stem, at + 1) > 0);
  const submitted = [english, translated].find((at) => at >= 0);
  if (submitted === undefined) return undefined;
  const graded = stems.indexOf(stems[submitted], submitted + 1);
  return { submitted, graded: graded > 0 ? graded : undefined };
}
