import { ApplicationV2 } from "./application.js";
import { element } from "./inputs.js";

/** A document's window. It has a title and the header's controls, and edits nothing. */
export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["sheet"] };

  get document() {
    return this.options.document;
  }

  get title() {
    return this.document.name;
  }

  _canRender({ force }) {
    if (!force || this.document.testUserPermission(game.user, "LIMITED")) return true;
    ui.notifications.warn(`You do not have permission to view this ${this.document.documentName}.`);
    return false;
  }

  async _renderHTML() {
    return "";
  }

  _replaceHTML(html, content) {
    content.innerHTML = html;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document;
  }
}

/** Shows one page: the one that `render({ pageId })` last named, or else the first. */
export class JournalEntrySheet extends DocumentSheetV2 {
  pageId;

  async _renderHTML(context, { pageId = this.pageId }) {
    const { pages } = this.document;
    const page = pageId ? pages.get(pageId, { strict: true }) : pages.contents[0];
    this.pageId = page?.id;
    if (!page) return "";
    const text = await CONFIG.ux.TextEditor.enrichHTML(page.text.content, { relativeTo: page });
    return element("h2", {}, page.name).outerHTML + text;
  }
}

export const SHEETS = { Actor: ActorSheetV2, JournalEntry: JournalEntrySheet };
