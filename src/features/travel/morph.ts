/**
 * Makes an element look like a fresh drawing of it, in place. Replacing it instead would lose the caret, an open list,
 * and the click that ends an edit.
 */
export function morph(old: Element, fresh: Element) {
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const { value, checked } = fresh as HTMLInputElement;
  morphChildren(old, fresh);
  if (!old.matches("input, select")) return;
  const field = old as HTMLInputElement;
  if (field.type === "checkbox" || field.type === "radio") field.checked = checked;
  else if (field !== field.ownerDocument.activeElement) field.value = value;
}

export function morphChildren(old: Element, fresh: Element) {
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  for (const [index, node] of freshes.entries()) {
    const known = olds[index];
    if (!known) old.append(node);
    else if (known.nodeName !== node.nodeName) known.replaceWith(node);
    else if (known.nodeType === known.ELEMENT_NODE) morph(known as Element, node as Element);
    else if (known.nodeValue !== node.nodeValue) known.nodeValue = node.nodeValue;
  }
  for (const extra of olds.slice(freshes.length)) extra.remove();
}
