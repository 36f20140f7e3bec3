import * as v from "valibot";
import { parseInput } from "../../core/refusal";
import { textUpTo } from "../../core/schemas";
import { LONGEST_LINE } from "../../rules/gear/materials";
import { materialCosts } from "../../rules/gear/prices";
import { giveBasicAttacks } from "./basic-attacks";
import { registerComponents } from "./components";
import { registerDonning } from "./donning";
import { registerRemedies } from "./remedies";

export function registerGear(): void {
  registerComponents();
  registerRemedies();
  registerDonning();
}

export const gearApi = { giveBasicAttacks };

const line = v.object({ text: textUpTo(LONGEST_LINE) });

export const gearRules = {
  materialCosts: (text: string) => materialCosts(parseInput(line, { text }).text),
};
