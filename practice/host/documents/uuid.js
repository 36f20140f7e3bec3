function redirect(uuid) {
  const redirects = CONFIG.compendium.uuidRedirects;
  const prefix =
    uuid.startsWith("Compendium.") && Object.keys(redirects).find((from) => `${uuid}.`.startsWith(`${from}.`));
  return prefix ? redirects[prefix] + uuid.slice(prefix.length) : uuid;
}

/** ".id" is a sibling of `relative`; ".Type.id" is a child of it or of its nearest ancestor that holds that type. */
function absolute(uuid, relative) {
  const parts = uuid.split(".").filter(Boolean);
  if (parts.length % 2) return [...relative.uuid.split(".").slice(0, -1), ...parts].join(".");
  let holder = relative;
  while (holder.parent && !holder.constructor.getCollectionName?.(parts[0]) && !holder.system?.activities)
    holder = holder.parent;
  return [holder.uuid, ...parts].join(".");
}

export function parseUuid(uuid, { relative } = {}) {
  if (typeof uuid !== "string" || !uuid) return null;
  uuid = redirect(uuid.startsWith(".") && relative ? absolute(uuid, relative) : uuid);
  const parts = uuid.split(".");
  let collection = game.collections.get(parts[0]);
  if (parts[0] === "Compendium") {
    collection = game.packs.get(parts.splice(0, 3).slice(1).join("."));
    if (parts.length % 2) parts.unshift(collection?.documentName);
    if (collection) uuid = `Compendium.${collection.collection}.${parts.join(".")}`;
  }
  const [documentType, documentId, ...embedded] = parts;
  const primary = embedded.length ? { primaryType: documentType, primaryId: documentId } : {};
  return { uuid, collection, documentType, documentId, embedded, ...primary, type: parts.at(-2), id: parts.at(-1) };
}

function descend(document, [type, id, ...rest]) {
  if (!document || !type) return document ?? null;
  const isTokenActor = document.documentName === "Token" && type === "Actor";
  return descend(isTokenActor ? document.actor : document.getEmbeddedDocument(type, id), rest);
}

export async function fromUuid(uuid, options) {
  const { collection, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  return descend(
    collection.getDocument ? await collection.getDocument(documentId) : collection.get(documentId),
    embedded,
  );
}

/** For a compendium document that is not loaded, this gives its index entry. */
export function fromUuidSync(uuid, { strict = true, ...options } = {}) {
  const { collection, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  if (collection.has(documentId) || !collection.getDocument) return descend(collection.get(documentId), embedded);
  if (embedded.length && strict)
    throw new Error(
      `fromUuidSync was invoked on UUID '${uuid}' which references an Embedded Document and cannot be retrieved synchronously.`,
    );
  const entry = embedded.length ? undefined : collection.index.get(documentId);
  return entry ? Object.assign(entry, { pack: collection.collection }) : null;
}
