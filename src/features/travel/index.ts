export function registerTravel(): void {
  return;
}

export const travelApi = {};
