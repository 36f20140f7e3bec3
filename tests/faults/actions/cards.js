/** Any button on any recent card, and any answer to any open dialog. */
import { setField, text } from "../../support/page.js";
import { cardsOn } from "../game.js";
import { ID } from "../world.js";

const RECENT = 8;
/** The model knows one set of rules, so nobody picks a preset. */
const BUTTONS = "button[data-grit]:not([data-grit=rules])";
const ONWARDS = /^(roll|choose|restrain|escape|apply|confirmed|finish)$/;
const UNDO = /^(undo|withdraw|back)$/;

const isDialog = (app) => !app.element.matches(".grit-window");
const signature = (button) => JSON.stringify({ ...button.dataset });

export function buttonsOf(client, id) {
  const card = cardsOn(client).findLast(({ dataset }) => dataset.messageId === id);
  return [...(card?.querySelectorAll(BUTTONS) ?? [])];
}

export function cardStep(client, button) {
  const card = button.closest("[data-message-id]").dataset.messageId;
  const isClocks = client.game.messages.get(card).flags[ID]?.saves?.[1].day === null;
  const kind = isClocks ? "clock" : (button.closest("[data-kind]")?.dataset.kind ?? "usage");
  const { grit, order, choice } = button.dataset;
  return {
    name: `${kind} card: ${order ?? choice ?? grit}`,
    detail: text(button.closest("[data-kind]")?.querySelector("h3") ?? button),
    client,
    card,
    dataset: { ...button.dataset },
    guarded: true,
    atomic: grit !== "stop",
    control: (viewer) => buttonsOf(viewer, card).find((each) => signature(each) === signature(button)),
  };
}

const buttonsOn = (client) =>
  cardsOn(client)
    .slice(-RECENT)
    .map((card) => [...card.querySelectorAll(BUTTONS)])
    .filter(({ length }) => length);

export function anyButton(game, client) {
  const cards = buttonsOn(client).slice(-game.random.pick([1, 1, 2, RECENT]));
  const button = game.random.pick(game.random.pick(cards) ?? []);
  return button && cardStep(client, button);
}

/** One of the buttons whose action matches, on the newest `count` cards that have any. */
const pressAny = (actions, count) => (game) => {
  const client = game.random.pick(game.clients);
  const buttons = buttonsOn(client).slice(-count).flat();
  const button = game.random.pick(buttons.filter(({ dataset }) => actions.test(dataset.grit)));
  return button && cardStep(client, button);
};

export function undoOn(game, id) {
  const client = game.anyGm();
  const button = id && buttonsOf(client, id).find(({ dataset }) => dataset.grit === "undo");
  return button && cardStep(client, button);
}

function answerFor({ random }, field) {
  if (field.tagName === "SELECT") return random.pick([...field.options].filter(({ disabled }) => !disabled))?.value;
  if (field.type === "checkbox") return random.chance(0.5);
  return field.type === "number" ? random.between(1, 15) : undefined;
}

export function answerDialog(game) {
  const open = game.clients.flatMap((client) =>
    client
      .windows()
      .filter(isDialog)
      .map((app) => ({ client, app })),
  );
  if (open.length === 0) return;
  const { client, app } = game.random.pick(open);
  const title = app.title;
  const buttons = [...app.element.querySelectorAll(".window-content button:not([disabled])")];
  if (buttons.length === 0 || game.random.chance(0.05)) {
    return { name: "dialog: close", detail: title, client, call: () => app.close() };
  }
  // dnd5e's own fields are left alone: they can make a roll private, which a real player may.
  const fields = [...app.element.querySelectorAll(".grit-dialog [name], .grit-rest [name]")];
  const answers = fields
    .map((field) => [field.getAttribute("name"), answerFor(game, field)])
    .filter(([, value]) => value !== undefined);
  const button = game.random.pick(buttons);
  return {
    name: `dialog: ${app.constructor.name}`,
    detail: `${title}, ${text(button)} ${JSON.stringify(answers)}`,
    client,
    // A dialog takes one answer: that is Foundry's and dnd5e's doing.
    single: true,
    atomic: /^(D20|SkillTool)Roll/.test(app.constructor.name),
    prepare() {
      for (const [name, value] of answers) setField(client.window, app, name, value);
    },
    control: () => button,
  };
}

export const cardActions = [
  { weight: 18, plan: (game) => anyButton(game, game.random.pick(game.clients)) },
  { weight: 45, plan: pressAny(ONWARDS, 3) },
  { weight: 7, plan: pressAny(UNDO, 1) },
];
