// Draws a snapshot. It knows no rules: the view says whose turn it is and what may be played.

import { $, card, el, fill, page, say } from "./page.js";

// By the number of players, clockwise from the viewer.
const PLACES = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
};
const NEWS = ["called", "trump-changed"]; // events that the cards on the table do not show

export function draw(table) {
  const { view } = table;
  $("#table").hidden = false;
  const seats = table.names.map((_, seat) => drawSeat(table, seat));
  fill($("#own"), seats[view.seat]);
  fill($("#others"), seats.filter((_, seat) => seat !== view.seat));
  drawFacts(table);
  drawTrick(table);
  drawPrompt(table);
  drawScore(table);
  drawLinks(table);
  drawLog(table);
  $("#table").dataset.version = table.version;
}

const legalMoves = ({ view, paused }) => (paused ? [] : view.legal_moves);
const isFinished = ({ view, paused }) => view.is_over && !paused;
const lastTrickAt = (view) => view.events.findLastIndex(({ type }) => type === "trick-won");
const listed = (seats, names) => new Intl.ListFormat(page.lang).format(seats.map((n) => names[n]));
// Between tricks, the only turn that is not the winner's is a chance to declare.
const isAskedToSpeak = ({ trick, tricks, turn }) =>
  trick.cards.length === 0 && tricks.length > 0 && tricks.at(-1).winner !== turn;

function placeOf({ players, seat, clockwise }, other) {
  return PLACES[players].at((other - seat) * (clockwise ? 1 : -1));
}

function status(table) {
  const { view, names, events } = table;
  const { words } = page;
  if (table.paused) return events[lastTrickAt(view)];
  if (view.is_over) return (table.match.is_over ? table.match.words : table.score).at(-1);
  if (view.actor === view.seat) return view.turn === view.seat ? words.yourTurn : words.forDummy;
  return (isAskedToSpeak(view) ? words.toSpeak : words.waitingFor)(names[view.actor]);
}

function note({ view, names, paused }) {
  if (view.dummy === view.seat) return page.words.youAreDummy(names[view.dealer]);
  return !paused && view.actor === view.seat && isAskedToSpeak(view) ? page.words.whyAsked : "";
}

function drawSeat(table, seat) {
  const { view, names } = table;
  const { words } = page;
  const legal = legalMoves(table);
  const faceUp = seat === view.seat ? view.hand : view.shown[seat];
  const faceDown = view.hand_sizes[seat] - faceUp.length;
  const toMove = seat === view.turn && !table.paused;
  const choosing = toMove && view.actor === view.seat;
  // Illegal cards are buttons too, so that the server can say why not.
  const ours = choosing || seat === view.seat;
  const cards = faceUp.map((text, n) => {
    const node = card(text, ours ? "button" : "span");
    if (ours) node.dataset.move = text;
    if (legal.includes(text)) {
      node.classList.add("legal");
      node.ariaDescription = words.playable;
    }
    const newSuit = n > 0 && page.cards[text].suit !== page.cards[faceUp[n - 1]].suit;
    return [newSuit && el("span", { className: "gap" }), node];
  });
  const role = seat === view.dealer ? words.dealer : seat === view.dummy && words.dummy;
  const node = el("section", { className: `seat ${placeOf(view, seat)}`, ariaLabel: names[seat] },
    el("p", { className: "plate" }, el("bdi", {}, names[seat]), role && el("small", {}, role)),
    el("div", { className: "hand" },
      faceDown > 0 && el("div",
        { className: "cards backs", role: "img", ariaLabel: `${words.faceDown}: ${faceDown}` },
        Array.from({ length: faceDown }, () => card())),
      faceUp.length > 0 && el("div", { className: "cards" }, cards)));
  node.classList.toggle("to-move", toMove);
  node.classList.toggle("choosing", choosing);
  node.classList.toggle("dummy", seat === view.dummy);
  node.style.setProperty("--row", faceUp.length > 8 ? Math.ceil(faceUp.length / 2) : faceUp.length);
  return node;
}

function drawFacts({ view, hide_trump }) {
  const { words } = page;
  const fact = (id, label, value, picture) =>
    el("div", { id }, picture, el("p", {}, el("small", {}, label), el("b", {}, value)));
  const trump = hide_trump ? words.hidden : page.names[view.trump] ?? words.none;
  fill($("#facts"),
    fact("trump", words.trumps, trump, !hide_trump && view.turn_up && card(view.turn_up)),
    view.stock_size > 0 && fact("stock", words.stock, view.stock_size, card()));
}

function drawTrick(table) {
  const { view, names } = table;
  const trick = table.paused ? view.tricks.at(-1) : view.trick;
  // Who is ahead in an open trick would tell the trump.
  const best = table.hide_trump ? trick.winner : trick.winning;
  fill($("#trick"), trick.cards.map((text, n) => {
    const node = card(text), seat = trick.seats[n];
    node.ariaLabel = `${names[seat]}: ${node.ariaLabel}`;
    node.classList.add(placeOf(view, seat));
    node.classList.toggle("best", seat === best);
    return node;
  }));
  $("#trick").ariaLabel = page.words.trick;
  $("#trick").classList.toggle("closed", table.paused);
}

function drawPrompt(table) {
  const { events, view } = table;
  const legal = legalMoves(table);
  const news = events.filter((_, n) => n > lastTrickAt(view) && NEWS.includes(view.events[n].type));
  say("#news", news.join(" "));
  say("#status", status(table));
  say("#note", note(table));
  // Passing comes last and plainest, so that the first button is never the one that gives up 40.
  const calls = legal.filter((move) => move in table.calls).sort((a, b) => (a === "pass") - (b === "pass"));
  fill($("#calls"), calls.map((move) => {
    const button = el("button", { className: "legal" }, table.calls[move]);
    button.classList.toggle("primary", move !== "pass" || calls.length === 1);
    button.dataset.move = move;
    return button;
  }));
  $("#hint").hidden = legal.length === 0;
}

function drawScore(table) {
  const { view, match, names } = table;
  const { words } = page;
  const row = (tag, ...cells) => el("tr", {}, cells.map((cell) => el(tag, {}, cell)));
  const lines = (texts) => texts.map((text) => el("li", {}, text));
  const items = table.score.slice(0, view.score.items.length);
  fill($("#totals"),
    row("th", words.score, words.deal, `${words.target} ${match.target}`),
    view.sides.map((side, n) =>
      row("td", listed(side, names), view.score.points[n], match.totals[n])));
  fill($("#items"), lines(items));

  const sums = [...table.score.slice(items.length), ...match.words];
  const onward = match.is_over ? "again" : "next";
  const others = table.not_ready.filter((seat) => seat !== view.seat);
  $("#result").hidden = !isFinished(table);
  fill($("#result"), isFinished(table) && [
    el("h2", {}, status(table)),
    el("ul", {}, lines(items)),
    el("ul", { className: "sums" }, lines(sums.filter((text) => text !== status(table)))),
    !table.ready && el("button", { id: onward, className: "primary" }, words[onward]),
    others.length > 0 && el("p", { role: "status" }, words.waitingFor(listed(others, names))),
    match.is_over && el("a", { id: "leave", href: "./" }, words.leave),
  ]);
}

const log = $("#log");
let following = true; // the log keeps to its end, unless the person has scrolled back to read it
log.onscroll = () => (following = log.scrollHeight - log.clientHeight - log.scrollTop < 8);

function drawLog({ events, view }) {
  const { scrollTop } = log;
  // Events are only ever appended, so a screen reader hears just the new ones.
  if ([...log.children].some((line, n) => line.textContent !== events[n])) fill(log);
  for (let n = log.children.length; n < events.length; n++) {
    log.append(el("p", { className: view.events[n].type }, events[n]));
  }
  log.scrollTop = following ? log.scrollHeight : scrollTop;
}

function drawLinks({ invitations, names, version }) {
  // On a small screen the links come first only for the first trick.
  $("#invite").classList.toggle("early", version < names.length);
  if ($("#links").lang === page.lang) return; // drawing them again would undo a selection
  $("#links").lang = page.lang;
  $("#invite").hidden = Object.keys(invitations).length === 0;
  fill($("#links"), Object.entries(invitations).map(([seat, token]) => {
    const link = el("input", { readOnly: true, value: new URL(`#${token}`, location).href });
    const onclick = async ({ target }) => {
      link.select();
      if (!navigator.clipboard) return; // there is none over plain HTTP, except on localhost
      await navigator.clipboard.writeText(link.value);
      target.textContent = page.words.copied;
    };
    return el("div", {},
      el("label", {}, el("bdi", {}, names[seat]), link),
      el("button", { onclick }, page.words.copy));
  }));
}
