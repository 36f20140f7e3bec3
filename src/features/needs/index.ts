import * as v from "valibot";
import { creatureSchema } from "../../core/arguments";
import { parseInput } from "../../core/refusal";
import { requireOwner } from "../../core/requests";
import { needsStatus } from "../../state/needs-status";
import { addEntries } from "./entries";
import { watchItemUse } from "./item-use";
import { watchSurvivalMagic } from "./magic";
import { watchRecords } from "./records";

export function registerNeeds() {
  watchRecords();
  watchItemUse();
  watchSurvivalMagic();
  addEntries();
}

export const needsApi = {
  status(input: unknown) {
    const { actor } = parseInput(v.object({ actor: creatureSchema }), { actor: input });
    requireOwner(game.user, actor);
    return needsStatus(actor);
  },
};
