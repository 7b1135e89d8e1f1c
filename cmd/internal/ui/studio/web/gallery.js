/** The dialog that opens a bundled game, or one of the studio's own files. */

import { call } from "./api.js";
import { button, byId, find, html, picture } from "./dom.js";

/** @import {Exhibit} from "./api.js" */

export class Gallery {
  #dialog = find("gallery", HTMLDialogElement);
  #filter = find("gallery-filter", HTMLInputElement);
  #list = byId("exhibits");
  #onExhibit;
  #onFile;

  /**
   * @param {(exhibit: Exhibit) => void} onExhibit
   * @param {(name: string) => void} onFile
   */
  constructor(onExhibit, onFile) {
    this.#onExhibit = onExhibit;
    this.#onFile = onFile;
    byId("close-gallery").addEventListener("click", () => this.#dialog.close());
    this.#filter.addEventListener("input", () => {
      for (const item of this.#list.querySelectorAll("li"))
        item.hidden = !item.dataset.words?.includes(this.#filter.value.trim().toLowerCase());
    });
  }

  async open() {
    const { files } = await call("start", undefined);
    const own = files.map((name) => this.#choice(name, () => this.#onFile(name), name));
    byId("own-files").replaceChildren(...(own.length > 0 ? ["Your files:", ...own] : []));
    this.#dialog.showModal();
    if (this.#list.children.length > 0) return;
    const items = (await call("gallery", undefined)).map((exhibit) => {
      const { name, title, help } = exhibit;
      const thumbnail = html("span", { class: "thumbnail", "aria-hidden": true }, picture(exhibit.picture));
      const card = this.#choice(name, () => this.#onExhibit(exhibit), thumbnail, html("b", {}, title), html("small", {}, help));
      return html("li", { "data-words": `${name} ${title} ${help}`.toLowerCase() }, card);
    });
    this.#list.replaceChildren(...items);
  }

  /**
   * @param {string} name
   * @param {() => void} act
   * @param {...(Node | string)} children
   */
  #choice(name, act, ...children) {
    const choose = () => {
      this.#dialog.close();
      act();
    };
    return button({ "data-game": name }, choose, ...children);
  }
}
