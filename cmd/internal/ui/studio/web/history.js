/** The moves played, with undo and redo. */

import { button, byId, find, html, picture, replaceKeepingFocus } from "./dom.js";

/** @import {Match} from "./match.js" */

export class History {
  #match;
  #list = byId("history");
  /**
   * Who made each move of the line, as far as that has been seen.
   * @type {number[]}
   */
  #movers = [];

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    byId("undo").addEventListener("click", () => this.undo());
    byId("redo").addEventListener("click", () => this.redo());
  }

  /**
   * Whether undo and redo stop before a move: they skip an engine's, if it is playing a human.
   * @param {number} ply
   */
  #isStop(ply) {
    const { levels } = this.#match.state;
    return !levels.includes(0) || !levels[this.#movers[ply] - 1];
  }

  undo() {
    let ply = this.#match.made - 1;
    while (ply > 0 && !this.#isStop(ply)) ply--;
    if (ply >= 0) this.#match.goTo(ply);
  }

  redo() {
    const { length } = this.#match.state.line;
    let ply = this.#match.made + 1;
    while (ply < length && !this.#isStop(ply)) ply++;
    if (ply <= length) this.#match.goTo(ply);
  }

  show() {
    const { game, position, made, state } = this.#match;
    this.#movers.splice(0, made, ...(position?.played.map((move) => move.by) ?? []));
    this.#movers.length = Math.min(this.#movers.length, state.line.length);
    const tokens = game?.players.map((player) => picture(player.token)) ?? [];
    const items = state.line.map((text, ply) => {
      const side = this.#movers[ply] - 1;
      const attributes = {
        "data-key": ply,
        class: ply < made ? "" : "undone",
        "aria-current": ply === made - 1,
        "aria-label": [ply + 1, game?.players[side]?.name, text, ply >= made && "undone"].filter(Boolean).join(", "),
      };
      return html(
        "li",
        {},
        button(attributes, () => this.#match.goTo(ply + 1), tokens[side]?.cloneNode(true) ?? "", text),
      );
    });
    replaceKeepingFocus(this.#list, items);
    const current = items[made - 1];
    this.#list.scrollTop = current ? current.offsetTop - this.#list.clientHeight / 2 : 0;
    // They stay focusable, so that the keyboard does not lose its place at either end.
    find("undo", HTMLButtonElement).ariaDisabled = String(made === 0);
    find("redo", HTMLButtonElement).ariaDisabled = String(made === state.line.length);
  }
}
