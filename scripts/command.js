import { realpathSync } from "node:fs";

/** A mistake that the user can mend, as opposed to a fault of the script. */
export class Problem extends Error {}

/** Runs `main` when its file is the one that Node was started with. Prints what it returns, or the problem. */
export async function runAsCommand(meta, main) {
  if (!process.argv[1] || realpathSync(process.argv[1]) !== meta.filename) return;
  try {
    console.log(await main(process.argv.slice(2)));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
