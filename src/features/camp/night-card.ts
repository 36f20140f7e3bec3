import * as v from "valibot";
import { defineCard } from "../../core/cards";
import { isOn } from "../../core/house-rules";
import { say } from "../../core/wording";
import { dawnOf, watchesOf } from "../../rules/camp/schedule";
import { isPoorCamp } from "../../rules/rest";
import { armorTrade, isBedtime } from "./armor";
import { spanOf, taskLines, waitLine, watchLine } from "./lines";
import { OPEN_BUTTON } from "./note-card";
import { nightStore, present, rulesOfNight, type Night } from "./state";
import { taskOffers } from "./tasks";
import { canShake, shakeable } from "./waking";

/** This player's first camper who is awake. */
export const shakerIn = (night: Night) =>
  present(night.campers).find(({ actor }) => actor.isOwner && canShake(night, actor));

function view(night: Night) {
  const mayShake = isOn("waking") && (game.user.isGM || shakerIn(night));
  const choosing = isBedtime(night) ? present(night.campers).filter(({ actor }) => actor.isOwner) : [];
  return {
    aside: spanOf(night.start, dawnOf(night)),
    wait: waitLine(night),
    isPoor: isPoorCamp(night, rulesOfNight(night)),
    watches: watchesOf(night).map(watchLine),
    trades: choosing.flatMap(({ camper, actor }) => {
      const trade = armorTrade(night, camper, actor);
      return trade ? [{ ...trade, uuid: camper.uuid, name: camper.name }] : [];
    }),
    tasks: taskLines(night),
    offers: taskOffers(night),
    sleepers: mayShake ? shakeable(night).map(({ camper: { uuid, name } }) => ({ uuid, name })) : [],
    gmButtons: [OPEN_BUTTON],
  };
}

const nightOfCard = (id: string) => (nightStore.read()?.id === id ? nightStore.read() : null);

function viewOf(id: string) {
  const night = nightOfCard(id);
  return { title: say("Camp.Title"), ...(night ? view(night) : { isOver: true, spent: say("Spent.over") }) };
}

/** It has no state of its own: it shows the night that shares its id. */
export const nightCard = defineCard("campNight", v.boolean(), {
  template: "camp/night",
  page: "camp",
  view: (_, id) => viewOf(id),
  follows: (_, id) => nightOfCard(id) && viewOf(id),
});
