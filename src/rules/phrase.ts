export type PhraseData = Record<string, string | number | Phrase>;

/** Wording that a rule chooses and the adapter translates. `key` is under `GRIT` in the language file. */
export interface Phrase {
  key: string;
  data?: PhraseData;
}

export const phrase = (key: string, data?: PhraseData): Phrase => (data ? { key, data } : { key });
