import { replacementOf } from "../../adapter/campers";
import { uuidOf } from "../../adapter/documents";
import { transact } from "../../core/transactions";
import { onWriter } from "../../core/writer";
import { takeArmorOff } from "./armor";
import { saveNight } from "./night";
import { copyOf, nightStore } from "./state";

/** dnd5e reverts an unlinked token by making a new one, and names it as it deletes the old. The new one takes its place. */
export function followReplacement(token: TokenDocument, options: object) {
  const heir = replacementOf(token, options)?.actor;
  const isGone = (uuid: string) => uuid.startsWith(`${uuidOf(token)}.`);
  if (!heir || !nightStore.read()?.campers.some(({ uuid }) => isGone(uuid))) return;
  const renamed = (uuid: string) => (isGone(uuid) ? uuidOf(heir) : uuid);
  onWriter(async () => {
    const stored = nightStore.read();
    if (!stored) return;
    const night = copyOf({
      ...stored,
      campers: stored.campers.map((camper) => ({ ...camper, uuid: renamed(camper.uuid) })),
      interruptions: stored.interruptions.map((each) => ({ ...each, actors: each.actors.map(renamed) })),
    });
    await transact(async (ledger) => {
      await takeArmorOff(
        ledger,
        night.campers.filter(({ uuid }) => uuid === uuidOf(heir)),
      );
      await saveNight(ledger, night);
    });
  });
}
