export function registerHousekeeping(): void {
  return;
}
