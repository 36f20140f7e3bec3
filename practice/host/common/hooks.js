let nextId = 1;

function invoke(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    Hooks.onError("Hooks.#call", error, {
      msg: `Error thrown in hooked function for hook '${entry.hook}'`,
      log: "error",
    });
  }
}

/** Dispatch is synchronous and in registration order. A listener that throws is logged and the rest still run. */
export class Hooks {
  static events = {};

  static on(hook, fn, { once = false } = {}) {
    (Hooks.events[hook] ??= []).push({ hook, id: nextId, fn, once });
    return nextId++;
  }

  static once(hook, fn) {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook, listener) {
    Hooks.events[hook]?.findSplice((entry) => entry.id === listener || entry.fn === listener);
  }

  static call(hook, ...args) {
    return [...(Hooks.events[hook] ?? [])].every((entry) => invoke(entry, args) !== false);
  }

  static callAll(hook, ...args) {
    for (const entry of [...(Hooks.events[hook] ?? [])]) invoke(entry, args);
    return true;
  }

  static onError(location, error, { msg = "", notify = null, log = null, ...data } = {}) {
    if (log) console[log](msg || location, error);
    if (notify) ui.notifications[notify](msg || error.message, { console: false });
    Hooks.callAll("error", location, error, data);
  }
}
