export function registerExhaustion(): void {
  return;
}

export const exhaustionApi = {};
