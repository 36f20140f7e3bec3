import { now } from "../../adapter/time";
import { isOn } from "../../core/house-rules";
import { formatClock } from "../../core/time-wording";
import { say } from "../../core/wording";
import { dawnOf, shiftsOf } from "../../rules/camp/schedule";
import { isPoorCamp } from "../../rules/rest";
import { chanceAt } from "../../state/encounters";
import { campsiteLabels } from "../../state/rest";
import { wasOn } from "../../state/rest-rules";
import { terrainName, terrainStore } from "../../state/terrains";
import { checkLines, interruptionLine, sayOfNight, spanOf, taskLines, waitLine } from "./lines";
import { canSettle, isDisturbed, isInterruptible, lastStepStore, rulesOfNight, type Night } from "./state";
import { timelineOf } from "./timeline";

function notesOn(night: Night) {
  const isPoor = isPoorCamp(night, rulesOfNight(night));
  return [
    { text: waitLine(night), tone: "grit-hint" },
    { text: night.gritty && say("Camp.Gritty"), tone: "grit-hint" },
    { text: !!night.until && say("Camp.AfterDay"), tone: "grit-hint" },
    { text: isPoor && say("Camp.PoorNote"), tone: "grit-bad" },
  ].filter(({ text }) => text);
}

function liveView(night: Night) {
  const next = shiftsOf(night).find(({ from }) => from > now());
  const encounters = checkLines(night).map(({ hit, text }) => ({ text, tone: hit ? "grit-bad" : "grit-hint" }));
  const checks = [...taskLines(night), ...encounters];
  const interruptions = night.interruptions.map((each) => ({ id: each.id, text: interruptionLine(night, each) }));
  return {
    clock: formatClock(now()),
    checks,
    interruptions,
    isUneventful: checks.length + interruptions.length === 0,
    offersNoise: isOn("waking"),
    whisperHint: sayOfNight(night, "Camp.Noise.WhisperHint"),
    speechHint: sayOfNight(night, "Camp.Noise.SpeechHint"),
    offersExertion: isInterruptible(night),
    canResume: isDisturbed(night),
    canSettle: canSettle(night),
    canUndo: !!lastStepStore.read(),
    next: next && say("Camp.Next", { clock: formatClock(next.from) }),
    run: say(now() >= dawnOf(night) ? "Camp.Finish" : "Camp.Run"),
  };
}

/** All that the window shows of a plan, or with `isLive` of the night under way. */
export function campView(night: Night, isLive: boolean) {
  return {
    span: spanOf(night.start, dawnOf(night)),
    campsite: wasOn("poorCamp", night) && { choices: campsiteLabels(), chosen: night.campsite },
    terrain: isOn("encounters") && {
      choices: Object.fromEntries(terrainStore.read().map((terrain) => [terrain.key, terrainName(terrain)])),
      chosen: night.place.terrain,
      chance: say("Camp.Chance", { chance: chanceAt(night.place) }),
    },
    notes: notesOn(night),
    timeline: timelineOf(night, isLive),
    live: isLive && liveView(night),
  };
}
