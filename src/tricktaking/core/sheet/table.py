"""The public facts of a deal at one moment, as a game's rules see them."""

from __future__ import annotations

from attrs import define

from tricktaking.core.cards.card import Card, Suit
from tricktaking.core.cards.deck import Deck, Hand
from tricktaking.core.cards.trick import Trick
from tricktaking.core.errors import TrickTakingError
from tricktaking.core.fields import public_fields
from tricktaking.core.sheet.arranging import Transfer
from tricktaking.core.sheet.calls import Call, Called
from tricktaking.core.sheet.facts import Facts
from tricktaking.core.sheet.holding import Holding


# A frozen class takes three times as long to build. So, like `fractions.Fraction`, this is
# immutable by having a private slot and read-only properties.
@public_fields("dealer", "turn", "trump", "turn_up", "stock_size", "trick", "won", "calls")
@define(unsafe_hash=True, repr=False, weakref_slot=False)
class Table:
    """What a game's rules may know: the public facts now, as a read-only, hashable value."""

    _record: Facts

    @property
    def deck(self) -> Deck:
        """The game's deck."""
        return self._record.progress.opening.deck

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._record.progress.opening.players

    @property
    def dealer(self) -> int:
        """The seat that dealt."""
        return self._record.progress.opening.dealer

    @property
    def leader(self) -> int:
        """The seat that leads this trick. After the first, it won the last."""
        return self._record.progress.leader

    @property
    def turn(self) -> int:
        """The seat to move. In `Game.trump_for` and `Game.asked`, the leader."""
        return self._record.turn

    @property
    def is_over(self) -> bool:
        """Whether the deal has ended."""
        return self._record.progress.over

    @property
    def trump(self) -> Suit | None:
        """The trump suit."""
        return self._record.trump

    @property
    def turn_up(self) -> Card | None:
        """The face-up card until it is taken or, with none left over, the card shown."""
        return self._record.progress.turn_up

    @property
    def stock_size(self) -> int:
        """The number of cards in the stock."""
        return self._record.progress.stock_size

    @property
    def hand_size(self) -> int:
        """The number of cards in each hand when this trick began."""
        return self._record.progress.hand_size

    @property
    def trick(self) -> Trick:
        """The trick in progress."""
        return self._record.trick()

    @property
    def led(self) -> Suit | None:
        """The suit led to this trick, or ``None`` before the lead."""
        return self._record.led()

    @property
    def winning(self) -> int | None:
        """The seat that is ahead in this trick, or ``None`` before the lead."""
        return self._record.winning

    @property
    def unplayed(self) -> Hand:
        """The cards not yet played, whether in a hand, in the stock or out of play."""
        return Hand((self._record.progress.opening.ranking, self._record.unplayed))

    @property
    def won(self) -> tuple[Hand, ...]:
        """By side, the cards in the tricks that it has won."""
        progress = self._record.progress
        return tuple([Hand((progress.opening.ranking, bits)) for bits in progress.won_by_side()])

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By side, the number of tricks that it has won."""
        return self._record.progress.tricks_won

    @property
    def tricks_by_seat(self) -> tuple[int, ...]:
        """By seat, the number of tricks that it has won. See `Rule.tells_partners_apart`."""
        return self._record.progress.tricks_by_seat()

    @property
    def recent_winners(self) -> tuple[int, ...]:
        """The sides that have won a trick, the one that did so last coming first."""
        return self._record.progress.recent_winners

    @property
    def calls(self) -> tuple[Called, ...]:
        """Every call of the deal, in order."""
        return self._record.progress.calls

    @property
    def new_calls(self) -> tuple[Called, ...]:
        """The calls made since the last trick closed."""
        return self._record.progress.new_calls

    @property
    def transfers(self) -> tuple[Transfer, ...]:
        """The transfers that have been made."""
        return self._record.progress.arranged.transfers

    @property
    def closing(self) -> Table | None:
        """The table just before the stock was closed, if it was. Its `turn` is the closer's."""
        facts = self._record.progress.arranged.closing
        return None if facts is None else Table(facts)

    @property
    def points(self) -> tuple[int, ...]:
        """By side, the points so far, as far as they are public. A rule that scores cannot ask."""
        opening = self._record.progress.opening
        points = [0] * len(opening.layout.sides)
        try:
            for item in opening.game.items(self, (frozenset(),) * opening.players):
                points[item.side] += item.points
        except RecursionError:
            raise TrickTakingError("a rule that scores cannot read Table.points") from None
        return tuple(points)

    def side_of(self, seat: int) -> int:
        """The index of a seat's side."""
        return self._record.progress.opening.side_of[seat]

    def card_points(self, card: Card | str) -> int:
        """What `Game.card_points` says that a card is worth."""
        return self._record.progress.opening.game.card_points(card)

    def allows(self, holding: Holding, call: Call) -> bool:
        """Whether a call is ready and no rule objects: for a rule about another call."""
        game = self._record.progress.opening.game
        return call in holding.ready and game.why_not_call(self, holding, call) is None

    def __repr__(self) -> str:
        return f"<Table turn={self.turn} trump={self.trump} trick={self._record.cards}>"
