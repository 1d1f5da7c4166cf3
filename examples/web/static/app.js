// Keeps the page in step with the server, and sends it what the person does.

import { draw } from "./draw.js";
import { keepingFocus } from "./keyboard.js";
import { showLobby } from "./lobby.js";
import { ask, pause, token } from "./network.js";
import { $, page, say, setLanguage, showRules } from "./page.js";
import { WORDS } from "./words.js";

let table = null; // the latest snapshot
let lost = location.hash && !token ? "cut" : null; // why the link opens no table
let sending = false;
const running = {}; // by job, the way to stop it

/** Stop a job if it is running, and give the signal for its next run. */
function restart(job) {
  running[job]?.abort();
  return (running[job] = new AbortController()).signal;
}

/** Nothing changes language until all of it can, so a bad network never leaves a mixture. */
async function start(lang) {
  const signal = restart("start");
  try {
    const [games, first] = await Promise.all([ask("games", { lang, signal }), look({ lang, signal })]);
    setLanguage(lang, games);
    $("#loading").hidden = true;
    if (!first) return leaveTable();
    show(first);
    watch(first.version);
  } catch (error) {
    if (!signal.aborted) say("#trouble", error.message);
  }
}

/** The table, or nothing if this link has none. */
async function look(options) {
  try {
    if (token && !lost) return await ask("table", options);
  } catch (error) {
    if (error.cause !== "no-table") throw error;
    lost = "gone";
  }
}

function leaveTable() {
  table = null;
  $("#table").hidden = true;
  $("#lost").hidden = !lost;
  if (lost) [$("#lost h2").textContent, $("#lost p").textContent] = page.words[lost];
  showLobby();
}

/** Long polls: the server answers each as soon as the table is past the version that we hold. */
async function watch(after) {
  const signal = restart("watch");
  // A browser has few connections to a server, so a tab that is out of sight gives up its own.
  while (!signal.aborted && !document.hidden) {
    const next = await look({ after, signal }).catch(() => table);
    if (signal.aborted) return;
    if (!next) return leaveTable();
    show(next);
    if (next.version === after) await pause(500, signal); // never spin, whatever answers us
    after = next.version;
  }
}

function show(next) {
  // The answers to a poll and to a move race each other, and may bring the same news.
  if (next.lang !== page.lang || (next.lang === table?.lang && next.version <= table.version)) return;
  // A move is now made or out of date. Being ready still stands until the next deal is here.
  if (!(table?.view.is_over && next.view.is_over && !next.ready)) running.send?.abort();
  running.hint?.abort();
  table = next;
  say("#message", "");
  keepingFocus(() => draw(table));
}

async function send(path, fields) {
  if (sending) return;
  running.hint?.abort();
  const signal = restart("send"), began = Date.now();
  const slow = setTimeout(() => say("#message", page.words.sending), 400);
  sending = true;
  try {
    show(await ask(path, { body: { version: table.version, ...fields }, signal }));
    if (Date.now() - began > 2000) watch(); // the poll may be stuck on a dead connection too
  } catch (error) {
    if (signal.aborted) return;
    say("#message", error.message);
    // We are behind, perhaps because an earlier try of this very move got through.
    watch();
  } finally {
    clearTimeout(slow);
    sending = false;
  }
}

async function hint() {
  const signal = restart("hint");
  say("#message", page.words.thinking);
  try {
    const { move, why } = await ask("hint", { body: { version: table.version }, signal });
    say("#message", `${page.words.suggestion(table.calls[move] ?? page.names[move])} ${why}`);
    $(`[data-move="${move}"]`).classList.add("hinted");
  } catch (error) {
    if (!signal.aborted) say("#message", error.message);
  }
}

$("#felt").onclick = (event) => {
  const button = event.target.closest("button");
  // The second half of a double click would land on whatever took the first one's place.
  if (!button || event.detail > 1) return;
  if (button.id === "hint") hint();
  else if (button.id === "next") send("ready");
  else if (button.id === "again") send("again");
  else send("move", { move: button.dataset.move });
};

$("#show-rules").onclick = () => table && showRules(table.game);
$("#lang").onchange = ({ target }) => start((localStorage.lang = target.value));
document.onvisibilitychange = () => table && watch();
history.scrollRestoration = "manual";
window.onhashchange = () => location.reload();
setLanguage([localStorage.lang, navigator.language.slice(0, 2), "en"].find((lang) => lang in WORDS));
document.documentElement.dataset.running = true;
start(page.lang);
