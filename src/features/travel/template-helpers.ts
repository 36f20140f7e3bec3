import { listOf } from "../../core/wording";

export function registerTemplateHelpers() {
  Handlebars.registerHelper({ gritList: (items: string[]) => listOf(items) });
}
