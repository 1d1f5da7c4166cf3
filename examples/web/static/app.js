// Keeps the page in step with the server, and sends it what the person does.

import { draw } from "./draw.js";
import { showLobby } from "./lobby.js";
import { $, ask, page, say, setLanguage, showRules, token } from "./page.js";
import { WORDS } from "./words.js";

const RETRY_MS = 2000;
let table = null; // the latest snapshot
let watching = new AbortController();
let sentAt = null; // the version at which a request is on its way

async function start(lang) {
  try {
    await setLanguage(lang);
    if (token) watch(); else showLobby();
  } catch (error) {
    say("#trouble", error.message);
  }
}

/** Long polls: the server answers each as soon as the table is past the version that we hold. */
async function watch() {
  watching.abort();
  const { signal } = (watching = new AbortController());
  // A browser has few connections to a server, so a tab that is out of sight gives up its own.
  for (let after; !signal.aborted && !(table && document.hidden); ) {
    try {
      const next = await ask("table", { after, signal });
      say("#trouble", "");
      if (next.version !== after) show(next, after === undefined);
      after = next.version;
    } catch (error) {
      if (signal.aborted) return;
      say("#trouble", error.message);
      if (error.cause === "no-table") {
        $("#table").hidden = true;
        return showLobby();
      }
      after = undefined;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function show(next, anew = false) {
  // The answers to a poll and to a move race each other, and may bring the same news.
  if (next.version < table?.version || (!anew && same(next, table))) return;
  const focused = document.activeElement;
  table = next;
  say("#message", "");
  draw(table);
  // Drawing replaces the buttons. If one had the focus, it goes to what there is to do now.
  if (focused === document.body || !focused.isConnected || focused.hidden) {
    ($("#result .primary") ?? $(".legal"))?.focus({ preventScroll: true });
  }
}

async function send(path, fields) {
  const { version } = table;
  if (sentAt === version) return;
  sentAt = version;
  try {
    show(await ask(path, { body: { version, ...fields } }));
  } catch (error) {
    say("#message", error.message);
  } finally {
    if (sentAt === version) sentAt = null;
  }
}

async function hint() {
  const { version } = table;
  say("#message", page.words.thinking);
  try {
    const { move } = await ask("hint", { body: { version } });
    if (version !== table.version) return;
    say("#message", page.words.suggestion(page.names[move]));
    const button = $(`[data-move="${move}"]`);
    button.classList.add("hinted");
    button.focus();
  } catch (error) {
    say("#message", error.message);
  }
}

$("#felt").onclick = (event) => {
  const button = event.target.closest("button");
  // The second half of a double click would land on whatever took the first one's place.
  if (!button || event.detail > 1) return;
  if (button.id === "hint") hint();
  else if (button.id === "next") send("ready");
  else send("move", { move: button.dataset.move });
};

$("#felt").onkeydown = (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  const buttons = [...$("#felt").querySelectorAll("button:not([hidden])")];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  event.preventDefault();
};

$("#show-rules").onclick = () => table && showRules(table.game);
$("#lang").onchange = ({ target }) => start((localStorage.lang = target.value));
document.onvisibilitychange = () => table && watch();
history.scrollRestoration = "manual";
window.onhashchange = () => location.reload();
start([localStorage.lang, navigator.language.slice(0, 2), "en"].find((lang) => lang in WORDS));
