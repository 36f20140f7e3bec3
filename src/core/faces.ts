import { actorAt, tokenAt } from "../adapter/documents";
import { isKeptFromTable, maySee, type About } from "./audience";

/** For the "parts/face" partial. */
export interface Face {
  src: string;
  isVideo: boolean;
}

const isOwn = (src: string) => src !== CONST.DEFAULT_TOKEN && !src.includes("*");

/** A token goes by its own name and picture, since it may be a disguise. Only a player's character under its own name is none. */
const showsPortrait = (about: About) =>
  !isKeptFromTable("sheet", about) &&
  (!(about instanceof TokenDocument) || (!!about.actor?.hasPlayerOwner && about.name === about.actor.name));

/** The picture that goes with a creature's public name. A wildcard is no picture. */
export function pictureOf(about: About): string | undefined {
  const [actor, token] = about instanceof TokenDocument ? [about.actor, about] : [about, about?.token];
  const pictures = [showsPortrait(about) ? actor?.img : null, (token ?? actor?.prototypeToken)?.texture.src];
  return pictures.find((each) => each && isOwn(each)) ?? undefined;
}

/** With no picture, Foundry's blank figure. */
export function faceFrom(picture?: string): Face {
  const src = picture ?? CONST.DEFAULT_TOKEN;
  return { src, isVideo: /\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src) };
}

/** A creature's face for this user, which is blank while it is unseen. */
export const faceOf = (about: About) => faceFrom(maySee("presence", about) ? pictureOf(about) : undefined);

/** By the uuid of a token or an actor. */
export const faceAt = (uuid = "") => faceOf(tokenAt(uuid) ?? actorAt(uuid));
