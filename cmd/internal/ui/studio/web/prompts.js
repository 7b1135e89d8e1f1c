/** Questions that need an answer now, and notices that can wait. */

import { button, byId, html } from "./dom.js";

/**
 * @template T
 * @typedef {{value: T, label: string, hint?: string}} Choice
 */

/**
 * @template T
 * @param {string} title
 * @param {(Node | string)[]} body
 * @param {Choice<T>[]} choices
 * @returns {Promise<T | undefined>} Undefined if it is cancelled.
 */
export function ask(title, body, choices) {
  return new Promise((resolve) => {
    const dialog = html("dialog", { class: "question", "aria-label": title }, html("h2", {}, title), ...body);
    /** @param {T | undefined} value */
    const answer = (value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const buttons = choices.map(({ value, label, hint }) =>
      button({ "data-choice": label }, () => answer(value), label, ...(hint ? [html("small", {}, hint)] : [])),
    );
    const cancel = button({ "data-choice": "Cancel" }, () => answer(undefined), "Cancel");
    dialog.append(html("div", { class: "row" }, ...buttons, cancel));
    dialog.addEventListener("close", () => answer(undefined));
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      buttons[0].click();
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * Shows a line under the header, in place of any earlier one on the same topic.
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => void>} actions Each also removes the notice.
 */
export function notify(topic, text, actions = { Dismiss() {} }) {
  withdraw(topic);
  const buttons = Object.entries(actions).map(([label, act]) =>
    button(
      { "data-choice": label },
      () => {
        withdraw(topic);
        act();
      },
      label,
    ),
  );
  byId("notices").append(html("div", { class: "notice row", id: `notice-${topic}` }, html("span", {}, text), ...buttons));
}

/** @param {string} topic */
export function withdraw(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}
