export function registerConditions(): void {
  return;
}
