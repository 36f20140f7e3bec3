/** The module's own hooks are `gritAndGrapple.<name>`. Each is declared beside the code that fires it. */

interface AnyHooks {
  on(name: string, listener: () => void): number;
  off(name: string, id: number): void;
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): unknown;
}

const hooks = () => Hooks as unknown as AnyHooks;

export const announce = (name: string, ...args: unknown[]) => void hooks().callAll(`gritAndGrapple.${name}`, ...args);

/** Fires a `pre` hook. False when a listener cancelled. */
export const hooksAllow = (name: string, ...args: unknown[]) => hooks().call(`gritAndGrapple.${name}`, ...args);

/** Waits for writes that dnd5e or another module starts without awaiting. Tests again at each hook; false on timeout. */
export function until(test: () => boolean, hookNames: string[], milliseconds = 5000): Promise<boolean> {
  if (test()) return Promise.resolve(true);
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      for (const [name, id] of listeners) hooks().off(name, id);
      resolve(test());
    };
    const timer = setTimeout(finish, milliseconds);
    const check = () => {
      if (test()) finish();
    };
    const listeners = hookNames.map((name) => [name, hooks().on(name, check)] as const);
  });
}

export const EFFECT_HOOKS = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the writer, before the module's data is removed. The tasks run in its queue. */
      "gritAndGrapple.cleanup": (tasks: (() => Promise<unknown>)[]) => void;
    }
  }
}
