import { primaryParty } from "../../adapter/dnd5e";
import { actorAt, uuidOf } from "../../adapter/documents";
import { exhaustionOf } from "../../adapter/snapshot";
import { faceOf } from "../../core/faces";
import { isOn } from "../../core/house-rules";
import { actionsOf, liveWindow } from "../../core/live-window";
import { attempt, refuse } from "../../core/refusal";
import { listOf, say } from "../../core/wording";
import { NOURISHMENTS } from "../../rules/needs";
import { defaultTravellers, followedCharacters } from "../../state/company";
import { hasEndlessWater } from "../../state/exemptions";
import { currentShape, trueSelf } from "../../state/shapes";
import { bearersOfEmptySkins } from "../../state/stowing";
import { editMarks } from "./marks";
import { openPanel } from "./panel";
import { mealStanding, owedNote, sleepStanding } from "./standing";
import { storesOf } from "./stores";
import { CHANGES, NEEDS, showFor } from "./windows";

function rowOf(self: Actor) {
  const actor = currentShape(self);
  return {
    uuid: uuidOf(self),
    name: self.name,
    face: faceOf(actor),
    owed: owedNote(actor),
    needs: [
      ...NOURISHMENTS.map((need) => ({ need, ...mealStanding(actor, need) })),
      { need: "sleep", ...sleepStanding(actor) },
    ],
    exhaustion: exhaustionOf(actor),
    carried: isOn("trackSupplies") && storesOf([self], [actor]),
  };
}

/** For a group's characters, or with none for those whom the clock follows. A player sees the rows of their own. */
function overviewOf(group: Actor | null) {
  const characters = group ? defaultTravellers(group).map(trueSelf) : followedCharacters();
  const shared = group ?? primaryParty();
  const holders = [...(shared ? [shared] : []), ...characters];
  const own = characters.filter(({ isOwner }) => isOwner);
  const skins = bearersOfEmptySkins(own).map(({ name }) => name);
  const hints = [
    say("Needs.PoolHint"),
    hasEndlessWater(holders) && say("Needs.AtHandHint"),
    skins.length > 0 && say("Supplies.EmptySkins", { names: listOf(skins) }),
  ];
  return {
    rows: own.map(rowOf),
    pool: isOn("trackSupplies") && storesOf(holders, characters.map(currentShape)),
    hints: isOn("trackSupplies") ? hints.filter(Boolean) : [say("Needs.Untracked")],
    shared: shared && { uuid: uuidOf(shared), label: say("Needs.MarkShared", { name: shared.name }) },
  };
}

const actorIn = ({ uuid = "" }: DOMStringMap) => actorAt(uuid) ?? refuse("Exhaustion.ActorGone");

class NeedsOverview extends liveWindow({
  name: "party-needs",
  template: "needs/overview",
  partials: ["needs/stores"],
  width: 780,
  title: "GRIT.Needs.Party",
  icon: NEEDS.icon,
  follows: CHANGES,
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<NeedsOverview>({
      open: (_, data) => openPanel(actorIn(data)),
      mark: (_, data) => void attempt(() => editMarks(actorIn(data))),
    }),
  };

  readonly #group: Actor | null;

  constructor(group: Actor | null, id: string) {
    super({ id });
    this.#group = group;
  }

  override get title() {
    return this.#group ? say("Needs.TitleFor", { name: this.#group.name }) : say("Needs.Party");
  }

  view() {
    const group = this.#group && actorAt(uuidOf(this.#group));
    if (!this.#group || group?.isOwner) return overviewOf(group);
    void this.close();
    return {};
  }
}

export const openOverview = (group: Actor | null) =>
  showFor("party-needs", group, (id) => new NeedsOverview(group, id));
