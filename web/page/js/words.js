// The page's own words. They are written in locales/, and web/generated/catalogue.js holds them as the engine says them.

import { CATALOGUE } from "./catalogue.js";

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
