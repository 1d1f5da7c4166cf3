"""A match: finished deals, added up until a side reaches the target."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import field, frozen

from tricktaking.core.errors import TrickTakingError, require
from tricktaking.core.play.state import State
from tricktaking.core.play.transitions import score
from tricktaking.core.records import print_as_repr, record_of
from tricktaking.core.sheet.game import Game, require_game
from tricktaking.core.sheet.layout import check_seat


@frozen(init=False, repr=False)
class Match:
    """A series of finished deals, with the deal passing to the next seat each time.

    It ends once a total has reached ``target`` and one side is alone in the lead.

    Attributes:
        game: The game of every deal.
        target: The total that ends the match; by default the game's own.
        first_dealer: The seat that deals first.
        deals: The finished deals, in order. Any given at the start are checked as by `add`.
        totals: By side, the sum of the deals' awards.

    >>> match = tt.Match(tt.Tootatoo())
    >>> while not match.is_over:
    ...     state = tt.deal(match.game, dealer=match.next_dealer)
    ...     while not state.is_over:
    ...         state = tt.play(state, tt.legal_moves(state)[0])
    ...     match = match.add(state)
    >>> match.totals[match.winner] >= match.target == 10
    True
    """

    game: Game
    target: int
    first_dealer: int
    deals: tuple[State, ...] = field(kw_only=True)
    totals: tuple[int, ...] = field(init=False, eq=False)

    def __init__(
        self,
        game: Game,
        target: int | None = None,
        first_dealer: int = 0,
        *,
        deals: Iterable[State] = (),
    ) -> None:
        usual = require_game(game).target
        target = usual if target is None else require(target, int, "target")
        if target * usual <= 0:
            sign = "above" if usual > 0 else "below"
            raise TrickTakingError(f"target must be {sign} 0, not {target}", value=target)
        check_seat(first_dealer, game.players, "first_dealer")
        object.__setattr__(self, "game", game)
        object.__setattr__(self, "target", target)
        object.__setattr__(self, "first_dealer", first_dealer)
        taken: list[State] = []  # a tuple would be copied for each deal
        object.__setattr__(self, "deals", taken)
        object.__setattr__(self, "totals", (0,) * len(game.sides))
        for state in deals:
            self._take(state)
            taken.append(state)
        object.__setattr__(self, "deals", tuple(taken))

    @property
    def next_dealer(self) -> int:
        """The seat that deals next."""
        return (self.first_dealer + len(self.deals)) % self.game.players

    @property
    def winner(self) -> int | None:
        """The side that has won the match, or ``None`` while it goes on."""
        best = max(self.totals)
        reached = best >= self.target if self.target > 0 else min(self.totals) <= self.target
        return self.totals.index(best) if reached and self.totals.count(best) == 1 else None

    @property
    def is_over(self) -> bool:
        """Whether a side has won."""
        return self.winner is not None

    def add(self, state: State) -> Match:
        """The match with one more deal.

        Raises `TrickTakingError` for a deal that is unfinished, a `position`, of another game
        or dealer, or added after the end.
        """
        match = Match(self.game, self.target, self.first_dealer)
        object.__setattr__(match, "deals", self.deals)
        object.__setattr__(match, "totals", self.totals)
        match._take(state)
        object.__setattr__(match, "deals", (*self.deals, state))
        return match

    def _take(self, state: State) -> None:
        """Check the next deal of a match that is still being built, and add it to the totals."""
        require(state, State, "state")
        if self.is_over:
            raise TrickTakingError("the match is over")
        if state.game != self.game:
            message = f"the deal is of {state.game!r}, but the match is of {self.game!r}"
            raise TrickTakingError(message, value=state.game)
        if not record_of(state).progress.opening.whole:
            raise TrickTakingError("a match takes full deals, and this is a position")
        if state.dealer != self.next_dealer:
            message = f"the next dealer is seat {self.next_dealer}, not seat {state.dealer}"
            raise TrickTakingError(message, value=state.dealer)
        if not state.is_over:
            raise TrickTakingError("the deal is not finished")
        totals = zip(self.totals, score(state).award, strict=True)
        object.__setattr__(self, "totals", tuple(total + award for total, award in totals))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (self.game, self.target, self.first_dealer, self.deals)

    _repr_pretty_ = print_as_repr

    def __repr__(self) -> str:
        return f"<Match {self.game!r} to {self.target}, {len(self.deals)} deals, {self.totals}>"


def _unpickle(game: Game, target: int, first_dealer: int, deals: Iterable[State]) -> Match:
    return Match(game, target, first_dealer, deals=deals)
