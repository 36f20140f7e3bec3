import { isGritty, restLength } from "../../../adapter/time";
import { figureText } from "../../../core/figure-wording";
import { formatSpan } from "../../../core/time-wording";
import { SLOTS, spareSlots } from "../../../rules/camp/watches";
import { nightlyRest } from "../../../rules/night";
import { phrase } from "../../../rules/phrase";
import type { Page } from "../sections";

/** dnd5e's rest variant sets the length of a night, and its slots stretch with it. */
const spanOf = (slots: number) => formatSpan((restLength(nightlyRest(isGritty())) * slots) / SLOTS);

export const campPage: Page = ({ figures, ...rules }) => {
  const [watch, night] = [spareSlots("sleep", figures), spanOf(SLOTS)];
  const limit = { night, asleep: spanOf(SLOTS - watch), watch: spanOf(watch), watchers: Math.ceil(SLOTS / watch) };
  return [
    {
      title: "Screen.Camp.Watches",
      isOn: rules.camp,
      blocks: [
        [
          rules.watchLimit ? phrase("Screen.Camp.Limit", limit) : phrase("Screen.Camp.NoLimit", { night }),
          rules.watchLimit && "Screen.Camp.Longer",
          phrase("Screen.Camp.Trance", { trance: spanOf(SLOTS - spareSlots("trance", figures)) }),
          "Screen.Camp.Armor",
          rules.armorSleep && phrase("Screen.Camp.InArmor", { span: spanOf(figures.armorGraceHours) }),
          rules.sleepersUnconscious && "Screen.Camp.Unconscious",
        ],
      ],
    },
    {
      title: "Screen.Camp.Waking",
      isOn: rules.camp && rules.waking,
      blocks: [
        {
          head: ["Screen.Camp.Disturbance", "Screen.Camp.Who"],
          rows: [
            ["Screen.Camp.Whisper", "Screen.Camp.WhisperWakes"],
            ["Screen.Camp.Speech", "Screen.Camp.SpeechWakes"],
            ["Screen.Camp.Loud", "Screen.Camp.Everyone"],
            ["Screen.Camp.Shaken", "Screen.Camp.Sleeper"],
          ],
        },
        "Screen.Camp.Down",
      ],
    },
    {
      title: "Screen.Camp.Interruptions",
      isOn: rules.camp && rules.interruptions,
      blocks: [phrase("Screen.Camp.Interrupted", { added: figureText("interruptionHours") })],
    },
  ];
};
