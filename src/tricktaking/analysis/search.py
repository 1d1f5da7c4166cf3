"""Alpha-beta search over the core's transition, by null windows, with a table of bounds."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from tricktaking.analysis.likeness import Likeness, distinct
from tricktaking.analysis.ordering import Ordering
from tricktaking.analysis.worth import margins_at
from tricktaking.core.errors import LimitError
from tricktaking.core.moves import Move
from tricktaking.core.positions import Position, advance

UNBOUNDED = 1 << 62
# Each position keeps all the calls before it, so an endless line would fill the memory first.
MAX_DEPTH = 3_000


class Bounds:
    """What is known of a position's value, and the place in `legal` of the move to try first."""

    __slots__ = ("first", "high", "low")

    def __init__(self) -> None:
        self.low, self.high, self.first = -UNBOUNDED, UNBOUNDED, -1


class Search:
    """Exact final margins for the side to move at a root, against all the other sides.

    Attributes:
        nodes: The positions visited so far. Past `max_nodes` comes a `LimitError`.
    """

    def __init__(self, root: Position, max_nodes: int) -> None:
        table = root.table
        self.nodes = 0
        self._root, self._max_nodes = root, max_nodes
        self._side = table.side_of(table.turn)
        seats = range(table._ledger.opening.players)
        self._team = tuple(table.side_of(seat) == self._side for seat in seats)
        self._likeness = Likeness(root)
        self._ordering = Ordering(root, self._team, self._likeness.plain)
        self._table: dict[Hashable, Bounds] = {}

    def values(self) -> dict[Move, int]:
        """The value of each legal move at the root."""
        root = self._root
        values: dict[Move, int] = {}
        guess = margins_at(root.table)[self._side]
        for move in self._ordering.moves(root):
            values[move] = guess = self.value(self._after(root, move), guess)
        stands_for = distinct(root.legal, root.table, self._likeness.plain)
        return {move: values[stands_for[move]] for move in root.legal}

    def value(self, position: Position, guess: int) -> int:
        """The value of a position: stride out from a guess until it is passed, then bisect."""
        low, high, stride = -UNBOUNDED, UNBOUNDED, 1
        while low < high:
            bound = self._probe(position, guess)
            if bound >= guess:
                low, guess = bound, max(bound + 1, guess + stride)
            else:
                high, guess = bound, min(bound, guess - stride)
            stride *= 2
            if low > -UNBOUNDED and high < UNBOUNDED and not low < guess <= high:
                guess = (low + high + 1) // 2
        return low

    def line(self, first: Move, value: int) -> Iterator[Move]:
        """Best play to the end, from a move at the root whose value is known."""
        yield first
        position = self._after(self._root, first)
        while position.legal:
            ours = self._team[position.table.turn]
            target = value if ours else value + 1
            *others, last = self._ordering.moves(position)
            keeps_value = (
                move
                for move in others
                if (self._probe(self._after(position, move), target) >= target) is ours
            )
            move = next(keeps_value, last)
            yield move
            position = self._after(position, move)

    def _after(self, position: Position, move: Move) -> Position:
        self.nodes += 1
        if self.nodes > self._max_nodes:
            raise self._too_many_nodes()
        return advance(position, move)

    def _too_many_nodes(self) -> LimitError:
        return LimitError(
            f"not solved within max_nodes={self._max_nodes}; raise it, or solve a shorter ending",
            limit=self._max_nodes,
        )

    def _probe(self, position: Position, target: int) -> int:
        """A lower bound on the value that is at least `target`, or an upper bound below it."""
        known, key_of, ordered = self._table, self._likeness.key, self._ordering.moves
        team = self._team
        # A stack of our own, since calls can make a line longer than Python's would allow.
        stack: list[tuple[Position, Bounds | None, Iterator[Move], bool, int]] = []
        moves: Sequence[Move]
        while True:
            # Down, until a position whose bound is known.
            table, moves, bounds, bound = position.table, position.legal, None, None
            if not moves and table._cards:
                bound = margins_at(table, position.secrets)[self._side]
            elif not table._cards:
                bounds = known.get(key := key_of(position))
                if bounds is None:
                    bounds = known[key] = Bounds()
                    if not moves:
                        bounds.low = bounds.high = margins_at(table, position.secrets)[self._side]
                if bounds.low >= target:
                    bound = bounds.low
                elif bounds.high < target:
                    bound = bounds.high

            if bound is None:
                if len(moves) > 1:
                    moves = ordered(position)
                    if bounds and bounds.first >= 0:
                        first = position.legal[bounds.first]
                        moves = [first, *[move for move in moves if move is not first]]
                if len(stack) > MAX_DEPTH:
                    raise LimitError(f"a line runs past {MAX_DEPTH} moves", limit=MAX_DEPTH)
                ours, rest = team[table._turn], iter(moves)
                best, move = -UNBOUNDED if ours else UNBOUNDED, next(rest)
            else:
                # Up, until a position that has a move still worth trying.
                while True:
                    if not stack:
                        return bound
                    tried = position.move
                    position, bounds, rest, ours, best = stack.pop()
                    if (bound >= target) is ours:
                        if bounds:
                            bounds.first = position.legal.index(tried)
                    else:
                        if (bound > best) is ours:
                            best = bound
                        if (untried := next(rest, None)) is not None:
                            move = untried
                            break
                        bound = best
                    if bounds and bound >= target:
                        bounds.low = bound
                    elif bounds:
                        bounds.high = bound

            stack.append((position, bounds, rest, ours, best))
            self.nodes += 1
            if self.nodes > self._max_nodes:
                raise self._too_many_nodes()
            position = advance(position, move)
