import * as v from "valibot";
import { activeOverlaps } from "../../adapter/coexistence";
import { announce } from "../../adapter/hooks";
import { gmIds } from "../../core/audience";
import { defineCard } from "../../core/cards";
import { postNotice } from "../../core/notice";
import { defineStore } from "../../core/stored";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { PRESET_NAMES } from "../../rules/presets";

/** What the GM has been told already: the welcome, and each overlap with another module. */
const told = defineStore("told", v.array(v.string()), []);

const welcomeCard = defineCard("welcome", v.object({}), {
  template: "welcome",
  page: "contests",
  view: () => ({
    title: say("Welcome.Title"),
    presets: PRESET_NAMES.map((name) => ({
      name,
      label: say(`Presets.${name}.name`),
      hint: say(`Presets.${name}.hint`),
    })),
  }),
});

welcomeCard.onClick({
  rules: ({ data }) =>
    announce(
      "rulesRequested",
      PRESET_NAMES.find((name) => name === data.preset),
    ),
});

function untoldOverlaps() {
  return activeOverlaps()
    .map(({ module, name }) => ({
      key: `${module}.${name}`,
      line: say(`Overlaps.Note.${name}`, { module: game.modules.get(module)?.title ?? module }),
    }))
    .filter(({ key }) => !told.read().includes(key));
}

/** On the writer. */
export async function briefGm() {
  const isNew = !told.read().includes("welcome");
  const overlaps = untoldOverlaps();
  if (!isNew && overlaps.length === 0) return;
  await transact(async (ledger) => {
    const delivery = { ledger, whisper: gmIds() };
    if (isNew) await welcomeCard.post({}, delivery);
    if (overlaps.length > 0)
      await postNotice({ title: say("Overlaps.Title"), lines: overlaps.map(({ line }) => line) }, delivery);
    await ledger.setStore(told, [...new Set([...told.read(), "welcome", ...overlaps.map(({ key }) => key)])]);
  });
}

/** For when another module's setting changes. After a clean-up this says nothing, until the next load. */
export const briefOnOverlaps = () => (told.read().length > 0 ? briefGm() : undefined);
