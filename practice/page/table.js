/** The page around the seats. It holds the server, and each seat is a client in a frame of its own. */
import { element } from "../host/apps/inputs.js";
import { Server } from "../host/server.js";
import { runShortest, SHORT_TIMER } from "../timers.js";
import { thingCalled } from "./things-to-try.js";

const MORNING = 8 * 3600;
const USERS = [
  { name: "GM", role: 4 },
  { name: "Player", role: 1 },
];

const query = new URLSearchParams(location.search);
const rules = query.get("rules") === "modern" ? "modern" : "legacy";
const settings = { "dnd5e.rulesVersion": rules, "core.time": MORNING };
const newSeed = () => Number(query.get("seed")) || Date.now();
const server = new Server({ users: USERS, settings, seed: newSeed() });

const [online, dice, dark, edition, status, guide] = ["online", "dice", "dark", "rules", "status", "guide"].map((id) =>
  document.getElementById(id),
);
const seatButtons = [...document.querySelectorAll("[data-seat]")];
/** By user name: `{ frame, client }`. */
const seats = new Map();
let shown = "GM";
/** The world as it was first set, with an empty chat log. */
let sampleWorld;

function refresh() {
  if (!seats.has(shown)) shown = "GM";
  for (const button of seatButtons) {
    button.setAttribute("aria-pressed", button.dataset.seat === shown);
    button.disabled = !seats.has(button.dataset.seat);
  }
  for (const [name, { frame }] of seats) frame.inert = name !== shown;
  for (const { body } of [document, ...[...seats.values()].map(({ frame }) => frame.contentDocument)]) {
    body.classList.toggle("theme-dark", dark.checked);
    body.classList.toggle("theme-light", !dark.checked);
  }
}

async function sit(name) {
  const frame = Object.assign(document.createElement("iframe"), { name, title: `${name} seat`, inert: true });
  frame.src = "/practice/page/seat.html";
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.querySelector("main").append(frame);
  await loaded;
  const userId = server.userId(name);
  const connect = (receive) => server.connect(userId, receive);
  const client = await frame.contentWindow.takeSeat({
    userId,
    connect,
    reload: () => inTurn(reloadSeats),
    tryThing: (title) => inTurn(() => setScene(title)),
  });
  seats.set(name, { frame, client });
}

function leave(name) {
  seats.get(name)?.client.close();
  seats.get(name)?.frame.remove();
  seats.delete(name);
}

async function reloadSeats() {
  const names = [...seats.keys()];
  names.forEach(leave);
  for (const name of names) await sit(name);
}

function showGuide({ title, next }) {
  const words = (next[rules] ?? next).split("*").map((part, at) => (at % 2 ? element("b", {}, part) : part));
  guide.querySelector("h2").textContent = title;
  guide.querySelector("p").replaceChildren(...words);
  guide.hidden = false;
}

/** Every seat leaves and comes back to the sample world, so that nothing is left of what was tried before. */
async function setScene(title) {
  const thing = thingCalled(title);
  status.textContent = "Setting the scene…";
  [...seats.keys()].forEach(leave);
  await untilQuiet();
  server.restore(sampleWorld, newSeed());
  for (const { name } of USERS) await sit(name);
  online.checked = true;
  dice.value = thing.dice?.join(", ") ?? "";
  loadDice();
  await seats.get("GM").client.arrange(title);
  await untilQuiet();
  status.textContent = "";
  showGuide(thing);
  takeSeat(thing.seat);
  await seats.get(shown).client.present(title);
}

function takeSeat(name) {
  shown = name;
  refresh();
  seats.get(shown).frame.contentWindow.focus();
}

let seating = Promise.resolve();

/** People come and go one at a time. */
function inTurn(change) {
  seating = seating.then(change).then(refresh, (error) => {
    status.textContent = `The table could not be set: ${error.message}`;
    console.error(error);
  });
}

/** Resolves once no message, file or short timer has been pending for a few tasks in a row. It runs those timers early. */
async function untilQuiet() {
  for (let quiet = 0; quiet < 4; quiet++) {
    await new Promise((resolve) => setTimeout(resolve));
    const clients = [...seats.values()].map(({ client }) => client);
    const timers = clients.map((client) => client.timers);
    if (server.busy || clients.some((client) => client.busy()) || runShortest(timers, SHORT_TIMER)) quiet = -1;
  }
}

async function settle() {
  await seating;
  await untilQuiet();
}

function loadDice() {
  const faces = dice.value
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  const valid = faces.every((face) => Number.isInteger(face) && face >= 1 && face <= 100);
  dice.setCustomValidity(valid ? "" : "Type whole numbers from 1 to 100, such as 7, 12.");
  server.dice.queued = dice.reportValidity() ? faces : [];
}

// A person may load a face that the next die does not have. That die is then rolled fairly, and the face waits.
const roll = server.dice.roll.bind(server.dice);
server.dice.roll = (faces, userId) => {
  if (server.dice.queued[0] > faces) server.dice.queued.unshift(Math.floor(server.dice.random() * faces) + 1);
  const result = roll(faces, userId);
  dice.value = server.dice.queued.join(", ");
  return result;
};

for (const button of seatButtons) button.addEventListener("click", () => inTurn(() => takeSeat(button.dataset.seat)));
guide.querySelector("button").addEventListener("click", () => (guide.hidden = true));
online.addEventListener("change", ({ target: { checked } }) => inTurn(() => (checked ? sit : leave)("Player")));
dice.addEventListener("input", loadDice);
dark.addEventListener("change", refresh);
edition.addEventListener("change", () => {
  query.set("rules", edition.value);
  location.search = query;
});
document.getElementById("restart").addEventListener("click", () => location.reload());

edition.value = rules;
dark.checked = matchMedia("(prefers-color-scheme: dark)").matches;
refresh();
inTurn(async () => {
  await sit("GM");
  await sit("Player");
  await untilQuiet();
  sampleWorld = structuredClone({ ...server.world, ChatMessage: [] });
  status.textContent = "";
});

window.practice = { server, settle };
