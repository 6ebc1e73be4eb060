/** As `--language` and assignment.yaml name the languages. The first is the default. */
export const LANGUAGE_IDS = ["typescript", "python"] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

/** Something that is said in each language's own way. */
export type ByLanguage<T> = Partial<Record<LanguageId, T>>;
