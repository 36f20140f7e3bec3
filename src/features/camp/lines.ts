import { maySeeRoll } from "../../core/audience";
import { sayWithFigures } from "../../core/figure-wording";
import { formatClock, formatSpan } from "../../core/time-wording";
import { listOf, say } from "../../core/wording";
import type { Interruption } from "../../rules/camp/interruptions";
import type { Watch } from "../../rules/camp/schedule";
import { figuresFrom } from "../../rules/figures";
import type { PhraseData } from "../../rules/phrase";
import { hasPassed, taskText } from "../../state/tasks";
import type { Camper, Night } from "./state";

/** The sentences that the window and the cards share. */

/** With the figures that the night began with. */
export const sayOfNight = (night: Night, key: string, data?: PhraseData) =>
  sayWithFigures(key, data, figuresFrom(night.figures));

export const spanOf = (from: number, to: number) => say("Camp.Span", { from: formatClock(from), to: formatClock(to) });

export const waitLine = (night: Night) =>
  night.waited > 0 && sayOfNight(night, "Camp.Waited", { span: formatSpan(night.waited) });

export const watchLine = ({ from, to, watchers }: Watch<Camper>) =>
  say("Camp.Watch", {
    span: spanOf(from, to),
    names: listOf(watchers.map(({ name }) => name)) || say("Camp.Nobody"),
  });

export const hourOf = ({ at, after = 0 }: Night["checks"][number]) => at + after;

export const checkLines = ({ checks }: Night) =>
  checks
    .filter(({ text }) => text)
    .map((check) => ({ hit: check.hit, text: `${formatClock(hourOf(check))} ${check.text}` }));

/** The foraging and searching that this user may read of. */
export const taskLines = ({ tried = [] }: Night) =>
  tried
    .filter(({ roll }) => maySeeRoll(roll))
    .map((each) => ({ text: taskText(each), tone: hasPassed(each) ? "grit-good" : "grit-bad" }));

export const interruptionLine = (night: Night, { at, causes, actors }: Interruption) =>
  sayOfNight(night, "Camp.Interruption", {
    at: formatClock(at),
    causes: listOf(causes.map((cause) => say(`Camp.Cause.${cause}`))),
    names: listOf(night.campers.filter(({ uuid }) => actors.includes(uuid)).map(({ name }) => name)),
  });
