// The choices that hold for every part of the page.

import { make } from "./dom.js";
import { keep, recall } from "./storage.js";
import { say } from "./words.js";

const LABELS = { odds: say("ShowOdds"), nudges: say("NoSpoilers") };

export const settings = { odds: recall("odds") === true, nudges: recall("nudges") === true };

const changes = new EventTarget();

/** @param {(name: string) => unknown} action Gets the name of the setting that has changed. */
export function onSetting(action) {
  for (const name of Object.keys(settings)) changes.addEventListener(name, () => action(name));
}

/** A new pair of checkboxes for the settings. All such pairs stay in step. */
export function settingBoxes() {
  return /** @type {const} */ (["odds", "nudges"]).map((name) => {
    const box = make("input", { type: "checkbox" });
    const show = () => {
      box.checked = settings[name];
      box.disabled = name === "odds" && settings.nudges;
    };
    box.addEventListener("change", () => {
      settings[name] = box.checked;
      keep(name, box.checked);
      changes.dispatchEvent(new Event(name));
    });
    onSetting(show);
    show();
    return make("label", {}, box, LABELS[name]);
  });
}
