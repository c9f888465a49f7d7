// The choices that hold for every part of the page.

import { make } from "./dom.js";
import { keep, recall } from "./storage.js";
import { say } from "./words.js";

const LABELS = { odds: say("ShowOdds"), nudges: say("NoSpoilers"), clicks: say("FewestClicks") };

export const settings = {
  odds: recall("odds") === true,
  nudges: recall("nudges") === true,
  clicks: recall("clicks") === true,
};

export const goal = () => (settings.clicks ? "clicks" : "win");

const changes = new EventTarget();

/** @param {(name: string) => unknown} action Gets the name of the setting that has changed. */
export function onSetting(action) {
  for (const name of Object.keys(settings)) changes.addEventListener(name, () => action(name));
}

/** A new set of checkboxes for the settings. All such sets stay in step. */
export function settingBoxes(names = /** @type {(keyof typeof settings)[]} */ (["odds", "nudges", "clicks"])) {
  return names.map((name) => {
    const box = make("input", { type: "checkbox" });
    const show = () => {
      box.checked = settings[name];
      box.disabled = name !== "nudges" && settings.nudges;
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
