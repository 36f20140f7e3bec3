import { cleanHTML, escapeHTML } from "../common/helpers.js";

/** `ui.notifications`. Each is kept in `shown`, and announced to the page as a "notification" event on the document. */
export class Notifications {
  shown = [];

  /** Core treats the message as HTML, and by default escapes only what `format` puts into it. */
  notify(message, type = "info", { localize = false, format, escape = true, console: log = true } = {}) {
    const isError = typeof message === "object" && message !== null && "stack" in message;
    if (isError && log) console.error(message);
    let text = isError ? message.message : String(message);
    if (format) {
      const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
      text = game.i18n.format(text, Object.fromEntries(values));
    } else if (localize) text = game.i18n.localize(text);
    const holder = document.createElement("div");
    holder.innerHTML = cleanHTML(text);
    const notification = { type, message: holder.textContent };
    Object.defineProperty(notification, "element", { value: holder });
    this.shown.push(notification);
    document.dispatchEvent(new CustomEvent("notification", { detail: notification }));
    return notification;
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }

  success(message, options) {
    return this.notify(message, "success", options);
  }

  warn(message, options) {
    return this.notify(message, "warning", options);
  }

  error(message, options) {
    return this.notify(message, "error", options);
  }
}
