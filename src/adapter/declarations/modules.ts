/** What other modules add to `game`. Their settings and flags are declared with ours, and their hooks where we listen. */

declare global {
  interface ReadyGame {
    /** Dice So Nice. */
    dice3d?: { show(data: object, user: User, synchronize: boolean): Promise<unknown> };
  }
}

export {};
