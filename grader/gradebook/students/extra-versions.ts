// The extra files that count with a student's code.
import { posix } from "node:path";
import { extraFiles } from "../../core/extra-files.ts";
import type { Suite } from "../../core/model/suite.ts";
import { languageOf } from "../../languages/languages.ts";
import { textIn } from "../intake/choice.ts";
import type { StoredFile } from "../store/attempts.ts";
import { daysOf, type Offer, type Version } from "./versions.ts";

type OfferedFile = StoredFile & { offer: Offer };

/**
 * Each is from the upload of the file that imports it, or else from an earlier one. A later upload replaces it, unless
 * that is later than the code, or has other code that was passed over.
 */
export function extraVersions(code: Version[], offers: Offer[], suite: Suite): Version[] {
  // Most uploads hold nothing else, and to read everybody's imports would slow each decision.
  const paths = code.map(({ choice }) => choice.file.path);
  if (offers.every(({ attempt }) => attempt.files.every(({ path }) => paths.includes(path)))) return [];

  const days = Math.max(...code.map(daysOf));
  const isPassedOver = (offer: Offer): boolean =>
    code.some(({ wanted, choice, offer: counted }) => {
      const other = offer.choices.get(wanted);
      const isOther = other && !other.isGuess && !other.isUntouched && other.file.hash !== choice.file.hash;
      return isOther && offers.indexOf(offer) > offers.indexOf(counted);
    });
  const filesIn = (folder: string, importer: OfferedFile): OfferedFile[][] =>
    offers
      .filter(
        (offer) =>
          offer === importer.offer || (!offer.attempt.damage && offer.timing.days <= days && !isPassedOver(offer)),
      )
      .reverse()
      .map((offer) =>
        offer.attempt.files
          .filter(({ path }) => posix.dirname(path) === (folder || "."))
          .map((file) => ({ ...file, offer })),
      );
  const read = (file: OfferedFile): string => textIn(file.offer.attempt, file, suite);
  const chosen = new Map(code.map(({ wanted, offer, choice }) => [wanted, { ...choice.file, offer }]));
  const extra = extraFiles(chosen, suite, { traits: languageOf(suite.brief.file).traits, read, filesIn });
  return [...extra].map(([wanted, { offer, ...file }]) => ({ wanted, offer, choice: { file } }));
}
