import { watchLatest } from "../../adapter/journey";

export function registerTravel(): void {
  watchLatest();
}

export const travelApi = {};
