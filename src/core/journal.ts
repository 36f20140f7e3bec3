import * as v from "valibot";
import { readSetting } from "../adapter/settings";
import { isSame, netChanges, receiptsSchema, type Receipt } from "./receipts";
import { refuse } from "./refusal";
import { defineStore } from "./stored";

const changes = {
  /** The changes that the server has confirmed, and those that were on their way. */
  landed: receiptsSchema,
  sent: receiptsSchema,
};
const entrySchema = v.object({ id: v.string(), user: v.string(), ...changes });
export type OpenTransaction = v.InferOutput<typeof entrySchema>;
export type Changes = Pick<OpenTransaction, keyof typeof changes>;

/** The transaction under way. One that is still here when its tab has gone is taken back by the next writer. */
export const journalStore = defineStore("openTransaction", v.nullable(entrySchema), null);

/** One transaction's record in the world. It leaves just ahead of the writes that it lists, and costs them no wait. */
export class Journal {
  readonly #id: string;
  readonly #changes: () => Changes;
  #state: "unwritten" | "sent" | "stored";
  readonly #recorded = new WeakSet<Receipt>();
  #departure: Promise<{ arrival: Promise<void> }> | null = null;

  /** `id` is that of an entry to carry on. */
  constructor(changes: () => Changes, id?: string) {
    this.#changes = changes;
    this.#id = id ?? foundry.utils.randomID();
    this.#state = id ? "stored" : "unwritten";
    this.#noteRecorded(changes());
  }

  #noteRecorded({ landed, sent }: Changes) {
    for (const receipt of [...landed, ...sent]) this.#recorded.add(receipt);
  }

  /** Whether the next writer would find this receipt. */
  has(receipt: Receipt) {
    return this.#recorded.has(receipt);
  }

  /** Its GM was demoted, or another tab took this one for dead. The transaction is the next writer's to take back. */
  get isLost() {
    return !game.user.isGM || (this.#state === "stored" && journalStore.read()?.id !== this.#id);
  }

  async #send() {
    const { landed, sent } = this.#changes();
    if (this.#state === "unwritten") this.#state = "sent";
    await journalStore.write({ id: this.#id, user: game.user.id, landed: netChanges(landed), sent });
    this.#state = "stored";
    this.#noteRecorded({ landed, sent });
  }

  /** Sends one record for all that is noted at this moment, and resolves once it has left. */
  sendSoon() {
    return (this.#departure ??= Promise.resolve().then(async () => {
      try {
        if (this.isLost) refuse("Error.TakenOver");
        const isFirstEver = isSame(readSetting(journalStore.key), []);
        const arrival = this.#send();
        // Two writes to a setting that does not exist yet would each create it.
        if (isFirstEver) await arrival.then(() => this.#send());
        return { arrival };
      } finally {
        this.#departure = null;
      }
    }));
  }

  async close() {
    if (this.#state !== "unwritten" && !this.isLost) await journalStore.write(null);
  }
}
