"""How a game seats its players and deals its cards."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import field, frozen

from tricktaking.core.cards import Card
from tricktaking.core.deck import Deck
from tricktaking.core.errors import TrickTakingError, require

Sides = tuple[tuple[int, ...], ...]


def _as_sides(sides: Iterable[Iterable[int]]) -> Sides:
    return tuple(tuple(side) for side in sides)


@frozen(kw_only=True)
class Layout:
    """The deck, the seats and the deal. Cards left over after dealing are the stock.

    Raises `TrickTakingError` for a layout that cannot be played out.

    Attributes:
        deck: The cards, with their order and points.
        sides: The seats of each side, such as ``[(0, 2), (1, 3)]``. Seats count from 0 in
            order of play.
        hand_size: The cards dealt to each seat.
        turn_up: Whether a card is shown to mark trumps: the bottom card of the stock or,
            with no stock, the dealer's last.
        dummy: Whether the dealer's partner's hand is shown after the first lead, and played
            by the dealer.
        opening_card: A card whose holder must lead it to the first trick.
        clockwise: The direction of play, for pictures.
    """

    deck: Deck
    sides: Sides = field(converter=_as_sides)
    hand_size: int
    turn_up: bool = False
    dummy: bool = False
    opening_card: Card | None = None
    clockwise: bool = True

    _players: int = field(init=False, eq=False, repr=False)
    _side_of: tuple[int, ...] = field(init=False, eq=False, repr=False)
    _stock_size: int = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        seated = sorted((seat, n) for n, side in enumerate(self.sides) for seat in side)
        players = len(seated)
        if (
            len(self.sides) < 2
            or not all(self.sides)
            or [s for s, _ in seated] != [*range(players)]
        ):
            raise TrickTakingError(
                f"two or more sides must hold seats 0, 1, ... once each, not {self.sides}"
            )
        stock_size = len(require(self.deck, Deck, "deck")) - players * require(
            self.hand_size, int, "hand_size"
        )
        object.__setattr__(self, "_players", players)
        object.__setattr__(self, "_side_of", tuple(side for _, side in seated))
        object.__setattr__(self, "_stock_size", stock_size)

        if self.hand_size < 1 or stock_size < 0 or stock_size % players:
            raise TrickTakingError(
                f"{len(self.deck)} cards do not make {players} hands of {self.hand_size}"
                " and a stock that is drawn evenly"
            )
        if self.dummy and (stock_size or any(self._partner(s) is None for s in range(players))):
            raise TrickTakingError("a dummy needs sides of two, seated apart, and no stock")
        if self.opening_card is not None:
            if require(self.opening_card, Card, "opening_card") not in self.deck:
                raise TrickTakingError(f"the opening card {self.opening_card} is not in the deck")
            if stock_size or self.dummy:
                raise TrickTakingError("an opening card cannot go with a stock or a dummy")

    def _partner(self, seat: int) -> int | None:
        """The seat that can be this one's dummy: its only partner, who must not lead first."""
        others = [other for other in self.sides[self._side_of[seat]] if other != seat]
        return others[0] if len(others) == 1 and others[0] != (seat + 1) % self._players else None
