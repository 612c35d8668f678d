/**
 * Make an element's contents match new markup, changing as little as possible. Nodes that stay keep
 * their focus, caret and scroll position, and tokens with a `data-key` slide.
 * @param {Element} root
 * @param {string} html
 */
export function patch(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = document.activeElement;
  const hadFocus = root.contains(focused);
  patchChildren(root, template.content);
  if (hadFocus && !root.contains(document.activeElement)) {
    /** @type {HTMLElement} */ (focused?.isConnected ? focused : root).focus({ preventScroll: true });
  }
}

/**
 * Put every field back to what the markup says, except for a form's, and text that is being typed or was refused.
 * @param {Element} root
 */
export function settleFields(root) {
  for (const field of root.querySelectorAll("[data-action]:is(input, textarea, select)")) {
    const typed = field.matches("[aria-invalid]") || field === document.activeElement;
    if (field instanceof HTMLSelectElement || !typed) showDefault(field);
  }
}

/** @param {Element} field */
export function showDefault(field) {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = Math.max(0, [...field.options].findIndex((o) => o.defaultSelected));
  } else if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    if (field.type !== "file" && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const key = node.getAttribute("data-key") ?? node.getAttribute("data-action") ?? "";
  return `${node.nodeName} ${key} ${node.getAttribute("name") ?? ""}`;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function patchChildren(old, fresh) {
  const spare = Map.groupBy(old.childNodes, identity);
  const wanted = [...fresh.childNodes].map((node) => {
    const match = spare.get(identity(node))?.shift();
    if (match) patchNode(match, node);
    return match ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let cursor = old.firstChild;
  for (const node of wanted) {
    if (node === cursor) cursor = node.nextSibling;
    else old.insertBefore(node, cursor);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function patchNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  // Only the reader opens and closes a <details>.
  const kept = old.matches("details") ? "open" : "";
  for (const { name } of [...old.attributes]) {
    if (name !== kept && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== kept && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
  if (old.matches("form :is(input, textarea, select):not(:focus)")) showDefault(old);
}
