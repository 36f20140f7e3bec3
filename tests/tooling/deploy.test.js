import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { moduleFolder } from "../../scripts/data-folder.js";
import { install } from "../../scripts/deploy.js";
import { ROOT } from "../support/packages.js";
import { folderWith } from "./folders.js";

const ID = "grit-and-grapple";
const inside = (...root) => join(...root, "Data/modules", ID);
const machine = (home, platform = "linux", env = {}) => ({ platform, env, home, cwd: home });

describe("finding the folder", () => {
  test.each([
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "foundrydata"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
  ])("on %s, %s is found unasked", (platform, folder) => {
    const home = folderWith({ [`${folder}/Data/`]: "" });
    expect(moduleFolder(ID, "", machine(home, platform))).toBe(inside(home, folder));
  });

  test.each([
    ["linux", "XDG_DATA_HOME"],
    ["win32", "LOCALAPPDATA"],
  ])("on %s, %s is honoured", (platform, variable) => {
    const home = folderWith({ "moved/FoundryVTT/Data/": "" });
    expect(moduleFolder(ID, " ", machine(home, platform, { [variable]: join(home, "moved") }))).toBe(
      inside(home, "moved/FoundryVTT"),
    );
  });

  test("data that was moved in Foundry's options is followed, past the stale folder", () => {
    const home = folderWith({ "FoundryVTT/Data/": "", "FoundryVTT/Config/": "", "games/Data/": "" });
    const findWith = (options) => {
      writeFileSync(join(home, "FoundryVTT/Config/options.json"), options);
      return moduleFolder(ID, "", machine(home));
    };
    expect(findWith(JSON.stringify({ dataPath: join(home, "games") }))).toBe(inside(home, "games"));
    expect(findWith('{"dataPath":null}')).toBe(inside(home, "FoundryVTT"));
    expect(() => findWith(JSON.stringify({ dataPath: join(home, "gone") }))).toThrow("has no Data folder");
    expect(() => findWith("{")).toThrow("options.json cannot be read");
  });

  test.each([
    "<home>/My Games",
    "My Games/",
    "./My Games/Data",
    "My Games/data/Modules/",
    `My Games/Data/modules/${ID}`,
    '  "<home>/My Games"  ',
    "“My Games”",
    'My Games\\"',
    "~/My\\ Games",
    "~\\My Games\\Data",
    "%userprofile%/My Games",
    "$USERPROFILE/My Games",
    "${USERPROFILE}/My Games",
    "$env:UserProfile\\My Games",
    "<url>/My%20Games",
  ])("%s is understood", (typed) => {
    const home = folderWith({ "My Games/Data/": "" });
    const path = typed.replace("<home>", home).replace("<url>", pathToFileURL(home).href);
    expect(moduleFolder(ID, path, machine(home, "linux", { USERPROFILE: home }))).toBe(inside(home, "My Games"));
  });

  test("a user data folder may itself be called data, or have an odd name", () => {
    const home = folderWith({ "data/Data/": "", "$HOME'/Data/": "" });
    for (const name of ["data", "$HOME'"])
      expect(moduleFolder(ID, name, machine(home, "linux", { HOME: home }))).toBe(inside(home, name));
  });

  test("a wrong folder, or none, is named", () => {
    const home = folderWith({ "music/": "" });
    const find = (typed) => () => moduleFolder(ID, typed, machine(home));
    expect(find("")).toThrow(`No Foundry user data folder was found in ${join(home, ".local/share/FoundryVTT")}`);
    expect(find("music")).toThrow(`${join(home, "music")} has no Data folder`);
    expect(find("~/typo")).toThrow(`There is no folder at ${join(home, "typo")}`);
  });
});

describe("installing", () => {
  test("replaces the earlier copy whole, and touches no other module", () => {
    const root = folderWith({
      "dist/module.json": "new",
      "modules/ours/module.json": "old",
      "modules/ours/stale.js": "",
      "modules/other/a": "",
    });
    install(join(root, "dist"), join(root, "modules/ours"));
    expect(readdirSync(join(root, "modules"), { recursive: true }).sort()).toEqual([
      "other",
      join("other/a"),
      "ours",
      join("ours/module.json"),
    ]);
    expect(readFileSync(join(root, "modules/ours/module.json"), "utf8")).toBe("new");
  });

  test("leaves a checkout, a link and unknown files alone", () => {
    const root = folderWith({
      "dist/module.json": "",
      "clone/module.json": "",
      "clone/.git/": "",
      "notes/mine.txt": "",
    });
    symlinkSync(join(root, "dist"), join(root, "link"), "junction");
    const before = readdirSync(root, { recursive: true });
    for (const [target, what] of [
      ["clone", "a copy of the source"],
      ["link", "a link"],
      ["notes", "not an installed module"],
    ]) {
      expect(() => install(join(root, "dist"), join(root, target))).toThrow(`is ${what}, so it was left alone`);
    }
    expect(readdirSync(root, { recursive: true })).toEqual(before);
  });

  test("a failed copy keeps the earlier one", () => {
    const root = folderWith({ "ours/module.json": "old" });
    expect(() => install(join(root, "absent"), join(root, "ours"))).toThrow("Could not write");
    expect(readdirSync(root, { recursive: true })).toEqual(["ours", join("ours/module.json")]);
  });
});

describe("the command", () => {
  /** In a project of its own, since a build would empty the dist/ that other tests are reading. */
  function deploy(home, ...words) {
    const cwd = folderWith({
      "module.json": JSON.stringify({ id: ID, title: "Small" }),
      "main.js": "console.log('fresh');",
      "vite.config.mjs":
        "export default { build: { lib: { entry: 'main.js', formats: ['es'], fileName: () => 'a.js' } } };",
    });
    const env = { HOME: home, USERPROFILE: home, INIT_CWD: home };
    return spawnSync(process.execPath, [join(ROOT, "scripts/deploy.js"), ...words], { cwd, env, encoding: "utf8" });
  }

  test("builds, and installs at a relative path that was typed without quotes", () => {
    const home = folderWith({ "My Games/Data/": "" });
    expect(deploy(home, "My", "Games")).toMatchObject({ status: 0, stdout: expect.stringContaining("Manage Modules") });
    expect(readFileSync(join(inside(home, "My Games"), "a.js"), "utf8")).toContain("fresh");
  });

  test("says in one line that there is no folder, and creates none", () => {
    const home = folderWith();
    expect(deploy(home)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^No Foundry .*npm run deploy -- .*\n$/),
    });
    expect(readdirSync(home)).toEqual([]);
  });
});
