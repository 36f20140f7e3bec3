import type { RollResult } from "./roll";

/** Who may see what. Every card, effect and API call asks here. */

export interface Viewer {
  id: string;
  isGM: boolean;
}

/** The creature that a secret is about, as it stands to one viewer. */
export interface Subject {
  isOwned: boolean;
  isCharacter: boolean;
  hasPlayerOwner: boolean;
  /** Its token is hidden. */
  isHidden: boolean;
}

/** When each kind of secret is open to the whole table. The GM and the creature's owners always know it. */
const OPEN_TO_ALL = {
  /** That it is there at all, and its token's name. */
  presence: ({ isHidden }) => !isHidden,
  /** Its true name, hit points, armor, hunger, odds and rests. */
  sheet: ({ isCharacter, isHidden }) => isCharacter && !isHidden,
  /** The dice and the modifier behind its totals. */
  modifiers: ({ hasPlayerOwner }) => hasPlayerOwner,
  /** What only those who run it know, such as the DC to escape it. */
  tactics: () => false,
} satisfies Record<string, (subject: Subject) => boolean>;
export type Secret = keyof typeof OPEN_TO_ALL;

export const isOpenToAll = (secret: Secret, subject: Subject): boolean => OPEN_TO_ALL[secret](subject);

export const mayKnow = (viewer: Viewer, secret: Secret, subject: Subject) =>
  viewer.isGM || subject.isOwned || isOpenToAll(secret, subject);

/** The GM referees every roll that decides a rule, so even a self roll is open to them. */
export const mayKnowRoll = (viewer: Viewer, { visibility, userId }: RollResult) =>
  viewer.isGM || visibility === "public" || (visibility !== "blind" && userId === viewer.id);
