/** Foundry draws a changed card from nothing. What this user has folded or unfolded on it stays so, by message and `data-fold`. */
const chosen = new Map<string, boolean>();

export function keepFolds(content: HTMLElement, id: string) {
  for (const fold of content.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    const key = `${id} ${fold.dataset.fold}`;
    fold.open = chosen.get(key) ?? fold.open;
    fold.firstElementChild?.addEventListener("click", () => chosen.set(key, !fold.open));
  }
}
