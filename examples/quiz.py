"""Make a printable quiz on a game's rules, with an answer key, as one HTML page.

    python examples/quiz.py tute players=2 --seed 7 --lang es > quiz.html

The same seed gives the same quiz. For a game of your own, call `quiz(MyGame(), seed)`.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Hashable, Iterator
from html import escape
from itertools import zip_longest
from typing import NamedTuple

import tricktaking as tt
from tricktaking import display, games

MAX_QUESTIONS = 50
DEALS = 60  # played to find the questions

TITLE = tt.Phrase("{game}: quiz {seed}", "{game}: ejercicio {seed}")
NAME = tt.Phrase("Name:", "Nombre:")
ANSWERS = tt.Phrase("Answers", "Soluciones")
WHO_WINS = tt.Phrase("Who wins this trick, and why?", "¿Quién gana esta baza, y por qué?")
WHICH_CARDS = tt.Phrase(
    "Here is trick {number} so far, and then your hand. Ring each card that you may play.",
    "Así va la baza {number}, y al lado están tus cartas. Rodea las que puedes jugar.",
)
NOT = tt.Phrase("Not {card}:", "No vale {card}:")
PARTNER = tt.Phrase("Your partner is {who}.", "Tu pareja es {who}.")
STOCK = tt.Phrase("Cards in the stock: {count}.", "Cartas en el mazo: {count}.")

STYLE = """
body { max-width: 48rem; margin: 1rem auto; padding: 0 1rem; font: 11pt/1.4 sans-serif }
header { display: flex; justify-content: space-between; align-items: baseline }
header span { width: 40%; border-bottom: 1px solid }
li { break-inside: avoid; margin-bottom: 1.4rem }
li::marker { font-weight: bold }
li p { margin: 0.3rem 0 }
figure { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; align-items: center; margin: 0 }
figure > svg { width: auto; max-width: 100%; height: 7.5rem }
figure > svg + svg, #key figure > svg { height: 5.6rem }
#key { break-before: page }
"""


class Question(NamedTuple):
    """Both parts are HTML."""

    asked: str
    answer: str


def who_wins(trick: tt.Trick, lang: str) -> Question:
    why = tt.explain(tt.TrickWon(trick), lang)
    return Question(
        part(tt.explain(WHO_WINS, lang), display.svg(trick, lang, marks=False)),
        part(why, display.svg(trick, lang)),
    )


def which_cards(seen: tt.View, lang: str) -> Question:
    facts = [WHICH_CARDS.fill(number=len(seen.tricks) + 1)]
    side = next(side for side in seen.game.sides if seen.seat in side)
    if partners := tuple(tt.Seat(seat) for seat in side if seat != seen.seat):
        facts.append(PARTNER.fill(who=partners))
    if seen.game.layout().stock_size:
        facts.append(STOCK.fill(count=seen.stock_size))
    trick, hand = display.svg(seen.trick, lang, marks=False), display.svg(seen.hand, lang)

    reasons = card_reasons(seen)
    allowed = [card for card in seen.hand if reasons[card].allowed]
    told: list[tt.Reason | tt.Phrase] = [reasons[allowed[0]]]
    for refusal in {why.rule: why for why in reasons.values() if not why.allowed}.values():
        told += NOT.fill(card=refusal.move), refusal  # one example for each rule
    return Question(
        part(" ".join(tt.explain(fact, lang) for fact in facts), trick, hand),
        part(
            " ".join(tt.explain(words, lang) for words in told),
            display.svg(seen.hand, lang, highlight=allowed, labels=dict.fromkeys(allowed, "✓")),
        ),
    )


def card_reasons(seen: tt.View) -> dict[tt.Card, tt.Reason]:
    return {move: why for move, why in tt.reasons(seen).items() if isinstance(move, tt.Card)}


def part(text: str, *pictures: str) -> str:
    return f"<li><p>{escape(text)}</p><figure>{''.join(pictures)}</figure></li>"


def cases(game: tt.Game, rng: random.Random) -> Iterator[tuple[Hashable, tt.Trick | tt.View]]:
    """From each of some random deals, a few things to ask about, each with its kind of case."""
    for _ in range(DEALS):
        state, following = tt.deal(game, rng.randrange(10**9)), []
        while not state.is_over:
            moves = tt.legal_moves(state)
            if state.trick.cards and state.actor == state.turn:
                following.append(state)
            # Mostly the first call, usually a pass, or else every auction would go to the top.
            modest = isinstance(moves[0], tt.Call) and rng.random() < 0.6
            state = tt.play(state, moves[0] if modest else rng.choice(moves))
        for trick in rng.sample(state.tricks, min(len(state.tricks), 2)):
            trumps = sum(card.suit is trick.trump for card in trick.cards)
            yield (min(trumps, 2), trick.winner == trick.leader and not trumps), trick
        for before in rng.sample(following, min(len(following), 4)):
            seen = tt.view(before, before.actor)
            if len(reasons := card_reasons(seen)) > 1:
                yield frozenset((why.allowed, why.rule) for why in reasons.values()), seen


def quiz(game: tt.Game, seed: int, count: int = 8, lang: str = "en") -> str:
    """The page. Each kind of case comes up once before any comes up twice."""
    if not 1 <= count <= MAX_QUESTIONS:
        raise ValueError(f"a quiz has from 1 to {MAX_QUESTIONS} questions, not {count}")
    rng, by_case = random.Random(seed), defaultdict(list)
    for case, thing in cases(game, rng):
        by_case[case].append(thing)
    piles = rng.sample(list(by_case.values()), len(by_case))
    things = [thing for turn in zip_longest(*piles) for thing in turn if thing is not None]
    if len(things) < count:
        raise ValueError(f"{DEALS} deals of this game gave only {len(things)} questions")
    questions = [
        who_wins(thing, lang) if isinstance(thing, tt.Trick) else which_cards(thing, lang)
        for thing in things[:count]
    ]
    title = escape(tt.explain(TITLE.fill(game=type(game).__name__, seed=seed), lang))
    return (
        f'<!DOCTYPE html><html lang="{lang}"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{STYLE}</style>"
        f"<header><h1>{title}</h1><span>{tt.explain(NAME, lang)}</span></header>"
        f"<ol>{''.join(question.asked for question in questions)}</ol>"
        f'<section id="key"><h1>{title}</h1><h2>{tt.explain(ANSWERS, lang)}</h2>'
        f"<ol>{''.join(question.answer for question in questions)}</ol></section></html>"
    )


def option(text: str) -> tuple[str, object]:
    """Such as ``players=2``, ``late_declarations=true`` or ``trump=spades``."""
    name, value = text.split("=")
    words: dict[str, object] = {"true": True, "false": False, **{str(s): s for s in tt.Suit}}
    return name, int(value) if value.isdecimal() else words.get(value.lower(), value)


def main() -> None:
    known = {game.__name__.lower(): game for game in games.ALL_GAMES}
    parser = argparse.ArgumentParser(description="Write a quiz with an answer key, as HTML.")
    parser.add_argument("game", nargs="?", default="tute", type=str.lower, choices=known)
    parser.add_argument("options", nargs="*", type=option, metavar="option=value")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--questions", type=int, default=8, help=f"from 1 to {MAX_QUESTIONS}")
    parser.add_argument("--lang", default="en", choices=("en", "es"))
    args = parser.parse_intermixed_args()
    try:
        page = quiz(known[args.game](**dict(args.options)), args.seed, args.questions, args.lang)
    except (TypeError, ValueError) as error:
        parser.error(str(error))
    # In ASCII, so that it survives whatever encoding the shell saves it in.
    print(page.encode("ascii", "xmlcharrefreplace").decode())


if __name__ == "__main__":
    main()
