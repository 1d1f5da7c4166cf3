// What the lobby and the table share: the language, requests, and ways to make elements.

import { WORDS } from "./words.js";

export const $ = (selector) => document.querySelector(selector);
export const token = location.hash.slice(1);

/** The language, the page's words in it, and the server's `games`, `names` and `cards`. */
export const page = { lang: "en", words: WORDS.en };

export async function setLanguage(lang) {
  Object.assign(page, { lang, words: WORDS[lang] });
  const games = await ask("games");
  if (lang !== page.lang) return; // another has been picked meanwhile
  Object.assign(page, games);
  document.documentElement.lang = $("#lang").value = lang;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = page.words[node.dataset.word];
  }
}

/** GET, or POST if there is a `body`. Throws an error whose message is fit to show. */
export async function ask(path, { body, after = "", signal } = {}) {
  let response, answer;
  try {
    response = await fetch(`api/${path}?${new URLSearchParams({ lang: page.lang, after })}`, {
      method: body ? "POST" : "GET",
      headers: {
        "content-type": "application/json",
        "authorization": `Bearer ${encodeURIComponent(token)}`,
      },
      body: JSON.stringify(body),
      signal,
    });
    answer = await response.json();
  } catch {
    answer = { code: "offline" };
  }
  if (!answer.code) return answer;
  const message = answer.message || page.words.errors[answer.code] || answer.code;
  throw new Error(message, { cause: answer.code });
}

/** An element. A child that is a string stays text, and one that is false or null is left out. */
export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(2).filter((child) => child !== false && child != null));
  return node;
}

/** A card as the library draws it, or with no `text` its back. */
export function card(text, tag = "span") {
  if (!text) return el("span", { className: "card back" });
  const node = el(tag, { className: "card", ariaLabel: page.names[text] });
  if (tag === "span") node.role = "img";
  node.innerHTML = page.cards[text].svg; // the only markup that the page takes from the server
  return node;
}

/** Change a live region only if it differs, or a screen reader would say it again. */
export function say(selector, text) {
  if ($(selector).textContent !== text) $(selector).textContent = text;
}

export function showRules(game) {
  $("#rules h2").textContent = page.words[game][0];
  fill($("#rules ol"), page.games[game].rules.map((rule) => el("li", {}, rule)));
  $("#rules").showModal();
}
