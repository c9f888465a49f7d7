// The ways in for a file or a text: paste, drop, the file picker and the text box.

import { converse, find, input, onClick } from "../dom.js";

const box = find("text", HTMLTextAreaElement);

/** @param {string} text */
export const textFile = (text) => new File([text], "text");

/** @type {(file: File) => unknown} */
let receive = () => {};

/** @param {(file: File) => unknown} receiver Gets whatever the user gives. */
export function startIntake(receiver) {
  receive = receiver;
  const take = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=number]");
    // A spreadsheet puts a picture of its cells beside their text.
    const given = text?.includes("\t") || !file ? (isTyping || !text ? null : textFile(text)) : file;
    if (!given) return;
    event.preventDefault();
    box.closest("dialog")?.close("");
    receive(given);
  };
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

  const picker = input("file");
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) receive(file);
  });
  for (const id of ["pick", "pick-game"]) onClick(id, () => picker.click());
  for (const id of ["type", "type-game"]) onClick(id, askForText);
}

/**
 * Opens the text box. It keeps what was last typed, so a refused text can be corrected.
 * @param {string} [text]
 */
export async function askForText(text) {
  box.value = text ?? box.value;
  const choice = converse(find("text-dialog", HTMLDialogElement));
  box.select();
  if (await choice) receive(textFile(box.value));
}
