import * as v from "valibot";
import { defineCard } from "../../core/cards";
import { isOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { dawnOf, watchesOf } from "../../rules/camp/schedule";
import { armorTrade, isBedtime } from "./armor";
import { spanOf, waitLine, watchLine } from "./lines";
import { isAsleep, nightStore, present, type Night } from "./state";
import { chooseArmor } from "./steps";
import { canShake, shakeAwake } from "./waking";
import { openCamp } from "./window";

/** This player's first camper who is awake. */
const shakerIn = (night: Night) => present(night.campers).find(({ actor }) => actor.isOwner && canShake(night, actor));

function view(night: Night) {
  const mayShake = isOn("waking") && (game.user.isGM || shakerIn(night));
  const choosing = isBedtime(night) ? present(night.campers).filter(({ actor }) => actor.isOwner) : [];
  return {
    aside: spanOf(night.start, dawnOf(night)),
    wait: waitLine(night),
    campsite: isOn("poorCamp") && !night.safeDay && night.campsite,
    watches: watchesOf(night).map(watchLine),
    trades: choosing.flatMap(({ camper, actor }) => {
      const trade = armorTrade(night, camper, actor);
      return trade ? [{ ...trade, uuid: camper.uuid, name: camper.name }] : [];
    }),
    sleepers: mayShake ? night.campers.filter((camper) => isAsleep(night, camper)) : [],
  };
}

const nightOfCard = (id: string) => (nightStore.read()?.id === id ? nightStore.read() : null);

/** It has no state of its own: it shows the night that shares its id. */
export const nightCard = defineCard("campNight", v.boolean(), {
  template: "camp/night",
  page: "camp",
  view(_, id) {
    const night = nightOfCard(id);
    return { title: say("Camp.Title"), ...(night ? view(night) : { isOver: true }) };
  },
  actions: {
    armor: ({ data }): Promise<unknown> => chooseArmor({ uuid: data.uuid ?? "", value: data.worn === "true" }),
    shake({ id, data }): Promise<unknown> {
      const night = nightOfCard(id) ?? refuse("Camp.Error.Over");
      const by = game.user.isGM ? undefined : (shakerIn(night) ?? refuse("Camp.Error.NobodyAwake")).camper.uuid;
      return shakeAwake({ uuid: data.uuid ?? "", by });
    },
    open: (): Promise<unknown> => openCamp(),
  },
});
