/** Nothing of ours reads `game` before its `init` hook, nor a world collection before `setup`. */
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}

export {};
