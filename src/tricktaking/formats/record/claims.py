"""What a record says of the dealer, the leader, the dummy and the trump, and whether it is so.

A header says it firmly: it sets the fact where the rules leave it open, and must be true where they
do not. A title that says "West leads" sets nothing, but must not be belied by a mere default.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from attrs import frozen

from tricktaking.core import Game, State, Suit, replay
from tricktaking.core.cards.notation import FILLERS, fold, read_suit, words_for
from tricktaking.core.errors import quote
from tricktaking.core.play.lines import starts_with_move
from tricktaking.core.records import record_of
from tricktaking.formats.deals import located, opening_of
from tricktaking.formats.decoding import COMPASS, name_key
from tricktaking.formats.record.headers import NOTHING, is_seat, key_of, seat_number
from tricktaking.formats.record.lines import Line
from tricktaking.formats.record.options import advice_on_players

ROLES = ("dealer", "leader", "dummy", "trump")

_VERBS = {"deal": "dealer", "dealt": "dealer", "muerto": "dummy", "pintan": "trump"}
_VERBS |= dict.fromkeys(("led", "play", "starts", "opens", "empieza", "abre"), "leader")
_SMALL_WORDS = {*FILLERS, *"is are was has to on by as opening first es son en 's".split()}
_NO_TRUMP = (*NOTHING, "no", "nt", "notrump", "notrumps", "sintriunfo")
_WORD = re.compile(r"(?:seat|player|jugador)\s*[0-9]+|'s\b|\w+|[♥♦♣♠]")


@frozen
class Claim:
    """That a seat or a suit, as the line spells it, has one of the `ROLES`."""

    role: str
    value: str
    line: Line
    firm: bool = True

    def read(self, game: Game) -> int | Suit | None:
        """The seat or the suit."""
        if self.role != "trump":
            return read_seat(self.value, self.line, game)
        if name_key(self.value) in _NO_TRUMP:
            return None
        with located(line=self.line.number):
            return read_suit(self.value, record_of(game.deck).french)


def read_seat(text: str, line: Line, game: Game) -> int:
    """The seat that some text on this line names."""
    if (seat := seat_number(text, game.players)) is not None:
        return seat
    digits = re.sub("[^0-9]", "", text)[:3]
    needed = len(COMPASS) if key_of(text) in COMPASS else int(digits or 0) + 1
    counts = range(max(needed, game.players + 1), needed + len(COMPASS))
    advice = next(filter(None, (advice_on_players(game, count) for count in counts)), "")
    seats = f"they run from 0 to {game.players - 1}"
    raise line.fault(f"{quote(text)} is not a seat: {seats}{advice}")


def claims_in(text: str, line: Line, game: Game, *, firm: bool) -> Iterator[Claim]:
    """Each pair such as "dealer East" or "West leads". Only a clause of its own can be firm."""
    for words in _clauses(text):
        alone = len(words) == 2
        while len(words) > 1:
            for word, value in (words[:2], words[1::-1]):
                # A bare number or letter is a value in "dealer 2", but not in "lead 2 of 5".
                short = alone and word == words[0] and word in (*ROLES, "reparte", "sale")
                if (role := _role(word)) and _fits(role, value, game, short=short):
                    yield Claim(role, value, line, firm and alone)
                    del words[0]
                    break
            del words[0]


def statement(line: Line, game: Game) -> list[Claim]:
    """The claims of a line such as "Dealer East, South leads", if it says nothing else.

    "Trump hearts" is none in a game where it is a call.
    """
    claims = [claim for claim in claims_in(line.text, line, game, firm=True) if claim.firm]
    is_all = claims and len(claims) == len(_clauses(line.text))
    return claims if is_all and not starts_with_move(line.text, game) else []


def claims_about(seat: str, aside: str, line: Line) -> Iterator[Claim]:
    """The roles in the brackets after a seat's name, as in ``North (Ann, dealer)``."""
    for words in _clauses(aside):
        for role in map(_role, words):
            if role and role != "trump":
                yield Claim(role, seat, line, firm=len(words) == 1)


def _clauses(text: str) -> list[list[str]]:
    clauses = map(_WORD.findall, filter(str.strip, re.split("[,;.()]", fold(text))))
    return [[word for word in words if word not in _SMALL_WORDS] for words in clauses]


def _role(word: str) -> str | None:
    role = _VERBS.get(word) or key_of(word)
    return role if role in ROLES else None


def _fits(role: str, word: str, game: Game, *, short: bool) -> bool:
    if len(word) == 1 and word.isalnum() and not short:
        return False
    if role == "trump":
        return isinstance(words_for(record_of(game.deck).french).get(word), Suit)
    return is_seat(word) or (short and word.isdigit())


def check_seats(claims: Sequence[Claim], start: State) -> None:
    """Refuse a firm claim about a seat that the start of the deal belies."""
    seats = {"dealer": start.dealer, "leader": opening_of(start).leader, "dummy": start.dummy}
    for claim in claims:
        seat = seats.get(claim.role)
        if claim.firm and seat is not None and (said := claim.read(start.game)) != seat:
            does = {"dealer": "deals", "leader": "leads", "dummy": "is the dummy in"}[claim.role]
            raise claim.line.fault(f"seat {seat} {does} this deal, not {said}")


def check_story(claims: Sequence[Claim], end: State) -> None:
    """Refuse any other claim that the deal, as far as it is told, does not bear out."""
    game, settled = end.game, {claim.role for claim in claims if claim.firm}
    if settled & {"dealer", "leader"}:
        settled |= {"dealer", "leader", "dummy"}
    for claim in claims:
        if claim.firm and claim.role == "trump":
            # The trump may be chosen by a call before the first card.
            trumps = [s.trump for s in replay(end) if not (s.tricks or s.trick.cards)]
            if claim.read(game) not in trumps:
                suit = f"{trumps[-1]} as" if trumps[-1] else "no"
                raise claim.line.fault(f"this deal starts with {suit} trumps")
        elif not (claim.firm or claim.role in settled or _is_borne_out(claim, end)):
            header = "Dealer" if claim.role == "dummy" else claim.role.title()
            raise claim.line.fault(
                f"this names {quote(claim.value)} as the {claim.role}, but the deal has another."
                f" Add a '{header}:' line, or put this after #"
            )


def _is_borne_out(claim: Claim, end: State) -> bool:
    if claim.role == "trump":
        return claim.read(end.game) in {state.trump for state in replay(end)}
    leaders = {opening_of(end).leader, *(trick.winner for trick in end.tricks), end.turn}
    others = {"dealer": end.dealer, "dummy": end.dummy}
    seats = {others[claim.role]} if claim.role in others else leaders
    seat = seat_number(claim.value, end.game.players)
    return seat is None or seat in seats or seats == {None}
