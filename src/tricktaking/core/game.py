"""The interface that every game implements."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar, final

from attrs import field, frozen

from tricktaking.core import wording
from tricktaking.core.cards import Card, Suit
from tricktaking.core.deck import Deck, Hand
from tricktaking.core.errors import TrickTakingError, require, wrong_type
from tricktaking.core.layout import Layout
from tricktaking.core.moves import Call, Move
from tricktaking.core.options import options_of
from tricktaking.core.phrases import Phrase
from tricktaking.core.scores import Result, ScoreItem
from tricktaking.core.soundness import check_definition

if TYPE_CHECKING:
    from tricktaking.core.duties import Duty
    from tricktaking.core.holding import Holding
    from tricktaking.core.table import Table

Offer = tuple[type[Call], ...]

# The members that bear on what may be played and what it scores.
_RULES = {"calls", "layout", "card_points", "trump_for", "duties", "asked", "offered"}
_RULES |= {"why_not_call", "remember", "items", "result"}


@frozen(slots=False)
class Game(ABC):
    """The rules of a game. A subclass is a frozen attrs class whose fields are its options.

    `layout` and `items` must be written; every other hook has a default. Hooks must be pure.
    Those that decide something public get only a `Table`, so they cannot leak a hidden card.
    """

    #: Every move of the game that is not a card, in the order that `legal_moves` gives them.
    calls: ClassVar[tuple[Call, ...]] = ()
    #: The game's own words, by refusal code and by score kind. They add to a parent's.
    wording: ClassVar[Mapping[str, Phrase]] = MappingProxyType({})
    #: The total that ends a match by default. A negative one is reached from above.
    target: ClassVar[int] = 1

    # What a game defines.

    @abstractmethod
    def layout(self) -> Layout:
        """The deck, the sides and the deal."""

    def trump_for(self, table: Table) -> Suit | None:
        """The trump of the trick about to be led. By default it stays as it is."""
        return table.trump

    def duties(self, table: Table) -> tuple[Duty, ...]:
        """What the player to move must do if able, most binding first. By default, nothing."""
        return ()

    def asked(self, table: Table) -> int | None:
        """A seat that must make a call before the next trick is led."""
        return None

    def offered(self, table: Table) -> tuple[type[Call], ...]:
        """The kinds of call that are open to the player to move, whatever they hold."""
        return ()

    def why_not_call(self, table: Table, holding: Holding, call: Call) -> str | None:
        """The code of a rule against a call that is offered, and whose cards are held."""
        return None

    def remember(self, table: Table, holding: Holding, move: Move) -> Iterable[Hashable]:
        """Secret notes to add to the mover's `Holding.notes`, given things before the move."""
        return ()

    @abstractmethod
    def items(self, table: Table, notes: Sequence[AbstractSet[Hashable]]) -> Iterable[ScoreItem]:
        """The points scored so far. Each seat's `notes` are empty until the deal is over."""

    def result(self, table: Table, points: Sequence[int]) -> Result:
        """How a finished deal ends. By default most points win, and all go to the match."""
        leaders = [side for side, total in enumerate(points) if total == max(points)]
        return Result(winner=leaders[0] if len(leaders) == 1 else None, award=points)

    def plain_cards(self, table: Table) -> Hand:
        """Cards that from here on matter only by suit and strength, which speeds the solver.

        No rule may single one out, or ask which side won it. By default there are none. A
        subclass that changes any rule does not inherit the promise: it must make it again.
        """
        return table.deck.hand()

    def rules(self) -> Iterable[Phrase]:
        """The rules in force, a sentence or two each, for `explain`."""
        return ()

    # What follows from that.

    if TYPE_CHECKING:
        # Typed as a field, so that a game may make an option of it.
        players: int = field(init=False)
    else:

        @property
        def players(self) -> int:
            """The number of seats."""
            return sum(map(len, self.sides))

    @property
    @final
    def deck(self) -> Deck:
        """The cards of the game."""
        return self._layout.deck

    @property
    @final
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        return self._layout.sides

    @property
    @final
    def clockwise(self) -> bool:
        """Whether play runs clockwise."""
        return self._layout.clockwise

    @final
    def side_of(self, seat: int) -> int:
        """The index in `sides` of a seat's side."""
        return self._layout._side_of[self._seat(seat, "seat")]

    @final
    def strength(self, card: Card | str) -> int:
        """A card's place in its suit, from 0 for the lowest. The higher wins."""
        return len(self.deck.ranks) - 1 - self.deck._place(card)

    def card_points(self, card: Card | str) -> int:
        """What the deck says that a card is worth."""
        deck = self._layout.deck
        return deck._points[deck._place(card)]

    def __reduce__(self) -> tuple[object, ...]:
        return _build, (type(self), options_of(self))

    def _seat(self, seat: int, name: str, error: type[TrickTakingError] = TrickTakingError) -> int:
        if not 0 <= require(seat, int, name) < self._layout._players:
            last = self._layout._players - 1
            raise error(f"{name} must be from 0 to {last}, not {seat}", value=seat)
        return seat

    def _plain(self, table: Table) -> Hand:
        """`plain_cards`, unless a subclass has changed the rules that it was promised for."""
        for kind in type(self).__mro__:
            if "plain_cards" in vars(kind):
                return self.plain_cards(table)
            if not _RULES.isdisjoint(vars(kind)):
                break
        return table.deck.hand()

    def _phrase(self, *codes: str) -> Phrase | None:
        """The words for one of these codes: the game's own, its parents', or else the core's."""
        books = (*(vars(kind).get("wording", {}) for kind in type(self).__mro__), wording.CODES)
        return next((book[code] for book in books for code in codes if code in book), None)

    @cached_property
    def _layout(self) -> Layout:
        layout = require(self.layout(), Layout, "the result of layout()")
        check_definition(self, layout, Game)
        return layout

    @cached_property
    def _moves(self) -> dict[str, Move]:
        """Every move by its text."""
        moves: list[Move] = [*self.deck, *self.calls]
        return {str(move): move for move in moves}

    @cached_property
    def _offers(self) -> dict[tuple[Offer, Suit | None, bool], tuple[tuple[Call, int], ...]]:
        """A cache for `open_calls`."""
        return {}


def require_game(game: Game) -> Game:
    """Return `game`, or raise `TypeError`."""
    if isinstance(game, type):
        raise TypeError(f"game must be an instance, such as {game.__name__}(), not the class")
    if not isinstance(game, Game):
        raise wrong_type(game, "Game", "game")
    return game


def _build(kind: type[Game], options: dict[str, object]) -> Game:
    return kind(**options)
