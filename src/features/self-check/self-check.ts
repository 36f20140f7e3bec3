import { ask } from "../../core/dialogs";
import { actionsOf, liveWindow } from "../../core/live-window";
import { attempt, inform, refuse, warn } from "../../core/refusal";
import { listOf, say } from "../../core/wording";
import { CHECKS } from "./checks";
import { reportOn, summaryOf, type Result } from "./report";
import { Run } from "./run";
import { sweep } from "./sweep";

const FRAME_MILLISECONDS = 200;

const ICONS = {
  waiting: "fa-regular fa-circle",
  running: "fa-solid fa-spinner fa-spin",
  pass: "fa-solid fa-check grit-good",
  fail: "fa-solid fa-xmark grit-bad",
  skipped: "fa-solid fa-minus",
};

function adviceFor(name: string) {
  const rules = (CHECKS[name]?.rules ?? []).map((rule) => `"${say(`Switches.${rule}.name`)}"`);
  return rules.length > 0 ? say("SelfCheck.SwitchOff", { rules: listOf(rules) }) : say("SelfCheck.NoSwitch");
}

const rowOf = ({ name, status, detail }: Result) => ({
  name,
  status,
  detail,
  icon: ICONS[status],
  label: say(`SelfCheck.Check.${name}.name`),
  verdict: say(`SelfCheck.Status.${status}`),
  ...(status === "fail" && { harm: say(`SelfCheck.Check.${name}.harm`), advice: adviceFor(name) }),
});

/** What needs the GM's attention comes first. */
const RANKS = ["fail", "skipped", "pass"];

class SelfCheckWindow extends liveWindow({
  name: "self-check",
  template: "self-check",
  width: 560,
  title: "GRIT.SelfCheck.Title",
  icon: "fa-solid fa-stethoscope",
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<SelfCheckWindow>({
      stop: ({ run }) => run.stop(),
      async copy({ run }) {
        await game.clipboard.copyPlainText(reportOn(run.results, run.left ?? 0));
        inform(say("SelfCheck.Copied"));
      },
    }),
  };

  readonly run = new Run();

  #isDue = false;

  /** Many checks are over faster than anyone reads. */
  showProgress = () => {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      this.#isDue = false;
      this.redraw();
    }, FRAME_MILLISECONDS);
  };

  view() {
    const { results, left } = this.run;
    const [done, total] = [results.filter(({ status }) => RANKS.includes(status)).length, results.length];
    if (left === null) {
      const headline = done < total ? say("SelfCheck.Progress", { number: done + 1, total }) : say("SelfCheck.Tidying");
      return { headline, done, total, rows: results.map(rowOf) };
    }
    return {
      headline: summaryOf(results),
      rows: results.toSorted((a, b) => RANKS.indexOf(a.status) - RANKS.indexOf(b.status)).map(rowOf),
      left: left > 0 && say("SelfCheck.Left", { number: left }),
      report: reportOn(results, left),
    };
  }

  protected override _onClose() {
    super._onClose();
    this.run.stop();
  }
}

let shown: SelfCheckWindow | undefined;

function requireIdle() {
  if (shown?.run.left === null) refuse("SelfCheck.UnderWay");
}

/** Asks first. */
export async function offerSelfCheck() {
  requireIdle();
  const answer = await ask({
    title: say("SelfCheck.Title"),
    lines: [say("SelfCheck.Ask.What"), say("SelfCheck.Ask.View"), say("SelfCheck.Ask.Player")],
    buttons: [{ action: "start", label: say("SelfCheck.Ask.Start") }],
    dismiss: say("Cancel"),
  });
  if (!answer) return;
  requireIdle();
  const [earlier, app] = [shown, new SelfCheckWindow()];
  shown = app;
  void attempt(sweep);
  try {
    await earlier?.close();
    await app.render({ force: true });
    await app.run.play(app.showProgress);
  } finally {
    app.run.left ??= 0;
  }
  if (app.run.left > 0 && !app.rendered) warn(say("SelfCheck.Left", { number: app.run.left }));
}
