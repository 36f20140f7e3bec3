export function registerCamp(): void {
  return;
}

export const campApi = {};
