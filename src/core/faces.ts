import { actorAt, tokenAt } from "../adapter/documents";
import { isKeptFromTable, maySee } from "./audience";

/** For the "parts/face" partial. */
export interface Face {
  src: string;
  isVideo: boolean;
}

const isOwn = (src: string) => src !== CONST.DEFAULT_TOKEN && !src.includes("*");

/**
 * A creature's picture for this user: a character's portrait, and the token's picture where the actor is a secret. A wildcard is
 * no picture, and one who is gone or unseen has Foundry's blank figure.
 */
export function faceOf(about: Actor | TokenDocument | null | undefined): Face {
  const [actor, token] = about instanceof TokenDocument ? [about.actor, about] : [about, about?.token];
  const pictures = [!isKeptFromTable("sheet", about) && actor?.img, (token ?? actor?.prototypeToken)?.texture.src];
  const src = (maySee("presence", about) && pictures.find((each) => each && isOwn(each))) || CONST.DEFAULT_TOKEN;
  return { src, isVideo: /\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src) };
}

/** By the uuid of a token or an actor. */
export const faceAt = (uuid = "") => faceOf(tokenAt(uuid) ?? actorAt(uuid));
