// The last few screenshots, kept so that undo, the history and a reload can each show the one that a board came from.

import { recallFile, transact } from "../storage.js";

const MOST_KEPT = 8;
const PREFIX = "picture-";

export const newPictureName = () => `${PREFIX}${Date.now()}`;

export class Pictures {
  /** @type {Map<string, File>} This visit's, in case the browser keeps nothing. */
  #files = new Map();
  /** @type {{ name: string, image: ImageBitmap | null } | null} */
  #shown = null;

  /**
   * @param {string} name
   * @param {File} file
   */
  async keep(name, file) {
    this.#files = new Map([...this.#files.set(name, file)].slice(-MOST_KEPT));
    await transact("files", "readwrite", async (files, result) => {
      files.put(file, name);
      const names = await result(files.getAllKeys(IDBKeyRange.bound(PREFIX, `${PREFIX}~`)));
      for (const old of names.slice(0, -MOST_KEPT)) files.delete(old);
    });
  }

  /**
   * The picture of this name, if it is ready. If not, it is fetched, and then `redraw` is called.
   * @param {string} name
   * @param {() => void} redraw
   */
  image(name, redraw) {
    if (this.#shown?.name === name) return this.#shown.image;
    /** @type {{ name: string, image: ImageBitmap | null }} */
    const shown = { name, image: null };
    this.#shown = shown;
    this.#decode(name).then((image) => {
      shown.image = image;
      redraw();
    });
    return null;
  }

  /** @param {string} name */
  async #decode(name) {
    // The first release kept one picture, under one key.
    const only = async () => [await recallFile("picture")].find((file) => file?.name === name);
    const file = this.#files.get(name) ?? (await recallFile(name)) ?? (await only());
    // If the browser cannot show a picture that the engine could read, the board is drawn.
    return file ? createImageBitmap(file).catch(() => null) : null;
  }
}
