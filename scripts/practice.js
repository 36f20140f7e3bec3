/** `npm start`: serves the practice table to this computer only. `npm start -- 8080` picks another port. */
import { servePractice } from "../practice/serve.js";
import { Problem, runAsCommand } from "./command.js";

const DEFAULT_PORT = 30100;

await runAsCommand(import.meta, async ([given = String(DEFAULT_PORT)]) => {
  const port = /^\s*\d+\s*$/.test(given) ? Number(given) : NaN;
  if (!(port >= 1 && port <= 65535)) throw new Problem(`"${given}" is not a port. Give a number from 1 to 65535.`);
  try {
    const { url } = await servePractice(port);
    return `The practice table is at ${url}\nIt is a stand-in, not Foundry. Press Ctrl+C to stop it.`;
  } catch (error) {
    const cause = { EADDRINUSE: "is already in use", EACCES: "is not open to this user" }[error.code];
    if (!cause) throw error;
    const other = port === DEFAULT_PORT ? port + 1 : DEFAULT_PORT;
    throw new Problem(`Port ${port} ${cause}. Pick another, for example: npm start -- ${other}`);
  }
});
