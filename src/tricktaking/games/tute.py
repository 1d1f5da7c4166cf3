"""Tute, the Spanish game of points and declarations, for two, three or four."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import ClassVar

from attrs import frozen

from tricktaking.core import (
    FOLLOW_SUIT,
    HEAD_TRICK,
    PLAY_TRUMP,
    SPANISH_DECK,
    TRUMP_TO_WIN,
    Call,
    Card,
    Duty,
    Exchange,
    Game,
    Hand,
    Holding,
    Layout,
    Move,
    Pass,
    Phrase,
    Rank,
    Result,
    ScoreItem,
    Table,
    option,
)
from tricktaking.games import tute_wording
from tricktaking.games.tute_calls import Declare, DeclareTute

DECLARATIONS = (*map(Declare, SPANISH_DECK.suits), DeclareTute(Rank.KING), DeclareTute(Rank.KNIGHT))
DECLARED_CARDS = {call: SPANISH_DECK.hand(call.shows(SPANISH_DECK, None)) for call in DECLARATIONS}
SHORT_DECK = SPANISH_DECK.without(Rank.TWO)
LAST_TRICK = 10
DOUBLE_ABOVE = 120


@frozen(kw_only=True)
class Tute(Game):
    """Win cards worth points, under strict obligations, and declare kings with their knights.

    Attributes:
        players: Two with a stock, three each alone, or four in pairs.
        must_undertrump: A player who can neither follow nor overtrump must still play a trump.
        must_beat_partner: If false, following suit is the only duty while a partner is winning.
        late_declarations: A declaration that was let go may still be made later.
        declarations_count_for_double: If false, only cards and the last trick count toward the
            120 points that a double win must pass.
        exchange_until_first_win: A player may exchange only before winning a trick, not after.
    """

    players: int = option(4, (2, 3, 4))
    must_undertrump: bool = option(False)
    must_beat_partner: bool = option(True)
    late_declarations: bool = option(False)
    declarations_count_for_double: bool = option(True)
    exchange_until_first_win: bool = option(False)

    calls: ClassVar[tuple[Call, ...]] = (
        Pass(),
        *DECLARATIONS,
        Exchange(Rank.SEVEN),
        Exchange(Rank.TWO),
    )
    wording: ClassVar[Mapping[str, Phrase]] = tute_wording.CODES

    def layout(self) -> Layout:
        deck, sides, hand_size = {
            2: (SPANISH_DECK, ((0,), (1,)), 8),
            3: (SHORT_DECK, ((0,), (1,), (2,)), 12),
            4: (SPANISH_DECK, ((0, 2), (1, 3)), 10),
        }[self.players]
        return Layout(deck=deck, sides=sides, hand_size=hand_size, turn_up=True, clockwise=False)

    # Obligations: none while the stock lasts; then follow suit, and win if you can.

    def duties(self, table: Table) -> tuple[Duty, ...]:
        winning = table.winning
        if winning is None or table.stock_size:
            return ()
        if not self.must_beat_partner and table.side_of(winning) == table.side_of(table.turn):
            return (FOLLOW_SUIT,)
        if self.must_undertrump:
            return (FOLLOW_SUIT, HEAD_TRICK, TRUMP_TO_WIN, PLAY_TRUMP)
        return (FOLLOW_SUIT, HEAD_TRICK, TRUMP_TO_WIN)

    # Calls: each player has one chance to declare for each trick that their side wins.

    def asked(self, table: Table) -> int | None:
        """The winner's partner has a turn for their chance, whatever they hold."""
        if self.players != 4:
            return None
        partner = (table.leader + 2) % 4
        if not self._has_chance(table, partner) or table.hand_size < 2:
            return None
        earlier_chances = table.tricks_won[table.side_of(partner)] - 1
        never_let_go = _declarations(table, partner) == earlier_chances
        return partner if never_let_go or self.late_declarations else None

    def offered(self, table: Table) -> tuple[type[Call], ...]:
        kinds: tuple[type[Call], ...] = ()
        if table.winning is None and self._has_chance(table, seat := table.turn):
            kinds = (Declare, DeclareTute) if seat == table.leader else (Pass, Declare, DeclareTute)
        return (*kinds, Exchange) if self.players == 2 and table.stock_size else kinds

    def _has_chance(self, table: Table, seat: int) -> bool:
        """Between tricks: whether this seat of the side on lead has a chance still unused."""
        if not table.recent_winners or (self.players == 2 and not table.stock_size):
            return False
        for called in table.new_calls:
            if called.seat == seat and not isinstance(called.call, Exchange):
                return False
        return True

    def why_not_call(self, table: Table, holding: Holding, call: Call) -> str | None:
        if isinstance(call, Exchange) and table.turn_up is not None:
            has_won = table.side_of(table.turn) in table.recent_winners
            if has_won == self.exchange_until_first_win:
                return "exchange-too-late" if has_won else "exchange-too-early"
            taker = Rank.SEVEN if self.card_points(table.turn_up) else Rank.TWO
            return None if call.rank is taker else "wrong-exchange"
        if not isinstance(call, (Declare, DeclareTute)):
            return None
        if any(called.call == call for called in table.calls):
            return "already-declared"
        if holding.drawn in DECLARED_CARDS[call]:
            return "just-drawn"
        if call in holding.notes:
            return "declaration-lost"
        if isinstance(call, DeclareTute):
            return "tute-after-declaration" if _declarations(table, table.turn) else None
        if table.trump is not None and call.suit is not table.trump:
            forty = Declare(table.trump)
            if DECLARED_CARDS[forty] <= holding.hand and not self.why_not_call(
                table, holding, forty
            ):
                return "forty-first"
        return None

    def remember(self, table: Table, holding: Holding, move: Move) -> Iterable[Hashable]:
        """Letting a chance go, by a pass or a lead, loses all that could have been declared."""
        if not holding.ready or self.late_declarations or not isinstance(move, (Card, Pass)):
            return ()
        pairs = [call for call in holding.ready if isinstance(call, (Declare, DeclareTute))]
        return [call for call in pairs if holding.drawn not in DECLARED_CARDS[call]]

    # Scoring: cards, declarations and the last ten.

    def items(self, table: Table, notes: Sequence[AbstractSet[Hashable]]) -> Iterable[ScoreItem]:
        for side, cards in enumerate(table.won):
            yield ScoreItem(side, "cards", sum(map(self.card_points, cards)))
        yield from _declared(table)
        if not table.unplayed:
            yield ScoreItem(table.side_of(table.leader), "last-trick", LAST_TRICK)

    def result(self, table: Table, points: Sequence[int]) -> Result:
        tute = next((c for c in table.new_calls if isinstance(c.call, DeclareTute)), None)
        if tute is not None:
            winner, rounds = table.side_of(tute.seat), 1
        else:
            # Of sides that tie, `max` keeps the first: the one that won a trick most recently.
            winner = max(table.recent_winners, key=lambda side: points[side])
            counted = points[winner]
            if not self.declarations_count_for_double:
                counted -= sum(item.points for item in _declared(table) if item.side == winner)
            rounds = 2 if counted > DOUBLE_ABOVE else 1
        award = [rounds if side == winner else 0 for side in range(len(points))]
        return Result(winner=winner, award=award, outright=tute is not None)

    def plain_cards(self, table: Table) -> Hand:
        blanks = table.deck.hand(card for card in table.deck if not self.card_points(card))
        return blanks - table.deck.suit(table.trump) if table.stock_size else blanks

    def rules(self) -> Iterable[Phrase]:
        return tute_wording.rules(self)


def _declarations(table: Table, seat: int) -> int:
    """How many pairs a seat has declared."""
    return len([c for c in table.calls if c.seat == seat and isinstance(c.call, Declare)])


def _declared(table: Table) -> Iterable[ScoreItem]:
    for called in table.calls:
        if isinstance(called.call, Declare):
            points = 40 if called.call.suit is table.trump else 20
            yield ScoreItem(table.side_of(called.seat), "declaration", points, called.call.suit)
