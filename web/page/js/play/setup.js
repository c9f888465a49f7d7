// The form that says what game comes next.

import { byId, find, input } from "../dom.js";
import { say } from "../words.js";

/** @import { GameView, PlayAction } from "../engine/types.js" */

const SIZES = /** @type {const} */ (["width", "height", "mines"]);
const menu = find("level", HTMLSelectElement);
const needs = find("needs", HTMLSelectElement);

/** @param {boolean} isKnown Until the engine has said what the rules are, a change to them would be lost. */
function offer(isKnown) {
  for (const control of [menu, needs, input("no-guess"), input("skip-routine")]) control.disabled = !isKnown;
}

/** @param {(choice: PlayAction & { kind: "choose" }) => unknown} choose */
export function startSetup(choose) {
  const form = find("setup", HTMLFormElement);
  offer(false);
  const send = (/** @type {boolean} */ starts) => {
    const size = (/** @type {string} */ name) => Math.abs(Math.round(input(`custom-${name}`).valueAsNumber)) || 0;
    const rules = {
      width: size("width"),
      height: size("height"),
      mines: size("mines"),
      no_guess: input("no-guess").checked,
      needs: /** @type {GameView["rules"]["needs"]} */ (needs.value || null),
      skips_routine: input("skip-routine").checked,
    };
    choose({ kind: "choose", rules, level: menu.value ? menu.selectedIndex : null, starts });
  };
  form.addEventListener("change", ({ target }) => {
    if (target === needs && needs.value) input("no-guess").checked = true;
    if (!input("no-guess").checked) needs.value = "";
    showCustom();
    if (form.checkValidity()) send(false);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(true);
  });
}

/** @param {GameView} game */
export function showSetup({ levels, level, rules }) {
  offer(true);
  menu.replaceChildren(...levels.map((name) => new Option(name)), new Option(say("CustomLevel"), ""));
  menu.selectedIndex = level ?? levels.length;
  if (level === null) for (const name of SIZES) input(`custom-${name}`).value = String(rules[name]);
  input("no-guess").checked = rules.no_guess;
  input("skip-routine").checked = rules.skips_routine;
  needs.value = rules.needs ?? "";
  showCustom();
}

function showCustom() {
  const isCustom = menu.length > 0 && !menu.value;
  byId("custom").hidden = !isCustom;
  for (const name of SIZES) input(`custom-${name}`).disabled = !isCustom;
}
