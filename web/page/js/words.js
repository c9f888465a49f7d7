// The page's own words. They are written in locales/, and web/generated/words holds them as the engine says them.

import { keep, recall } from "./storage.js";
import ENGLISH from "./words/en.js";
import LANGUAGES from "./words/languages.js";

const asked = [recall("language"), ...navigator.languages].map((tag) => String(tag).split("-")[0] ?? "");
const wanted = asked.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
/** @type {typeof ENGLISH} */
const CATALOGUE = await import(`./words/${wanted}.js`).then(
  (words) => words.default,
  () => ENGLISH,
);

export const LANGUAGE = CATALOGUE === ENGLISH ? "en" : wanted;

/**
 * The address and the browser hold all that the page shows, so another language only takes a reload.
 * @param {HTMLSelectElement} menu
 */
export function offerLanguages(menu) {
  document.documentElement.lang = LANGUAGE;
  menu.append(...Object.entries(LANGUAGES).map(([code, name]) => new Option(name, code, false, code === LANGUAGE)));
  for (const option of menu.options) option.lang = option.value;
  menu.addEventListener("change", () => {
    keep("language", menu.value);
    location.reload();
  });
}

/** @typedef {keyof typeof CATALOGUE} Name */

/**
 * @param {Name} name
 * @param {Record<string, string | number>} [values] For the entry's variables.
 */
export function say(name, values = {}) {
  return CATALOGUE[name].replace(/\{\$(\w+)\}/g, (_, variable) => String(values[variable]));
}

/** Puts words in place of the names in index.html: as a `data-say` element's text, or as an attribute. */
export function fillInWords() {
  const said = (/** @type {string | null} */ name) => say(/** @type {Name} */ (name));
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = said(element.textContent);
    element.removeAttribute("data-say");
  }
  const attributes = { "data-label": "aria-label", "data-placeholder": "placeholder", "data-alt": "alt" };
  for (const [from, to] of Object.entries(attributes)) {
    for (const element of document.querySelectorAll(`[${from}]`))
      element.setAttribute(to, said(element.getAttribute(from)));
  }
}
