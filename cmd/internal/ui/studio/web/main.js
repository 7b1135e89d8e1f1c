/** Builds the studio's parts, and joins them up. */

import { call, connection, StudioError } from "./api.js";
import { setUpShortcuts, setUpTabs, showRules } from "./chrome.js";
import { byId, sentence, setText } from "./dom.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { RuleFile } from "./file.js";
import { Gallery } from "./gallery.js";
import { Match } from "./match.js";
import { ParamControls } from "./params.js";
import { PlayView } from "./play.js";
import { notify, withdraw } from "./prompts.js";
import { ReportView } from "./report.js";
import { TreeView } from "./tree.js";

/**
 * @import {FileState} from "./file.js"
 * @import {MatchState} from "./match.js"
 */

const lookingInterval = 400;
let isLost = false;

addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof StudioError && reason.status !== 0) notify("failure", sentence(reason.message));
});

const welcome = await call("start", undefined);
const drafts = new Drafts(welcome.identity);
const editor = new Editor(welcome.builtins);
const file = new RuleFile(editor);
const match = new Match();
const play = new PlayView(match, (line) => editor.goTo(line, 1));
const views = [new ParamControls(match), play, new TreeView(match), new ReportView(match)];

function show() {
  const { game, isBroken, failure } = match;
  setText(byId("title"), game?.title ?? "");
  const brokenness = game
    ? "The rules have a mistake. This is the last game that worked."
    : "Mend the rules, and the game will appear here.";
  setText(byId("stale"), failure ? sentence(failure) : brokenness);
  byId("stale").hidden = !isBroken && !failure;
  for (const view of views) view.show();
}

/** @param {boolean} isLeaving */
const keep = (isLeaving) => drafts.keep({ file: file.state, match: match.state }, isLeaving && file.isEdited);

/**
 * @param {FileState} state
 * @param {Partial<MatchState>} game
 */
function open(state, game) {
  match.reset(game);
  file.open(state);
}

/**
 * @param {string} name "" for a text that has no file.
 * @param {string} suggested
 * @param {string} source The text, unless the file exists.
 * @returns {Promise<FileState>}
 */
async function stateOf(name, suggested, source) {
  const disk = name === "" ? undefined : await call("read", { name });
  if (disk?.unreadable) notify("failure", sentence(`${name} cannot be read: ${disk.unreadable}`));
  const { text, revision } = disk?.revision && !disk.unreadable ? disk : { text: source, revision: "" };
  return { name, suggested: name.replace(/\.game$/, "") || suggested, text, base: text, revision };
}

async function format() {
  const source = editor.text;
  try {
    const formatted = await call("format", { source });
    if (editor.text === source) editor.replace(formatted.source);
  } catch (error) {
    if (!(error instanceof StudioError)) throw error;
    notify("format", sentence(`Not formatted: ${error.message}`));
  }
}

function offerLeftBehind() {
  const left = drafts.leftBehind();
  if (!left) return;
  const { draft, forget } = left;
  notify("left", `A tab was closed with unsaved changes to ${draft.file.name || draft.file.suggested}.`, {
    async Restore() {
      if (await file.mayLeave()) {
        open(draft.file, draft.match);
        forget();
      }
      offerLeftBehind();
    },
    Discard() {
      forget();
      offerLeftBehind();
    },
  });
}

/** Looks for changes to the file, or for a studio that has stopped to come back. */
async function watch() {
  if (isLost) await call("start", undefined).catch(() => {});
  else if (!document.hidden) await file.look();
  setTimeout(watch, lookingInterval);
}

const gallery = new Gallery(
  async ({ name, source }) => (await file.mayLeave()) && open(await stateOf("", name, source), {}),
  async (name) => (await file.mayLeave()) && open(await stateOf(name, "", welcome.source), {}),
);

editor.addEventListener("change", () => {
  withdraw("format");
  play.rest();
  match.edit(editor.text);
});
editor.addEventListener("wanted", () => showRules(true));
match.addEventListener("problems", () => editor.mark(match.problems));
match.addEventListener("change", show);
match.addEventListener("change", () => keep(false));
file.addEventListener("change", () => keep(false));
addEventListener("pagehide", () => keep(true));
addEventListener("pageshow", ({ persisted }) => persisted && keep(false));
document.addEventListener("visibilitychange", show);

connection.addEventListener("lost", () => {
  if (isLost) return;
  isLost = true;
  notify("connection", "The studio is not answering. Your text is kept in this tab; run gamerun studio again to go on.", {});
});
connection.addEventListener("found", () => {
  if (!isLost) return;
  isLost = false;
  withdraw("connection");
  match.refresh();
});

byId("save").addEventListener("click", () => file.save());
byId("save-as").addEventListener("click", () => file.saveAs());
byId("format").addEventListener("click", format);
byId("open-gallery").addEventListener("click", () => gallery.open());
byId("toggle-rules").addEventListener("click", () => showRules(Boolean(byId("rules").hidden)));
setUpTabs(show);
setUpShortcuts({ save: () => file.save(), format, undo: () => play.history.undo(), redo: () => play.history.redo() });

const resumed = drafts.resume();
open(resumed?.file ?? (await stateOf(welcome.file, welcome.name, welcome.source)), resumed?.match ?? { params: welcome.params });
offerLeftBehind();
watch();
