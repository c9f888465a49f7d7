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

/** Puts words in place of the names in index.html: as a `data-say` element's text, a label or a placeholder. */
export function fillInWords() {
  const said = (/** @type {string | null} */ name) => say(/** @type {Name} */ (name));
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = said(element.textContent);
    element.removeAttribute("data-say");
  }
  for (const [from, to] of Object.entries({ "data-label": "aria-label", "data-placeholder": "placeholder" })) {
    for (const element of document.querySelectorAll(`[${from}]`))
      element.setAttribute(to, said(element.getAttribute(from)));
  }
}
