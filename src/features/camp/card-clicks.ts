import { refuse } from "../../core/refusal";
import { undoDay } from "../../state/journey";
import { askRelocation } from "./dialogs";
import { endCamp, reopenNight } from "./ending";
import { requireSeen } from "./night";
import { nightCard, shakerIn } from "./night-card";
import { noteCard } from "./note-card";
import { chooseArmor, resume } from "./steps";
import { summaryCard } from "./summary-card";
import { doTask } from "./tasks";
import { shakeAwake } from "./waking";
import { openCamp } from "./window";

/** What the buttons on the camp's cards do, on the clicking client. */
export function answerCards() {
  const open = () => openCamp();
  nightCard.onClick({
    open,
    armor: ({ data }) => chooseArmor({ uuid: data.uuid ?? "", value: data.worn === "true" }),
    task: ({ id, data, event }) => doTask(id, data, event),
    shake({ id, data }) {
      const night = requireSeen({ id });
      const by = game.user.isGM ? undefined : (shakerIn(night) ?? refuse("Camp.Error.NobodyAwake")).camper.uuid;
      return shakeAwake({ uuid: data.uuid ?? "", by });
    },
  });
  noteCard.onClick({
    open,
    resume: ({ state }) => resume(null, { id: state.night }),
    short: ({ state }) => endCamp("short", { id: state.night }),
    relocate: ({ state }) => askRelocation({ id: state.night }),
  });
  summaryCard.onClick({ back: ({ id }) => reopenNight(id).then(open), undoDay: ({ id }) => undoDay(id) });
}
