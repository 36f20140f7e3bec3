import * as v from "valibot";
import { membersOf } from "../../adapter/dnd5e";
import { idOf } from "../../adapter/documents";
import { ID } from "../../adapter/module";
import type { RestConfig, RestState } from "../../adapter/rest-steps";
import { isDead } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { defineFlag } from "../../core/stored";
import { together } from "../../core/together";
import { CAMPSITES } from "../../rules/rest";
import { restRecordFlag } from "../../state/needs";
import { previewRest } from "../../state/rest";
import { meetsRequirements } from "./requirements";

/** dnd5e's request card drops all but a few options, so ours go on the message. */
const requestFlag = defineFlag(
  "restRequest",
  v.object({ groupBeganAt: v.number(), campsite: v.optional(v.picklist(CAMPSITES)) }),
);

/** The group rest that this client is about to post or carry out. */
let pending: { groupBeganAt: number; campsite?: RestState["campsite"] } | null = null;

export const requestedState = ({ request }: RestConfig): RestState => (request && requestFlag.read(request)) ?? {};

export function confirmGroupRest(group: Actor, config: RestConfig): boolean {
  if (group.type !== "group") return true;
  const state = config[ID] ?? {};
  // Members who rest from the request card are each asked for themselves. With no card, one question covers them all.
  if (config.autoRest && config.type === "long") {
    const members = membersOf(group).filter((member) => config.targets?.includes(idOf(member)) ?? true);
    const resters = members.filter((member) => !isDead(member) && previewRest(member, state).type === "long");
    if (!meetsRequirements(group, resters, { ...config, dialog: false })) return false;
  }
  pending = { groupBeganAt: now(), campsite: state.campsite };
  return true;
}

export function markRequest(message: ChatMessage) {
  if (pending) message.updateSource({ flags: requestFlag.flags(pending) });
}

/** With no request card, the members rest first and the group moves the clock afterwards. */
export async function finishGroupRest(results: Map<Actor, unknown>) {
  const began = pending?.groupBeganAt;
  pending = null;
  if (began === undefined || now() <= began) return;
  await together(results, async ([member, result]) => {
    const record = result ? restRecordFlag.read(member) : undefined;
    if (record?.awakeSince !== began) return;
    const lastLong = record.lastLong?.endedAt === began ? { endedAt: now(), movedClock: true } : record.lastLong;
    await restRecordFlag.write(member, { ...record, lastLong, awakeSince: now() });
  });
}
