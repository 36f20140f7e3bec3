/** The actors that this user owns, each with just enough buttons to stand in for its sheet. */
import { effectLabels, isDead, isDown } from "./marks.js";
import { button, element, hint, icon, row } from "./page.js";

/** The uuid of the actor whose buttons are showing. */
let opened = null;
let amount = 10;

export function openSheet({ uuid }) {
  opened = uuid;
}

/** What modules add to the menu in an actor sheet's header. */
function headerControls(actor) {
  const [sheet, controls] = [{ document: actor, actor }, []];
  Hooks.callAll("getHeaderControlsActorSheetV2", sheet, controls);
  const shown = controls.filter(({ visible = true }) =>
    typeof visible === "function" ? visible.call(sheet) : visible,
  );
  return shown.map((control) => button([icon(control.icon), game.i18n.localize(control.label)], control.onClick));
}

function health(actor) {
  const field = element("input", { type: "number", min: 0, value: amount, "aria-label": "Hit points to take or heal" });
  field.addEventListener("input", () => (amount = Math.abs(field.valueAsNumber) || 0));
  const apply = (label, sign) => button(label, () => actor.applyDamage(sign * amount));
  return row(field, apply("Damage", 1), apply("Heal", -1));
}

function exhaustion(actor) {
  const level = actor.system.attributes.exhaustion ?? 0;
  const change = (label, by, name) => {
    const set = () => actor.update({ "system.attributes.exhaustion": Math.clamp(level + by, 0, 6) });
    return button(label, set, { "aria-label": name });
  };
  return row(
    element("span", {}, `Exhaustion ${level}`),
    change("−", -1, "Less exhaustion"),
    change("+", 1, "More exhaustion"),
  );
}

function itemRow(item) {
  const { activities, equipped, quantity, uses } = item.system;
  const attack = activities?.find(({ type }) => type === "attack");
  const act = (label, run) => button(label, run, { "aria-label": `${label} ${item.name}` });
  const count = [
    quantity !== undefined && quantity !== 1 && `×${quantity}`,
    uses?.max > 1 && `${uses.value}/${uses.max}`,
  ];
  return row(
    element("span", {}, [item.name, ...count].filter(Boolean).join(" ")),
    item.type === "equipment" &&
      act(equipped ? "Unequip" : "Equip", () => item.update({ "system.equipped": !equipped })),
    attack && act("Attack", (event) => attack.rollAttack({ event })),
    activities?.size > 0 && act(item.type === "spell" ? "Cast" : "Use", (event) => item.use({ event })),
  );
}

function facts({ system: { attributes } }) {
  const { ac, hd, movement } = attributes;
  return hint(`AC ${ac.value}, speed ${movement.walk ?? 0} ft, hit dice ${hd.value}/${hd.max}`);
}

function sheet(actor) {
  const gear = actor.items.filter(({ type }) => !["class", "race", "feat"].includes(type));
  const rests = [button("Short rest", () => actor.shortRest()), button("Long rest", () => actor.longRest())];
  const body = actor.system.isCreature ? [facts(actor), health(actor), exhaustion(actor)] : [];
  return element("div", { class: "sheet" }, ...body, row(...rests, ...headerControls(actor)), ...gear.map(itemRow));
}

function entry(actor, redraw) {
  const open = actor.uuid === opened;
  const name = actor.token?.name ?? actor.name;
  const { hp } = actor.system.attributes ?? {};
  const toggle = () => {
    opened = open ? null : actor.uuid;
    redraw();
  };
  const summary = [
    element("img", { src: actor.img, alt: "" }),
    element("strong", {}, name),
    isDead(actor)
      ? element("span", {}, icon("fa-solid fa-skull"), " Dead")
      : hp && element("span", {}, `${hp.value}/${hp.effectiveMax ?? hp.max} HP`),
  ];
  return element(
    "section",
    { class: isDown(actor) ? "actor down" : "actor", "data-actor": name },
    button(summary, toggle, { "aria-expanded": String(open) }),
    effectLabels(actor) && hint(effectLabels(actor)),
    open && sheet(actor),
  );
}

export function rosterPanel(redraw) {
  const listed = game.actors.filter(({ type, prototypeToken }) => prototypeToken.actorLink || type === "group");
  const actors = [...listed, ...Object.values(game.actors.tokens)];
  return actors.filter(({ isOwner }) => isOwner).map((actor) => entry(actor, redraw));
}
