"""One deal of a record: its headers, hands and moves."""

from __future__ import annotations

import re

from tricktaking.core import (
    Card,
    Game,
    InvalidDealError,
    NotationError,
    State,
    Suit,
    position,
    setup,
)
from tricktaking.core.cards.notation import read_cards, read_suit
from tricktaking.core.errors import quote
from tricktaking.core.play.dealing import TurnUpError
from tricktaking.core.records import record_of
from tricktaking.formats import naming
from tricktaking.formats.deals import error_at, located, opening_of, play_saved
from tricktaking.formats.decoding import name_key
from tricktaking.formats.limits import MAX_DEAL_LINES, check
from tricktaking.formats.record.lines import (
    DEAL_KEYS,
    Line,
    diagram_suits,
    is_reserved,
    move_texts,
    seat_number,
    without_voids,
)

TRUTH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def fault(line: Line, problem: str) -> NotationError:
    """The error for something wrong with a line."""
    return error_at(NotationError(problem, text=line.text), line=line.number)


def keep(headers: dict[str, Line], key: str, line: Line) -> None:
    """Note a header, which must not have been given before."""
    if key in headers:
        raise fault(line, f"{quote(line.label)} was already given on line {headers[key].number}")
    headers[key] = line


def read_seat(line: Line, game: Game, text: str | None = None) -> int:
    """The seat that a header's value names, or that `text` on its line does."""
    text = text or line.value or ""
    seat = seat_number(text, game)
    if seat is None or seat >= game.players:
        raise fault(line, f"{quote(text)} is not a seat: they run from 0 to {game.players - 1}")
    return seat


class DealSheet:
    """Gathers the lines of one deal, in the order of the file, and then plays it."""

    def __init__(self, game: Game, first_line: int) -> None:
        self.first_line = first_line
        self._game, self._ranking = game, record_of(game.deck)
        self._headers: dict[str, Line] = {}
        self._hands: dict[int, list[Card]] = {}
        self._stock: list[Card] = []
        self._play: list[Line] = []
        self._count = 0
        # The hands of a diagram that may go on below, each with the suits that it has had.
        self._open: dict[int, set[Suit]] = {}

    @property
    def has_hands(self) -> bool:
        """Whether any hand has been given."""
        return bool(self._hands)

    def take(self, line: Line) -> None:
        """Add the next line."""
        self._count += 1
        check(self._count, MAX_DEAL_LINES, "lines in a deal")
        if self._open and self._take_row(line):
            return
        self._open = {}
        if not line.seats and line.moves is not None:
            self._play += [line] if line.moves else []
        elif self._play:
            raise fault(
                line,
                f"{quote(line.label)} comes after {quote(self._play[0].text)} on line"
                f" {self._play[0].number}, which is read as moves. Headers go before the moves,"
                " a comment after #, and a line such as 'Deal 2' before a further deal",
            )
        elif line.seats:
            self._take_hands(line)
        elif line.key == "stock":
            self._headers.setdefault("stock", line)
            self._stock += self._cards(line.value or "", line)
        elif line.key in DEAL_KEYS:
            keep(self._headers, line.key, line)
        elif is_reserved(line.label) or naming.option_named(type(self._game), line.label):
            raise fault(line, f"{quote(line.label)} goes once at the top, before the hands")
        else:
            unknown = naming.unknown_option(type(self._game), line.label)
            raise error_at(unknown, "unknown header", line.number)

    def state(self, usual_dealer: int | None = None) -> State:
        """The deal after its last move. `usual_dealer` deals if the record does not say who."""
        state = self._start(usual_dealer)
        number = 0
        for line in self._play:
            with located(line=line.number):
                for text in move_texts(line.moves or "", self._game):
                    number += 1
                    state = play_saved(state, text, number)
        return state

    def _take_hands(self, line: Line) -> None:
        text = (line.value or "") if len(line.seats) == 1 else ""
        for name in line.seats:
            seat = read_seat(line, self._game, name)
            keep(self._headers, f"seat {seat}", line)
            self._hands[seat] = self._cards(text, line)
            if len(suits := diagram_suits(text, self._game)) == 1 or not text:
                self._open[seat] = set(suits)

    def _take_row(self, line: Line) -> bool:
        """Add a row of a diagram: one new suit for each hand above it. False if it is not one."""
        if self._is_lead(line):
            return False
        if len(self._open) == 1:
            cells = [line.text]
            ((seat, had),) = self._open.items()
            if not had and line.value is None and len(diagram_suits(line.text, self._game)) != 1:
                # A hand on one line, below its seat's name.
                self._hands[seat], self._open = self._cards(line.text, line), {}
                return True
        else:
            first = re.escape(line.text[0])
            cells = re.split(f"(?<=.)(?={first})", line.text, flags=re.IGNORECASE)
        suits = [diagram_suits(cell, self._game) for cell in cells]
        if len(cells) != len(self._open) or any(
            len(named) != 1 or named[0] in had
            for named, had in zip(suits, self._open.values(), strict=True)
        ):
            return False
        for seat, cell, named in zip(self._open, cells, suits, strict=True):
            self._hands[seat] += self._cards(cell, line)
            self._open[seat].update(named)
        return True

    def _is_lead(self, line: Line) -> bool:
        """Whether a line such as ``♥A`` after the last hand is a card that was already dealt."""
        if len(self._hands) < self._game.players or len(diagram_suits(line.text, self._game)) != 1:
            return False
        cards = self._cards(line.text, line)
        return len(cards) == 1 and any(cards[0] in hand for hand in self._hands.values())

    def _cards(self, text: str, line: Line) -> list[Card]:
        with located(line=line.number):
            return list(read_cards(without_voids(text), self._ranking.french))

    def _start(self, usual_dealer: int | None) -> State:
        game, headers = self._game, self._headers
        for seat in range(game.players):
            if seat not in self._hands:
                error = NotationError(f"the deal has no hand for seat {seat}")
                if self._play:
                    error = NotationError(f"{error} before {quote(self._play[0].text)}")
                raise error_at(error, line=self._play[0].number if self._play else self.first_line)
        hands = [self._hands[seat] for seat in range(game.players)]
        seats = {k: read_seat(headers[k], game) for k in ("dealer", "leader") if k in headers}
        dealer = seats.get("dealer", usual_dealer)
        if dealer is None and "leader" in seats:
            dealer = (seats["leader"] - 1) % game.players
        trump, turn_up = self._trump(), self._turn_up()

        try:
            if self._is_position(hands):
                leader = 0 if dealer is None else (dealer + 1) % game.players
                state = position(game, hands, leader=leader, trump=trump)
            else:
                state = setup(game, hands, dealer=dealer or 0, stock=self._stock, turn_up=turn_up)
        except InvalidDealError as error:
            raise error_at(error, line=self._line_at_fault(error)) from error

        leader = opening_of(state).leader
        if seats.get("leader", leader) != leader:
            raise fault(headers["leader"], f"seat {leader} leads this deal, not {seats['leader']}")
        if "trump" in headers and opening_of(state).whole and trump is not state.trump:
            raise fault(headers["trump"], f"this deal starts with {state.trump or 'no'} trumps")
        return state

    def _is_position(self, hands: list[list[Card]]) -> bool:
        """As the header says. With none, equal hands that are short of cards are a position."""
        full_only = [self._headers[key] for key in ("stock", "turnup") if key in self._headers]
        line = self._headers.get("position")
        if line is None:
            size, *other_sizes = set(map(len, hands))
            return not (full_only or other_sizes) and size < self._game.layout().hand_size
        answer = TRUTH.get(name_key(line.value or ""))
        if answer is None:
            raise fault(line, f"Position must be yes or no, not {quote(line.value)}")
        if answer and full_only:
            raise fault(full_only[0], "a position has no stock and no turn-up")
        return answer

    def _trump(self) -> Suit | None:
        line = self._headers.get("trump")
        if line is None or name_key(line.value or "") == "none":
            return None
        with located(line=line.number):
            return read_suit(line.value or "", self._ranking.french)

    def _turn_up(self) -> Card | None:
        line = self._headers.get("turnup")
        if line is None:
            return None
        with located(line=line.number):
            return self._ranking.card(line.value or "")

    def _line_at_fault(self, error: InvalidDealError) -> int:
        if error.seat is not None:
            keys = [f"seat {error.seat}"]
        elif error.card is None:
            keys = ["trump"]
        else:
            keys = ["turnup"] if isinstance(error, TurnUpError) else ["stock"]
        return next((self._headers[k].number for k in keys if k in self._headers), self.first_line)
