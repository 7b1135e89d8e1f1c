/** The rule editor: a text area, over a coloured copy of its text. It sends "change". */

import { button, byId, find, html } from "./dom.js";
import { highlight, offsetOf } from "./highlight.js";

/** @import {Problem} from "./api.js" */

/**
 * Gives the lengths of the common prefix and the common suffix of two sequences.
 * @param {ArrayLike<string>} a
 * @param {ArrayLike<string>} b
 */
function shared(a, b) {
  const most = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < most && a[head] === b[head]) head++;
  while (tail < most - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}

export class Editor extends EventTarget {
  #area = find("source", HTMLTextAreaElement);
  #lines = byId("lines");
  #builtins;
  /** @type {string[]} */
  #drawn = [];
  #listed = "";

  /** @param {string[]} builtins */
  constructor(builtins) {
    super();
    this.#builtins = new Set(builtins);
    this.#area.addEventListener("input", () => this.#changed());
    this.#area.addEventListener("keydown", (event) => this.#keepIndent(event));
  }

  get text() {
    return this.#area.value;
  }

  /**
   * Starts afresh, with nothing to undo.
   * @param {string} text
   */
  open(text) {
    this.#area.value = text;
    this.#area.setSelectionRange(0, 0);
    byId("editor").scrollTop = 0;
    this.#changed();
  }

  /**
   * Changes the text as one step that can be undone, and leaves the caret and the focus where they were.
   * @param {string} text
   */
  replace(text) {
    if (text === this.text) return;
    const longestUndoable = 20000;
    const { head, tail } = shared(this.text, text);
    const [area, focused, scrolled] = [this.#area, document.activeElement, byId("editor").scrollTop];
    const caret = area.selectionStart <= head ? area.selectionStart : Math.max(area.selectionStart + text.length - this.text.length, head);
    const middle = text.slice(head, text.length - tail);
    area.focus({ preventScroll: true });
    area.setSelectionRange(head, this.text.length - tail);
    // execCommand is deprecated, but nothing else keeps the browser's undo history.
    if (document.activeElement === area && middle.length < longestUndoable) {
      document.execCommand(middle === "" ? "delete" : "insertText", false, middle);
    }
    if (this.text !== text) {
      area.value = text;
      this.#changed();
    }
    area.setSelectionRange(caret, caret);
    if (focused !== area) area.blur();
    if (focused instanceof HTMLElement || focused instanceof SVGElement) focused.focus({ preventScroll: true });
    byId("editor").scrollTop = scrolled;
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  goTo(line, column) {
    this.dispatchEvent(new Event("wanted"));
    const before = this.#drawn.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const offset = before + offsetOf(this.#drawn[line - 1] ?? "", column);
    this.#area.focus({ preventScroll: true });
    this.#area.setSelectionRange(offset, offset);
    this.#lines.children[line - 1]?.scrollIntoView({ block: "center" });
  }

  /** @param {Problem[]} problems */
  mark(problems) {
    for (const [index, line] of [...this.#lines.children].entries()) {
      const here = problems.filter((p) => p.line === index + 1);
      if (here.length > 0 || line.classList.length > 1) line.replaceWith(highlight(this.#drawn[index], this.#builtins, here));
    }
    if (this.#listed === JSON.stringify(problems)) return;
    this.#listed = JSON.stringify(problems);
    const items = problems.map((p) => {
      const place = html("b", {}, `${p.severity === "error" ? "Error" : "Warning"}, line ${p.line}`);
      const go = button({}, () => this.goTo(p.line, p.column), place, ` ${p.message}`, html("small", {}, p.note ?? ""));
      return html("li", { class: p.severity }, go);
    });
    byId("problems").replaceChildren(...(items.length > 0 ? items : [html("li", { class: "faint" }, "No mistakes found.")]));
  }

  #changed() {
    const lines = this.text.split("\n");
    const { head, tail } = shared(this.#drawn, lines);
    for (let stale = this.#drawn.length - head - tail; stale > 0; stale--) this.#lines.children[head].remove();
    const fresh = document.createDocumentFragment();
    for (const text of lines.slice(head, lines.length - tail)) fresh.append(highlight(text, this.#builtins, []));
    this.#lines.insertBefore(fresh, this.#lines.children[head] ?? null);
    this.#drawn = lines;
    // The browser may have scrolled the text area before its copy made it tall enough.
    this.#area.scrollTop = 0;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {KeyboardEvent} event */
  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const before = this.text.slice(0, this.#area.selectionStart);
    const line = before.slice(before.lastIndexOf("\n") + 1);
    const indent = (/^[ \t]*/.exec(line)?.[0] ?? "") + (line.endsWith("{") ? "  " : "");
    if (indent !== "" && document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }
}
