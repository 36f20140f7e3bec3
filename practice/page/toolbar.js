/** Above the map: the scene controls' tools, and the clock. */
import { button, element, icon, row, show } from "./page.js";

const ADVANCES = { "+10 min": 600, "+1 h": 3600, "+8 h": 8 * 3600 };
const DAY = 24 * 3600;

function toolButton(tool) {
  const use = (event) => {
    ui.controls._useTool(tool, event);
    drawToolbar();
  };
  const label = [icon(tool.icon), game.i18n.localize(tool.title)];
  return button(label, use, { "data-tool": tool.name, "aria-pressed": tool.toggle ? String(tool.active) : null });
}

function clock() {
  const { worldTime, components } = game.time;
  const time = [components.hour, components.minute].map((part) => String(part).padStart(2, "0")).join(":");
  const advances = Object.entries(ADVANCES).map(([label, seconds]) => button(label, () => game.time.advance(seconds)));
  const reading = element("strong", { id: "clock" }, `Day ${Math.floor(worldTime / DAY) + 1}, ${time}`);
  return row(icon("fa-regular fa-clock"), reading, ...(game.user.isGM ? advances : []));
}

export function drawToolbar() {
  show(document.getElementById("toolbar"), row(...ui.controls._visibleTools().map(toolButton)), clock());
}
