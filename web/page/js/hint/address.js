// The position in the address, so that a link shares it. The entry in the history also holds the draft itself.

/** @import { EditView } from "../engine/types.js" */

const PREFIX = "#board=";

/** @param {EditView} view */
export const hashOf = (view) => PREFIX + encodeURIComponent(view.address);

/**
 * The text in a link to the page, wherever that is hosted, if it has one.
 * @param {string} link
 */
export function linkedText(link) {
  const hash = /^[^#\s]*(#\S*)$/.exec(link.trim())?.[1];
  if (!hash?.startsWith(PREFIX)) return null;
  // Unlike `decodeURIComponent`, this takes a % that stands for itself.
  return new URLSearchParams(`=${hash.slice(PREFIX.length).replace(/[+&]/g, encodeURIComponent)}`).get("");
}

/** @returns {EditView["draft"] | null} */
export const addressedDraft = () => history.state?.draft ?? null;

/**
 * @param {EditView} view
 * @param {"pushState" | "replaceState"} how
 */
export function record(view, how) {
  try {
    history[how]({ draft: view.draft }, "", hashOf(view));
  } catch {
    // A browser refuses many changes in a row. The next that it takes brings the address up to date.
  }
}
