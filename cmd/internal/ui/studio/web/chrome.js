/** The frame round the views: the tabs, the rules' pane and the keyboard's shortcuts. */

import { byId, setText } from "./dom.js";

/** @param {() => void} onChange */
export function setUpTabs(onChange) {
  const tabs = ["play", "tree", "report"].map((name) => ({ tab: byId(`tab-${name}`), panel: byId(name) }));
  /** @param {number} chosen */
  const select = (chosen) => {
    for (const [i, { tab, panel }] of tabs.entries()) {
      [tab.ariaSelected, tab.tabIndex, panel.hidden] = [String(i === chosen), i === chosen ? 0 : -1, i !== chosen];
    }
    tabs[chosen].tab.focus();
    onChange();
  };
  for (const [i, { tab }] of tabs.entries()) {
    tab.addEventListener("click", () => select(i));
    tab.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowRight" || key === "ArrowLeft") select((i + (key === "ArrowRight" ? 1 : tabs.length - 1)) % tabs.length);
    });
  }
}

/** @param {boolean} isShown */
export function showRules(isShown) {
  byId("rules").hidden = !isShown;
  byId("toggle-rules").ariaExpanded = String(isShown);
  setText(byId("toggle-rules"), isShown ? "Hide rules" : "Show rules");
}

/**
 * Undo and redo are the game's, except where text is being typed.
 * @param {Record<"save" | "format" | "undo" | "redo", () => void>} actions
 */
export function setUpShortcuts(actions) {
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    const isTyping = event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const action =
      (key === "s" && actions.save) ||
      (event.altKey && event.shiftKey && event.code === "KeyF" && actions.format) ||
      (!isTyping && (key === "y" || (key === "z" && event.shiftKey)) && actions.redo) ||
      (!isTyping && key === "z" && actions.undo);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
