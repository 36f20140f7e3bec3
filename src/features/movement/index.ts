export function registerMovement(): void {
  return;
}

export const movementApi = {};

export const movementRules = {};
