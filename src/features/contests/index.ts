export function registerContests(): void {
  return;
}

export const contestsApi = {};
