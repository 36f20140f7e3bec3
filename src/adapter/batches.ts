import type { Data, Doc } from "./documents";

/**
 * Writes that are asked for at the same moment travel together. Those to one actor, its items and its effects take turns
 * by kind, since dnd5e follows each with writes of its own, which would collide. All others are sent side by side.
 */

export interface Write {
  action: "create" | "update" | "delete";
  documentName: string;
  parent: Doc | null;
  uuid: string;
  /** With the document's `_id`. */
  data: Data;
  options: Data;
}

interface Waiting extends Write {
  done(): void;
  fail(error: unknown): void;
}

const lanes = new Map<string, Waiting[]>();
const laneOf = ({ uuid }: Write) => /^.*Actor\.\w+/.exec(uuid)?.[0] ?? uuid;

/** Takes out the first write and all of its kind, except those that would overtake another to the same document. */
function nextBatch(lane: Waiting[], first: Waiting): Waiting[] {
  const passed: Waiting[] = [];
  const batch = lane.splice(0).filter((write) => {
    const isAlike = (["action", "documentName", "parent"] as const).every((key) => write[key] === first[key]);
    const joins = isAlike && !passed.some(({ uuid }) => uuid === write.uuid);
    if (!joins) passed.push(write);
    return joins;
  });
  lane.push(...passed);
  return batch;
}

async function drain(key: string, lane: Waiting[], send: (batch: Write[]) => Promise<void>) {
  for (let first = lane[0]; first; first = lane[0]) {
    const batch = nextBatch(lane, first);
    try {
      await send(batch);
      for (const write of batch) write.done();
    } catch (error) {
      for (const write of batch) write.fail(error);
    }
  }
  lanes.delete(key);
}

/** `send` is given writes of one action, on one kind of document, under one parent. */
export const batched = (send: (batch: Write[]) => Promise<void>) => (write: Write) =>
  new Promise<void>((done, fail) => {
    const key = laneOf(write);
    const lane = lanes.get(key) ?? [];
    lane.push({ ...write, done, fail });
    if (lanes.has(key)) return;
    lanes.set(key, lane);
    queueMicrotask(() => void drain(key, lane, send));
  });
