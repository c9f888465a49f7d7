// Building and finding elements. Strings only ever become text nodes, so nothing that a user gives can become markup.

import { icon } from "./icons.js";

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children, leaving out the empty ones.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * A button that the engine's answer will take away. Until then, pressing it again must not act on what comes next.
 * @type {typeof button}
 */
export function singleUseButton(label, action, attributes) {
  const element = button(label, () => {}, attributes);
  element.addEventListener("click", action, { once: true });
  return element;
}

/** @type {(name: Parameters<typeof icon>[0], ...parts: Parameters<typeof button>) => HTMLButtonElement} */
export function iconButton(name, label, action, attributes) {
  const element = button("", action, { class: "icon", "aria-label": label, title: label, ...attributes });
  element.append(icon(name));
  return element;
}

/** @param {Child[]} children Gives nothing if they are all empty. */
export const row = (...children) => children.some(Boolean) && make("div", { class: "row" }, ...children);

/**
 * Whether a key or a paste is meant for a box, a menu or a dialog.
 * @param {Event} event
 */
export const isTyping = ({ target }) =>
  target instanceof Element && target.matches("input[type=number], textarea, select, dialog *");

/** @type {(...parts: Parameters<typeof button>) => HTMLLIElement} A quiet button as an item of a list. */
export const listedButton = (label, action, attributes) =>
  make("li", {}, button(label, action, { class: "quiet", ...attributes }));

/**
 * @param {string[]} texts
 * @param {string} [kind] a class
 */
export function paragraphs(texts, kind = "") {
  return texts.map((text) => make("p", { class: kind }, text));
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`index.html has no ${kind.name} #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => action());
}

/**
 * Makes a button one that stays pressed until it is pressed again.
 * @param {string} id
 * @param {(isPressed: boolean) => unknown} action
 */
export function onToggle(id, action) {
  onClick(id, () => {
    const isPressed = byId(id).ariaPressed !== "true";
    byId(id).ariaPressed = String(isPressed);
    action(isPressed);
  });
}

/**
 * Shows a dialog, and gives the value of the button that closed it: empty if it was cancelled.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>}
 */
export function converse(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/** @param {HTMLCanvasElement} canvas */
export function pen(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the canvas cannot be drawn on");
  return context;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Blob}
 */
export function toPng(canvas) {
  // `toBlob` and `convertToBlob` wait up to a second for the page to be idle, which is too long to follow a game.
  const text = atob(canvas.toDataURL().replace(/^[^,]*,/, ""));
  return new Blob([new Uint8Array(text.length).map((_, index) => text.charCodeAt(index))], { type: "image/png" });
}
