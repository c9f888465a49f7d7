// The ways in: paste, drop, the file picker, the camera, the samples and the text box. Several files get a pager.

import { byId, converse, find, input, isTyping, onClick } from "../dom.js";
import { say } from "../words.js";
import { asFolder, sample, samples, snapshot, textFile } from "./files.js";

/** @import { Given } from "./files.js" */

const box = find("text", HTMLTextAreaElement);

/**
 * @typedef {object} Receiver
 * @property {(files: Given[]) => boolean} takesAll Says whether it has taken them all at once.
 * @property {(file: Given, isSample: boolean) => unknown} take Otherwise it gets the one that is to be shown.
 */

/** @type {Receiver | undefined} */
let receiver;
/** @type {{ files: Given[], place: number }} What was given last, and which of it is shown. */
let batch = { files: [], place: 0 };

/**
 * Shows the first of some files.
 * @param {Given[]} files
 */
export async function give(files, place = 0) {
  const file = files[place];
  if (!file || receiver?.takesAll(files)) return;
  const turn = { files, place };
  batch = turn;
  byId("pager").hidden = files.length === 1;
  const name = file instanceof File ? file.name : "";
  byId("pager-place").textContent = say("FilePlace", { number: place + 1, count: files.length, name });
  byId("earlier-file").ariaDisabled = String(place === 0);
  byId("later-file").ariaDisabled = String(place + 1 === files.length);
  const copy = await snapshot(file);
  if (batch === turn) receiver?.take(copy, samples.has(file));
}

export const pickFiles = () => input("file").click();

/** @param {Receiver} taker Gets whatever the player gives. */
export function startIntake(taker) {
  receiver = taker;
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    document.body.classList.remove("dragging");
    take(event, event.dataTransfer);
  });
  for (const picker of [input("file"), input("photo")]) {
    picker.addEventListener("change", () => {
      give([...(picker.files ?? [])]);
      picker.value = "";
    });
  }

  const ways = {
    pick: pickFiles,
    photo: () => input("photo").click(),
    type: () => askForText(),
    screenshot: async () => give([await sample("screenshot.png")]),
    game: async () => give([await sample("game.json")]),
  };
  for (const [way, action] of Object.entries(ways)) {
    for (const button of document.querySelectorAll(`[data-way=${way}]`)) button.addEventListener("click", action);
  }
  onClick("earlier-file", () => give(batch.files, batch.place - 1));
  onClick("later-file", () => give(batch.files, batch.place + 1));
  onClick("close-pager", () => byId("pager").toggleAttribute("hidden", true));
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function take(event, data) {
  const text = data?.getData("text/plain");
  const items = [...(data?.items ?? [])];
  const files = items.flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? asFolder(entry) : item.getAsFile()) ?? [];
  });
  // A spreadsheet puts a picture of its cells beside their text.
  const isText = text?.includes("\t") || files.length === 0;
  if (isText && (!text || isTyping(event))) return;
  event.preventDefault();
  box.closest("dialog")?.close("");
  give(isText && text ? [textFile(text)] : files);
}

/**
 * Opens the text box. It keeps what was last typed, so a refused text can be corrected.
 * @param {string} [text]
 */
export async function askForText(text) {
  box.value = text ?? box.value;
  const choice = converse(find("text-dialog", HTMLDialogElement));
  box.select();
  if (await choice) give([textFile(box.value)]);
}
