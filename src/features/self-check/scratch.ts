import { createDoc, deleteDoc, resolve, uuidIn, type Data, type Doc } from "../../adapter/documents";
import { speedPath } from "../../adapter/versions";
import { say } from "../../core/wording";
import { markOn, scratchMark } from "../../state/scratch";
import { present, skip } from "./check";
import { Stage } from "./stage";
import { ownRuns, removeRuns } from "./sweep";

export const WALK = 30;
export const HIT_POINTS = 20;

/** All that one run makes and listens to. Checks make nothing except through it. */
export class Scratch {
  readonly run = foundry.utils.randomID();
  readonly stage = new Stage(this);
  /** How many chat messages about its documents were stopped. */
  messagesStopped = 0;
  #isClosed = false;
  readonly #ids: string[] = [];
  readonly #listeners: (() => void)[] = [];

  /** dnd5e is told to post nothing, but another module may answer a roll or a cast with a card of its own. */
  readonly #chatGuard = Hooks.on("preCreateChatMessage", (message) => {
    // Whatever the GM posts meanwhile names the viewed scene, which may be the scratch one.
    const { speaker, ...rest } = message.toObject();
    const text = JSON.stringify([rest, speaker.actor]);
    if (![this.run, ...this.#ids].some((id) => text.includes(id))) return true;
    this.messagesStopped++;
    return false;
  });

  constructor() {
    ownRuns.add(this.run);
  }

  markFor = (id: string) => ({ run: this.run, user: game.user.id, id });

  /** A check that has run out of time may still be going, and must make nothing more. */
  requireOpen() {
    if (this.#isClosed) skip("SelfCheck.Skip.Stopped");
  }

  /** A world document that no player can see. */
  async create<T extends Doc>(documentName: string, data: Data): Promise<T> {
    this.requireOpen();
    const id = foundry.utils.randomID();
    this.#ids.push(id);
    const own = { _id: id, name: say("SelfCheck.Scratch"), ownership: { default: 0 } };
    await createDoc(documentName, { ...data, ...own, flags: scratchMark.flag.flags(this.markFor(id)) });
    const doc = present(documentName, resolve(uuidIn(null, documentName, id)));
    if (this.#isClosed || !markOn(doc)) await deleteDoc(doc);
    this.requireOpen();
    return present(documentName, markOn(doc) && (doc as T));
  }

  /** A document inside one of those, which goes with it. */
  async embed<T extends Doc>(parent: Doc, documentName: string, data: Data): Promise<T> {
    this.requireOpen();
    const id = data._id ?? foundry.utils.randomID();
    await createDoc(documentName, { ...data, _id: id }, parent);
    return present(documentName, resolve(uuidIn(parent, documentName, id))) as T;
  }

  actor(type: "npc" | "character" = "npc", data: Data = {}) {
    const basics = {
      "system.attributes.hp": { value: HIT_POINTS, max: HIT_POINTS },
      "system.attributes.movement.units": "ft",
      [speedPath("walk")]: String(WALK),
    };
    return this.create<Actor>("Actor", { ...foundry.utils.expandObject({ ...basics, ...data }), type });
  }

  /** Until the check ends. */
  listen<Name extends Hooks.HookName>(hook: Name, listener: Hooks.Function<Name>) {
    this.requireOpen();
    const id = Hooks.on(hook, listener);
    this.#listeners.push(() => Hooks.off(hook, id));
  }

  stopListening() {
    for (const off of this.#listeners.splice(0)) off();
  }

  /** Gives how many documents could not be removed. `work` is every check that was begun. */
  async close(work: Promise<unknown>[]): Promise<number> {
    this.#isClosed = true;
    this.stopListening();
    void Promise.allSettled(work).then(() => Hooks.off("preCreateChatMessage", this.#chatGuard));
    await this.stage.leave().catch(console.warn);
    return removeRuns(({ run }) => run === this.run).finally(() => ownRuns.delete(this.run));
  }
}
