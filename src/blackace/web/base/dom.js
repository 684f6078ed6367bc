// Building the page from nodes, so that text is never read as markup.

/** @typedef {Node | string | null | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | ((event: any) => void)>} Attributes */

/**
 * An element. A function listens for the event that it is named after. A boolean is spelled out
 * for `aria-*`, and elsewhere says whether the attribute is there.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] A string is the class.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (typeof value === "function") node.addEventListener(name.replace(/^on/, ""), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      if (value) node.setAttribute(name, "");
    } else if (value !== null) node.setAttribute(name, String(value));
  }
  fill(node, children);
  return node;
}

/**
 * @param {string} name The `data-test` name, by which focus also finds it after a redraw.
 * @param {string} className
 * @param {(event: MouseEvent) => void} onclick
 * @param {...Child} children
 */
export function button(name, className, onclick, ...children) {
  return el(
    "button",
    { type: "button", class: className, "data-test": name, onclick },
    ...children
  );
}

/** @param {Element} node @param {Child[]} children */
export function fill(node, children) {
  node.textContent = "";
  for (const child of children) if (child) node.append(child);
}

/** @param {...(string | false | null)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** One of the layers in index.html. @param {string} id */
export function layer(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refill `node` only if `facts` changed, so that an update from the server neither restarts an
 * animation nor pulls a button from under a finger.
 * @param {Element} node
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function redraw(node, facts, draw) {
  const key = JSON.stringify([document.documentElement.lang, facts]);
  if (drawnFrom.get(node) === key) return false;
  drawnFrom.set(node, key);
  const active = document.activeElement;
  const focused = active && node.contains(active) && active.getAttribute("data-test");
  fill(node, draw());
  const successor = focused && node.querySelector(`[data-test="${focused}"]`);
  if (successor instanceof HTMLElement) successor.focus();
  return true;
}

/** @param {HTMLElement} screen @param {string} name */
export function showScreen(screen, name) {
  fill(layer("app"), [screen]);
  document.body.dataset.screen = name;
}
