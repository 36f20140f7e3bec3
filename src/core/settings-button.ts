import { attempt } from "./refusal";

/** The `type` of a settings menu that only does some work: Foundry wants an application, and this one draws nothing. */
export const settingsButton = (work: () => unknown) =>
  class SettingsButton extends foundry.applications.api.ApplicationV2 {
    override async render() {
      await attempt(work);
      return this;
    }
  };
