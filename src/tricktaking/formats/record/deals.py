"""One deal of a record: its headers, hands and moves."""

from __future__ import annotations

import sys
from bisect import bisect_left
from collections.abc import Iterable

from tricktaking.core import (
    Card,
    Game,
    InvalidDealError,
    NotationError,
    State,
    Suit,
    parse_move,
    position,
    setup,
)
from tricktaking.core.cards.notation import fold, read_cards, tokens_of
from tricktaking.core.errors import quote
from tricktaking.core.play.dealing import TurnUpError
from tricktaking.core.play.lines import move_texts
from tricktaking.core.records import record_of
from tricktaking.formats import naming
from tricktaking.formats.deals import error_at, located, play_saved
from tricktaking.formats.decoding import name_key
from tricktaking.formats.limits import MAX_DEAL_LINES, check
from tricktaking.formats.record import claims
from tricktaking.formats.record.claims import Claim, read_seat
from tricktaking.formats.record.headers import PAST, TRUTH, is_reserved
from tricktaking.formats.record.lines import Line, keep, lines_of
from tricktaking.formats.record.options import advice_on_players, unknown_header
from tricktaking.formats.record.piles import STOCK, Piles


class DealLines:
    """Gathers the lines of one deal, in the order of the file, and then plays it."""

    def __init__(self, game: Game, first_line: int, titles: Iterable[Claim]) -> None:
        self.first_line = first_line
        self.claims = list(titles)
        self._game, self._ranking = game, record_of(game.deck)
        self._headers: dict[str, Line] = {}
        self._piles = Piles(game)
        self._play: list[Line] = []
        self._past: list[tuple[str, int, Line]] = []  # the lines "Won by" and "Called by"
        self._made: list[tuple[int, int]] = []  # each line of play, with the moves before it
        self._count = 0

    @property
    def has_hands(self) -> bool:
        """Whether any hand has been given."""
        return bool(self._piles.seats)

    def take(self, line: Line) -> None:
        """Add the next line."""
        self._count += 1
        check(self._count, MAX_DEAL_LINES, "lines in a deal")
        if self._piles.goes_on(line):
            return
        self._piles.close()
        seats, moves = line.seats, line.moves
        is_bare = moves == line.text and not (seats or self._play)
        if is_bare and (stated := claims.statement(line, self._game)):
            self.claims += stated
        elif not seats and moves is not None:
            self._play += [line] if moves else []
        elif self._play:
            raise line.fault(
                f"{quote(line.label)} comes after {quote(self._play[0].text)} on line"
                f" {self._play[0].number}, which is read as moves. Headers go before the moves,"
                " a comment after #, and a line such as 'Deal 2' before a further deal",
            )
        elif seats:
            self._take_hands(seats, line)
        else:
            self._take_header(line)

    def state(self, game: Game, usual_dealer: int | None = None) -> State:
        """The deal after its last move. `usual_dealer` deals if the record does not say who.

        In a match, `game` may have other options than those at the top of the record.
        """
        self._game = game
        state = self._start(usual_dealer)
        claims.check_seats(self.claims, state)
        number, self._made = 0, []
        for line in self._play:
            self._made.append((line.number, number))
            with located(line=line.number):
                for text in move_texts(line.moves or "", self._game):
                    number += 1
                    state = play_saved(state, text, number)
        self._made.append((sys.maxsize, number))
        claims.check_story(self.claims, state)
        return state

    def moves_up_to(self, line: int, words: str) -> int:
        """In a deal that has been played, how many moves go as far as a line's first words."""
        next_play, number = self._made[bisect_left(self._made, (line, 0))]
        begun = lines_of(words) if next_play == line else ()
        return number + sum(len([*move_texts(each.moves or "", self._game)]) for each in begun)

    def _take_hands(self, named: list[tuple[str, str]], line: Line) -> None:
        seats = [read_seat(name, line, self._game) for name, _ in named]
        for seat, (name, aside) in zip(seats, named, strict=True):
            if seat in self._piles.seats or seats.count(seat) > 1:
                first = self._headers.get(f"seat {seat}", line).number
                raise line.fault(f"{quote(name)} was already given on line {first}")
            self._headers[f"seat {seat}"] = line
            self.claims += claims.claims_about(name, aside, line)
        self._piles.start(seats, line)

    def _take_header(self, line: Line) -> None:
        key, value, kind = line.key, line.value or "", type(self._game)
        if key in ("trump", "turnup"):
            # Spanish has "Pinta: oros" for the suit and "Triunfo: 7 de oros" for the card.
            size = len(tokens_of(fold(value), self._ranking.french) or ())
            key = {1: "trump", 2: "turnup"}.get(size, key)
        if name_key(line.label) == "mano" and value.isdigit():
            raise line.fault("write 'Sale:' for the seat that leads, or no colon for a deal")
        if key in claims.ROLES:
            self.claims.append(Claim(key, value, line))
        elif key == "stock":
            self._headers.setdefault(key, line)
            self._piles.start([STOCK], line)
        elif past := PAST.fullmatch(key):
            self._past.append((past[1], read_seat(past[2], line, self._game), line))
        elif key in ("position", "turnup"):
            keep(self._headers, key, line)
        elif is_reserved(line.label) or naming.option_named(kind, key):
            raise line.fault(f"{quote(line.label)} goes once at the top, before the hands")
        elif (key, value) != ("players", str(self._game.players)):
            raise unknown_header(line, kind)

    def _start(self, usual_dealer: int | None) -> State:
        game, hands = self._game, self._hands()
        firm = {claim.role: claim for claim in reversed(self.claims) if claim.firm}
        seats = {k: read_seat(c.value, c.line, game) for k, c in firm.items() if k != "trump"}
        dealer = seats.get("dealer", usual_dealer)
        if dealer is None and "leader" in seats:
            dealer = (seats["leader"] - 1) % game.players
        try:
            if self._is_position(hands):
                return self._position(hands, dealer, seats, firm.get("trump"))
            stock, turn_up = self._piles.cards(STOCK), self._turn_up()
            return setup(game, hands, dealer=dealer or 0, stock=stock, turn_up=turn_up)
        except InvalidDealError as error:
            raise self._located(error, firm.get("trump")) from error

    def _position(
        self,
        hands: list[list[Card]],
        dealer: int | None,
        seats: dict[str, int],
        trump: Claim | None,
    ) -> State:
        game, stock = self._game, self._piles.cards(STOCK)
        if self._turn_up() not in (None, *stock[-1:]):
            raise self._headers["turnup"].fault(
                "a position's turn-up is the last card of its stock"
            )
        won: list[list[Card]] = [[] for _ in hands]
        calls: list[tuple[int, str]] = []
        for kind, seat, line in self._past:
            with located(line=line.number):
                if kind == "won":
                    won[seat] += read_cards(line.value or "", self._ranking.french)
                else:
                    calls.append((seat, str(parse_move(game, line.value or ""))))
        leader = None if dealer is None else (dealer + 1) % game.players
        return position(
            game,
            hands,
            leader=seats.get("leader", leader) if any(won) else leader,
            trump=None if stock else self._trump(trump),
            stock=stock,
            won=won,
            calls=calls,
            dealer=seats.get("dealer") if any(won) else None,
        )

    def _hands(self) -> list[list[Card]]:
        game, given = self._game, self._piles.seats
        if missing := set(range(game.players)) - given:
            problem = f"the deal has no hand for seat {min(missing)}"
            if self._play:
                problem += f" before {quote(self._play[0].text)}"
            if min(missing) == len(given):
                problem += advice_on_players(game, len(given))
            line = self._play[0].number if self._play else self.first_line
            raise error_at(NotationError(problem), line=line)
        return [self._piles.cards(seat) for seat in range(game.players)]

    def _is_position(self, hands: list[list[Card]]) -> bool:
        """As the header says. With none, equal hands that are short of cards are a position."""
        full_only = [self._headers[key] for key in ("stock", "turnup") if key in self._headers]
        line = self._headers.get("position")
        if line is None:
            size, *other_sizes = set(map(len, hands))
            short = not (full_only or other_sizes) and size < self._game.layout().hand_size
            return short or bool(self._past)
        answer = TRUTH.get(name_key(line.value or ""))
        if answer is None:
            raise line.fault(f"Position must be yes or no, not {quote(line.value)}")
        if self._past and not answer:
            raise self._past[0][2].fault("only a position has tricks won or calls made")
        return answer

    def _trump(self, claim: Claim | None) -> Suit | None:
        """The trump of a position, in a game where a turn-up would have given it."""
        layout = self._game.layout()
        if not (layout.turn_up and layout.turn_up_marks_trumps):
            return None
        if claim and isinstance(suit := claim.read(self._game), Suit):
            return suit
        problem = f"this position needs a line such as 'Trump: {self._game.deck.suits[0]}'"
        raise error_at(NotationError(problem), line=claim.line.number if claim else self.first_line)

    def _turn_up(self) -> Card | None:
        line = self._headers.get("turnup")
        if line is None:
            return None
        with located(line=line.number):
            return self._ranking.card(line.value or "")

    def _located(self, error: InvalidDealError, trump: Claim | None) -> NotationError:
        """The error again, with the line at fault."""
        if error.seat is not None:
            line = self._headers.get(f"seat {error.seat}")
        elif isinstance(error, TurnUpError):
            line = self._headers.get("turnup")
            if line is None:
                error = InvalidDealError("this deal needs a 'Turn-up:' line, for the trump card")
        elif error.card is None:
            line = trump.line if trump else None
        else:
            line = self._headers.get("stock")
        return error_at(error, line=line.number if line else self.first_line)
