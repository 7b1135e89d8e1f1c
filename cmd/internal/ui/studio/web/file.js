/** Ties the editor's text to a file on the disk, and never lets either one replace the other unasked. It sends "change". */

import { call, StudioError } from "./api.js";
import { byId, html, sentence, setText } from "./dom.js";
import { ask, notify, withdraw } from "./prompts.js";

/**
 * @import {DiskFile} from "./api.js"
 * @import {Editor} from "./editor.js"
 *
 * @typedef {object} FileState
 * @property {string} name "" until the text is saved.
 * @property {string} suggested
 * @property {string} text
 * @property {string} base The text as it was opened or last saved.
 * @property {string} revision The file's revision when it held the base, or "" if there was no file.
 */

const notFound = 404;
const conflict = 409;

export class RuleFile extends EventTarget {
  #editor;
  /** @type {Omit<FileState, "text">} */
  #file = { name: "", suggested: "", base: "", revision: "" };
  /** The revision on the disk that the user has already been told of. */
  #mentioned = "";
  #isSaving = false;

  /** @param {Editor} editor */
  constructor(editor) {
    super();
    this.#editor = editor;
    editor.addEventListener("change", () => this.#show());
  }

  /** @returns {FileState} */
  get state() {
    return { ...this.#file, text: this.#editor.text };
  }

  get isEdited() {
    return this.#editor.text !== this.#file.base;
  }

  /** @param {FileState} state */
  open({ text, ...file }) {
    this.#adopt(file);
    this.#editor.open(text);
  }

  /** Is false if there is unsaved text that the user wants to keep. */
  async mayLeave() {
    if (!this.isEdited) return true;
    const choices = ["Save", "Discard"].map((label) => ({ label, value: label }));
    const answer = await ask("Save your changes first?", [html("p", {}, "The text in the editor has not been saved.")], choices);
    if (answer === "Save") await this.save();
    return answer === "Discard" || !this.isEdited;
  }

  async save() {
    await (this.#file.name === "" ? this.saveAs() : this.#write(this.#file.name, this.#file.revision).catch(complain));
  }

  async saveAs() {
    const field = html("input", { id: "new-name", value: `${this.#file.suggested}.game`, spellcheck: "false" });
    const complaint = html("p", { class: "complaint", role: "alert" });
    const body = [html("label", {}, "A new file in the studio's folder: ", field), complaint];
    while (await ask("Save as", body, [{ label: "Save", value: true }])) {
      const name = field.value.trim().replace(/(\.game)?$/, ".game");
      try {
        return await this.#write(name, name === this.#file.name ? this.#file.revision : "");
      } catch (error) {
        if (!(error instanceof StudioError)) throw error;
        complaint.textContent = sentence(error.message);
      }
    }
  }

  /** Picks up a change that was made elsewhere. */
  async look() {
    const file = this.#file;
    if (file.name === "") return;
    try {
      const disk = await call("read", { name: file.name });
      if (file === this.#file && !this.#isSaving) this.#notice(disk);
    } catch (error) {
      if (!(error instanceof StudioError)) throw error;
      // A studio that has been started again no longer knows the files that the last one made.
      if (error.status === notFound && file === this.#file) this.#adopt({ ...file, name: "", revision: "", base: "" });
    }
  }

  /** @param {DiskFile} disk */
  #notice(disk) {
    if (disk.revision === this.#mentioned) return;
    this.#mentioned = disk.revision;
    if (disk.revision === this.#file.revision) {
      withdraw("disk");
    } else if (disk.revision === "") {
      this.#adopt({ ...this.#file, revision: "", base: "" });
      notify("disk", `${disk.name} is no longer on the disk. Save writes it again.`);
    } else if (disk.unreadable) {
      notify("disk", sentence(`${disk.name} has been changed elsewhere, and cannot be read: ${disk.unreadable}`));
    } else if (!this.isEdited || disk.text === this.#editor.text) {
      this.#load(disk);
    } else {
      notify("disk", `${disk.name} has been changed elsewhere, and you have unsaved changes here.`, {
        "Load that version": () => this.#load(disk),
        "Keep mine"() {},
      });
    }
  }

  /** @param {DiskFile} disk */
  #load(disk) {
    this.#adopt({ ...this.#file, base: disk.text, revision: disk.revision });
    this.#editor.replace(disk.text);
  }

  /**
   * @param {string} name
   * @param {string} revision
   * @returns {Promise<void>}
   */
  async #write(name, revision) {
    if (this.#isSaving) return;
    this.#isSaving = true;
    try {
      const saved = await call("save", { name, text: this.#editor.text, revision });
      this.#adopt({ name, suggested: name.replace(/\.game$/, ""), base: saved.text, revision: saved.revision });
      withdraw("save");
      return;
    } catch (error) {
      if (!(error instanceof StudioError) || error.status !== conflict) throw error;
    } finally {
      this.#isSaving = false;
    }
    // Only the version that the user is told of here may be replaced.
    const disk = await call("read", { name });
    const warning = html("p", {}, `${name} holds something other than what this text was made from. Saving would lose that.`);
    const choices = ["Save under another name", "Replace it"].map((label, index) => ({ label, value: index === 1 }));
    const mayReplace = await ask("The file has been changed elsewhere", [warning], choices);
    if (mayReplace !== undefined) await (mayReplace ? this.#write(name, disk.revision) : this.saveAs());
  }

  /** @param {Omit<FileState, "text">} file */
  #adopt(file) {
    this.#file = file;
    this.#mentioned = file.revision;
    withdraw("disk");
    this.#show();
  }

  #show() {
    const { name, suggested, revision } = this.#file;
    const state = this.isEdited ? "unsaved changes" : revision === "" ? "not saved" : "saved";
    setText(byId("file-name"), name || `${suggested} (a copy)`);
    setText(byId("file-state"), state);
    byId("file-state").classList.toggle("edited", this.isEdited);
    document.title = `${this.isEdited ? "• " : ""}${name || suggested} – gamerun studio`;
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {Error} error */
function complain(error) {
  notify("save", sentence(`Not saved: ${error.message}`));
}
