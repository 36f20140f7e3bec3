export function registerGear(): void {
  return;
}

export const gearApi = {};

export const gearRules = {};
