export class KeyboardManager {
  static MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };
  static MODIFIER_CODES = {
    Alt: ["AltLeft", "AltRight"],
    Control: ["ControlLeft", "ControlRight", "MetaLeft", "MetaRight"],
    Meta: ["MetaLeft", "MetaRight"],
    Shift: ["ShiftLeft", "ShiftRight"],
  };
  downKeys = new Set();

  /** While this holds, keys go to the page. Otherwise core takes Tab, Space and the arrows for the canvas. */
  get hasFocus() {
    const focused = document.activeElement;
    const marked = focused?.dataset.keyboardFocus;
    if (marked !== undefined) return marked !== "false";
    return Boolean(focused?.matches("input, select, textarea, form button"));
  }

  isModifierActive(modifier) {
    return KeyboardManager.MODIFIER_CODES[modifier].some((code) => this.downKeys.has(code));
  }
}

/** `game.keybindings`, with every action on its default keys. */
export class ClientKeybindings {
  actions = new Map();
  bindings;

  register(namespace, action, data) {
    if (this.bindings) throw new Error("You cannot register a Keybinding after the init hook");
    this.actions.set(`${namespace}.${action}`, { editable: [], uneditable: [], precedence: 1, ...data, namespace });
  }

  initialize() {
    const keysOf = ({ uneditable, editable }) => [...uneditable, ...editable].map((key) => ({ modifiers: [], ...key }));
    this.bindings = new Map([...this.actions].map(([id, action]) => [id, keysOf(action)]));
    document.addEventListener("keydown", (event) => this.#handle(event, false));
    document.addEventListener("keyup", (event) => this.#handle(event, true));
  }

  get(namespace, action) {
    const keys = this.bindings.get(`${namespace}.${action}`);
    if (!keys) throw new Error("This is not a registered keybind action");
    return keys;
  }

  async set(namespace, action, keys) {
    this.get(namespace, action);
    this.bindings.set(
      `${namespace}.${action}`,
      keys.map((key) => ({ modifiers: [], ...key })),
    );
  }

  /** The first action that returns true consumes the key. */
  #handle(event, up) {
    game.keyboard.downKeys[up ? "delete" : "add"](event.code);
    if (game.keyboard.hasFocus) return;
    const held = { Shift: event.shiftKey, Control: event.ctrlKey || event.metaKey, Alt: event.altKey };
    const modifiers = Object.keys(held).filter((name) => held[name]);
    const context = {
      event,
      key: event.code,
      up,
      modifiers,
      isShift: held.Shift,
      isControl: held.Control,
      isAlt: held.Alt,
    };
    const pressed = (binding) => binding.key === event.code && new Set(binding.modifiers).equals(new Set(modifiers));
    for (const [id, action] of [...this.actions].sort(([, a], [, b]) => a.precedence - b.precedence)) {
      if ((action.restricted && !game.user.isGM) || !this.bindings.get(id).some(pressed)) continue;
      if (action[up ? "onUp" : "onDown"]?.({ ...context, action: id })) return event.preventDefault();
    }
  }
}
