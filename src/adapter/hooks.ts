/** The module's own hooks are `gritAndGrapple.<name>`. Each is declared beside the code that fires it. */

type OwnName<Name> = Name extends `gritAndGrapple.${infer Own}` ? Own : never;
type OwnHook = OwnName<Hooks.HookName>;
type PreHook = Extract<OwnHook, `pre${string}`>;
type ArgumentsOf<Name extends OwnHook> = Hooks.HookParameters<`gritAndGrapple.${Name}`>;

export function announce<Name extends Exclude<OwnHook, PreHook>>(name: Name, ...args: ArgumentsOf<Name>) {
  Hooks.callAll<`gritAndGrapple.${Name}`>(`gritAndGrapple.${name}`, ...args);
}

/** Fires a `pre` hook. False when a listener cancelled. */
export const hooksAllow = <Name extends PreHook>(name: Name, ...args: ArgumentsOf<Name>) =>
  Hooks.call<`gritAndGrapple.${Name}`>(`gritAndGrapple.${name}`, ...args);

/** Waits for writes that dnd5e or another module starts without awaiting. Tests again at each hook; false on timeout. */
export function until(
  test: () => boolean,
  hookNames: readonly Hooks.HookName[],
  milliseconds = 5000,
): Promise<boolean> {
  if (test()) return Promise.resolve(true);
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      for (const [name, id] of listeners) Hooks.off(name, id);
      resolve(test());
    };
    const timer = setTimeout(finish, milliseconds);
    const check = () => {
      if (test()) finish();
    };
    const listeners = hookNames.map((name) => [name, Hooks.on(name, check)] as const);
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
