import { spawnSync } from "node:child_process";
import { get } from "node:http";
import { afterAll, beforeAll, expect, it } from "vitest";
import { servePractice } from "../../practice/serve.js";
import { ROOT } from "../support/packages.js";

let server;
beforeAll(async () => (server = await servePractice(0)));
afterAll(() => server.close());

const start = (port) => spawnSync(process.execPath, ["scripts/practice.js", port], { cwd: ROOT, encoding: "utf8" });

/** The path goes as it is written, which `fetch` would not allow. */
const statusOf = (path) =>
  new Promise((resolve) => get(server.url, { path }, (reply) => resolve(reply.resume().statusCode)));

it("serves the page and its icons to this computer", async () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect([await statusOf("/"), await statusOf("/icons/svg/prone.svg")]).toEqual([200, 200]);
  expect(await statusOf("/modules/grit-and-grapple/icons/hourglass.svg")).toBe(200);
});

it.each(["/package.json", "/practice/../package.json", "/practice/..%2fpackage.json", "/practice/"])(
  "has no %s",
  async (path) => {
    expect(await statusOf(path)).toBe(404);
  },
);

it("says when the port is taken, and how to pick another", () => {
  const { port } = new URL(server.url);
  const { status, stderr } = start(port);
  expect([status, stderr]).toEqual([
    1,
    `Port ${port} is already in use. Pick another, for example: npm start -- 30100\n`,
  ]);
});

it.each(["http", "0", "70000"])("refuses %s as a port", (port) => {
  expect(start(port)).toMatchObject({ status: 1, stderr: expect.stringContaining(`"${port}" is not a port`) });
});
