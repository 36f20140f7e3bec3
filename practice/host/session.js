/** What this realm's client was booted with, plus its `connection` to the server. Filled in by `boot`. */
export const session = { generation: 14, documentsReady: false };

export function unimplemented(what) {
  throw new Error(`The stand-in host does not implement ${what}.`);
}
