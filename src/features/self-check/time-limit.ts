import { say } from "../../core/wording";

export class Overdue extends Error {}

/** Rejects if the work takes longer. The work itself cannot be stopped. */
export function within<T>(seconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Overdue(say("SelfCheck.Overdue", { seconds }))), seconds * 1000);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
