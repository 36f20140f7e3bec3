export function registerRest(): void {
  return;
}
