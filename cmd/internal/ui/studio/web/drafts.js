/**
 * What the browser keeps: each tab's own state, which outlives a reload, and
 * the unsaved text of tabs that have been closed.
 */

import { notify, withdraw } from "./prompts.js";

/**
 * @import {FileState} from "./file.js"
 * @import {MatchState} from "./match.js"
 * @typedef {{version: number, file: FileState, match: MatchState}} Draft
 */

const version = 1;

/**
 * @param {Storage} storage
 * @param {string} key
 * @returns {Draft | undefined}
 */
function read(storage, key) {
  try {
    const draft = JSON.parse(storage.getItem(key) ?? "null");
    return draft?.version === version ? draft : undefined;
  } catch {
    return undefined;
  }
}

export class Drafts {
  #key;
  /** The localStorage key for this page's unsaved text. It is written on pagehide, which cannot tell a close from a reload. */
  #parting;

  /** @param {string} identity */
  constructor(identity) {
    this.#key = `gamerun ${identity}`;
    this.#parting = `${this.#key} left ${Date.now()} ${Math.random()}`;
  }

  /** The state of this tab before it was reloaded. */
  resume() {
    try {
      localStorage.removeItem(sessionStorage.getItem(`${this.#key} parting`) ?? "");
      return read(sessionStorage, this.#key);
    } catch {
      return undefined;
    }
  }

  /**
   * @param {Omit<Draft, "version">} state
   * @param {boolean} isLeaving Set if the page is going while it has unsaved text.
   */
  keep(state, isLeaving) {
    try {
      const draft = JSON.stringify({ version, ...state });
      sessionStorage.setItem(this.#key, draft);
      sessionStorage.setItem(`${this.#key} parting`, this.#parting);
      if (isLeaving) localStorage.setItem(this.#parting, draft);
      else localStorage.removeItem(this.#parting);
      withdraw("storage");
    } catch {
      notify("storage", "This browser will not keep unsaved text, so save before you reload or close the page.", {});
    }
  }

  /** The latest text that a closed tab left unsaved. */
  leftBehind() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${this.#key} left `) && read(localStorage, key));
      const key = keys.sort().at(-1) ?? "";
      const draft = read(localStorage, key);
      return draft && { draft, forget: () => localStorage.removeItem(key) };
    } catch {
      return undefined;
    }
  }
}
