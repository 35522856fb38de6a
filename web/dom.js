// Builds elements, and brings those on the page up to date. A string only ever becomes a text node.
import { words } from "./words.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {(event: any) => unknown} Handler */
/** @typedef {Record<string, string | number | boolean | undefined | Handler>} Props */

const HANDLERS = ["onclick", "onchange", "onsubmit", "onkeydown"];

/** Translates a text of the catalogues, and fills in its blanks.
 * @param {string} english @param {(string | number)[]} values */
export function _(english, ...values) {
  let next = 0;
  return (words[english] || english).replace(/%(?:(\d)\$)?[sd]/g, (_blank, place) =>
    String(values[place ? place - 1 : next++]),
  );
}

/** @param {string} selector as "button.primary" @param {Props} props
 * @param {(Child | Child[])[]} children */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const element = /^(svg|use|path)$/.test(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (name[0] === ".") element.classList.toggle(name.slice(1), Boolean(value));
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** @param {Node} node */
const identity = (node) =>
  node instanceof Element
    ? `${node.tagName} ${node.getAttribute("data-key") || node.classList[0]}`
    : "";

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  const selected = fresh instanceof HTMLSelectElement ? fresh.selectedIndex : 0;
  morph(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement && old.selectedIndex !== selected)
    old.selectedIndex = selected;
}

/** Gives `parent` these children. One that it has already stays, with its focus and what was typed.
 * @param {Element} parent @param {Child[]} children */
export function morph(parent, children) {
  const spare = [...parent.childNodes];
  const wanted = children.filter(Boolean).map((child) => {
    const fresh = child instanceof Node ? child : document.createTextNode(String(child));
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    if (index < 0) return fresh;
    update(spare[index], fresh);
    return spare.splice(index, 1)[0];
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node)
      parent.insertBefore(node, parent.childNodes[index] || null);
  });
}

/** One of the drawings in index.html.
 * @param {string} id */
export const picture = (id, kind = "picture") =>
  h(`svg.${kind}`, { "aria-hidden": "true" }, h("use", { href: `#${id}` }));

/** @param {Child | Child[]} label @param {() => unknown} onclick */
export const button = (label, onclick, kind = "") =>
  h(`button.${kind}`, { type: "button", onclick }, label);

/** @param {string} id @param {string} label @param {() => unknown} onclick */
export const iconButton = (id, label, onclick) =>
  h(`button.icon`, { type: "button", "data-key": id, "aria-label": label, onclick }, picture(id));

/** A form of one field, named "text". `submit` is also given the value of the button that was used.
 * @param {(text: string, verb: string, form: HTMLFormElement) => unknown} submit
 * @param {(Child | Child[])[]} children */
export function form(submit, ...children) {
  const onsubmit = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const verb = event.submitter?.getAttribute("value") || "";
    submit(event.target.text.value.trim(), verb, event.target);
  };
  return h("form", { onsubmit }, ...children);
}

/** @param {Props} props @param {number} bytes the most that the protocol takes */
export function field(props, bytes = Infinity) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.setCustomValidity(new Blob([target.value]).size > bytes ? _("That is too long.") : "");
  return h("input", { name: "text", required: true, autocomplete: "off", oninput, ...props });
}

/** A signed number, green or red.
 * @param {number} value */
export const points = (value) =>
  h(
    "b.points",
    { ".gain": value > 0, ".loss": value < 0 },
    `${value > 0 ? "+" : ""}${value}`.replace("-", "−"),
  );

/** @param {string} text is read out by a screen reader */
export function announce(text) {
  const log = /** @type {Element} */ (document.getElementById("news"));
  log.append(h("p", {}, text));
  if (log.children.length > 20) log.children[0].remove();
}
