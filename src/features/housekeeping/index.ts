import { ID } from "../../adapter/module";
import { onWriter } from "../../core/writer";
import { briefGm, briefOnOverlaps } from "./briefing";
import { registerCleanup } from "./cleanup";

export function registerHousekeeping() {
  registerCleanup();
  Hooks.on("gritAndGrapple.writerReady", () => onWriter(briefGm));
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if (![ID, "core", "dnd5e"].some((owner) => key.startsWith(`${owner}.`))) onWriter(briefOnOverlaps);
    });
  }
}
