import { idOf, storedAt, type Doc } from "../../../adapter/documents";
import { ID } from "../../../adapter/module";
import { failures } from "../../../core/failures";
import { drawFrom } from "../../../state/encounters";
import { pageData } from "../../../state/log";
import { blankPage, LogPage } from "../../../state/log-page";
import { Mismatch, needDigitalDice, present, same, skip, type Check } from "../check";
import { askForEcho, echoListeners } from "../echo";
import { describeError } from "../report";
import { within } from "../time-limit";

const WRITES = 8;
const ECHO_SECONDS = 10;

async function packed(name: string) {
  const documents: Doc[] = await present(name, game.packs.get(`${ID}.${name}`)).getDocuments();
  same(`${name}.size > 0`, documents.length > 0, true);
  return documents;
}

export const WORLD_CHECKS = {
  features: {
    rules: [],
    run() {
      const failed = [...failures].map(([name, { error }]) => `${name}: ${describeError(error)}`);
      if (failed.length > 0) throw new Mismatch(failed.join("; "));
    },
  },

  packs: {
    rules: ["basicAttacks"],
    async run() {
      for (const name of ["dm-screen", "macros"]) await packed(name);
      const attacks = (await packed("basic-attacks")) as Item[];
      const canAttack = ({ system }: Item) => system.activities?.contents.some(({ type }) => type === "attack");
      same("activities.attack", attacks.every(canAttack), true);
    },
  },

  socket: {
    rules: [],
    async run({ run }) {
      const players = game.users.filter(({ active, isGM }) => active && !isGM);
      if (players.length === 0) skip("SelfCheck.Skip.NoPlayer");
      const echo = new Promise<[string | null, User]>((resolve) => echoListeners.set(run, (...args) => resolve(args)));
      for (const player of players) askForEcho(run, player);
      const [asker, sender] = await within(ECHO_SECONDS, echo).finally(() => echoListeners.delete(run));
      same("senderId (GM)", asker === game.user.id, true);
      same("senderId (player)", players.map(idOf).includes(idOf(sender)), true);
    },
  },

  writeOrder: {
    rules: [],
    async run(scratch) {
      const actors = [await scratch.actor(), await scratch.actor()];
      const [sent, applied]: [unknown[], unknown[]] = [[], []];
      const noteIn = (list: unknown[]) => (actor: Actor, changes: { sort?: unknown }) => {
        if (actors.includes(actor) && changes.sort) list.push(changes.sort);
      };
      scratch.listen("preUpdateActor", noteIn(sent));
      scratch.listen("updateActor", noteIn(applied));
      // Not through the adapter, which would make one write of them.
      await Promise.all(
        Array.from({ length: WRITES }, async (_, index) => actors[index % 2]?.update({ sort: index + 1 })),
      );
      same("updateActor.length", applied.length, WRITES);
      same("updateActor.order", applied.join() === sent.join(), true);
    },
  },

  journal: {
    rules: ["journeyLog"],
    async run(scratch) {
      const log = new LogPage(scratch.run, blankPage(["1"]));
      const marks = log.addRows([[["<1> & [[2]]"]]], blankPage(["1"]));
      const [open, secret] = [pageData("players", log.html), pageData("gm", log.html)];
      const stored = await scratch.create<JournalEntry>("JournalEntry", { pages: [open, secret] });
      const content = storedAt(present("JournalEntryPage", stored.pages.get(open._id)), "text.content");
      same("rows", new LogPage(scratch.run, String(content)).remove(marks).length, marks.length);
      // Neither of these is saved, so no real player is shown anything.
      const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
      const shared = new CONFIG.JournalEntry.documentClass({ ...stored.toObject(), ownership });
      const reader = new CONFIG.User.documentClass({
        _id: scratch.run,
        name: stored.name,
        role: CONST.USER_ROLES.PLAYER,
      });
      const mayRead = (id: string) => shared.pages.get(id)?.testUserPermission(reader, "OBSERVER");
      same("OBSERVER (players)", mayRead(open._id), true);
      same("OBSERVER (gm)", mayRead(secret._id), false);
    },
  },

  table: {
    rules: ["encounters"],
    async run(scratch) {
      needDigitalDice();
      const results = [{ type: "text", name: scratch.run, range: [1, 2] }];
      const table = await scratch.create<RollTable>("RollTable", { formula: "1d2", replacement: false, results });
      const before = scratch.messagesStopped;
      same("results", (await drawFrom(table.uuid)) === scratch.run, true);
      same("messages", scratch.messagesStopped - before, 0);
      same("drawn", table.results.contents[0]?.drawn, false);
    },
  },

  rulesFile: {
    rules: [],
    async run() {
      const text = '{"é":1}';
      const utf16 = Uint16Array.from(`\uFEFF${text}`, (letter) => letter.charCodeAt(0));
      const read = (part: BlobPart) => foundry.utils.readTextFromFile(new File([part], "rules.json"));
      same("UTF-8", (await read(text)) === text, true);
      same("UTF-16", (await read(new Uint8Array(utf16.buffer))) === text, true);
    },
  },

  tools: {
    rules: [],
    async run(scratch) {
      if (!canvas.ready) skip("SelfCheck.Skip.NoCanvas");
      let gathered = 0;
      scratch.listen("getSceneControlButtons", () => {
        gathered++;
      });
      await ui.controls.render({ reset: true });
      same("getSceneControlButtons", gathered > 0, true);
    },
  },
} satisfies Record<string, Check>;
