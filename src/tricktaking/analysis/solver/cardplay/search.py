"""Partition search (Ginsberg, 1996): alpha-beta that learns about whole classes of position.

Along with a bound on a value, the search finds which cards were *decisive*: those that won a trick
by outranking another, and all above them. Below those, no rank ever mattered. So the bound holds
for every position with the same lengths of suits, and the same owners of the decisive cards, and
the table keeps it for them all. Where a duty may read the winning card, as in "head the trick",
each card that was winning when someone had to play is decisive too.
"""

from __future__ import annotations

from collections.abc import Hashable

from tricktaking.analysis.solver.budget import Budget
from tricktaking.analysis.solver.cardplay.ordering import Ordering
from tricktaking.analysis.solver.cardplay.stakes import Scoring, Stakes
from tricktaking.analysis.solver.cardplay.suits import Cards, Pattern, down_to
from tricktaking.analysis.solver.cardplay.sure_tricks import Claim, by_cashing, by_trumps
from tricktaking.analysis.solver.cardplay.turns import Turn, Turns

UNBOUNDED = 1 << 60


class Entry:
    """A bound for the positions whose top cards, so many in each suit, have these owners."""

    __slots__ = ("bound", "counts", "mask", "owners")

    def __init__(self, bound: int, counts: tuple[int, ...], mask: int, owners: int) -> None:
        self.bound, self.counts, self.mask, self.owners = bound, counts, mask, owners


class Known:
    """What is known of the positions that differ only in who holds which unnamed card."""

    __slots__ = ("at_least", "at_most", "lead")

    def __init__(self) -> None:
        self.at_least: list[Entry] = []
        self.at_most: list[Entry] = []
        self.lead = 0  # the last that succeeded


class CardSearch:
    """Bounds on what the solver's side has still to gain.

    Each is a lower bound that is at least the `target` asked about, or an upper bound below it.
    """

    def __init__(
        self,
        turns: Turns,
        scoring: Scoring,
        deck: Cards,
        team: tuple[bool, ...],
        budget: Budget,
        ignores_rank: bool,
    ) -> None:
        self._turns, self._scoring, self._deck, self._team = turns, scoring, deck, team
        self._budget, self._ignores_rank = budget, ignores_rank
        self._ordering = Ordering(turns, deck, team)
        self._table: dict[Hashable, Known] = {}
        self._leads: dict[Hashable, Turn] = {}
        self._may_cash: dict[Turn, bool] = {}
        self._claims: dict[Pattern, tuple[list[Claim], list[Claim]]] = {}
        self._patterns_by_hands: dict[tuple[int, ...], list[dict[int, Pattern]]] = {}
        self._hands: tuple[int, ...] = ()
        self._patterns: list[dict[int, Pattern]] = []
        self._none = Pattern(0, 0, (0,) * len(team), deck)
        # Two more results of each method that returns a bound.
        self._decisive = 0
        self._best = 0

    def probe(
        self, turn: Turn, hands: tuple[int, ...], held: int, trick: int, stakes: Stakes, target: int
    ) -> int:
        """The bound for a position, given the cards that each seat holds or has held."""
        self._hands = hands
        self._patterns = self._patterns_by_hands.setdefault(hands, [{}, {}, {}, {}])
        if trick:
            return self._play(turn, held, trick, self._scoring.points_in(trick), stakes, target, 0)
        return self._lead(turn, held, self._suits(held), stakes, target)

    def _play(
        self, turn: Turn, held: int, trick: int, points: int, stakes: Stakes, target: int, hint: int
    ) -> int:
        """Try the cards of the seat to play, until one gets its team what it wants."""
        ours = self._team[turn.seat]
        best = -UNBOUNDED if ours else UNBOUNDED
        compared = 0 if self._ignores_rank or not trick else down_to(turn.best, turn.best | turn.rivals)
        decisive, alike = compared, 0
        runs = self._ordering.runs(turn, self._hands, held, hint)
        for run in runs:
            card = run.card
            if card & alike:
                continue
            self._budget.spend()
            after = self._turns.after(turn, card)
            if after.is_over:
                bound = self._close(after, held ^ card, trick | card, points + run.points, stakes, target)
            else:
                bound = self._play(after, held ^ card, trick | card, points + run.points, stakes, target, 0)
            if (bound >= target) is ours:
                self._decisive |= compared
                self._best = card
                return bound
            if (bound > best) is ours:
                best = bound
            decisive |= self._decisive
            # If its rank did not matter, any other low card of the suit would fail in the same way.
            low = run.suit & ~(self._decisive | compared | self._deck.named)
            if card & low:
                alike |= low
        # One card stood for a run, which it can do in other positions only if the run is whole.
        for run in runs:
            if run.card & decisive:
                decisive |= run.down_to_last
        self._decisive, self._best = decisive, 0
        return best

    def _close(
        self, last: Turn, held: int, trick: int, points: int, stakes: Stakes, target: int
    ) -> int:
        """Score a finished trick, and go on to the next."""
        step = stakes.after[last.winning].get(points)
        gain, stakes = step or self._scoring.after(stakes, last.winning, points)
        self._decisive = 0
        if held:
            a, b, c, d = suits = self._suits(held)
            key = last.trumps, last.winning, a.state | b.state | c.state | d.state
            lead = self._leads.get(key)
            if lead is None:
                lead = self._leads[key] = self._turns.next_lead(last, held)
            gain += self._lead(lead, held, suits, stakes, target - gain)
        if trick & last.rivals:
            self._decisive |= down_to(last.best, last.best | last.rivals)
        return gain

    def _lead(
        self, lead: Turn, held: int, suits: list[Pattern], stakes: Stakes, target: int
    ) -> int:
        """Between tricks: a bound from sure tricks, or else from the table, or else by search."""
        a, b, c, d = suits
        at_stake = a.at_stake + b.at_stake + c.at_stake + d.at_stake
        self._decisive = 0
        if stakes.least[0] - at_stake >= target:
            return stakes.least[0] - at_stake
        if stakes.most[0] + at_stake < target:
            return stakes.most[0] + at_stake

        trumps = self._none
        for suit in suits:
            if suit.suit == lead.trumps:
                trumps = suit
        claims = self._claims.get(trumps)
        if claims is None:
            claims = self._claims[trumps] = (by_trumps(trumps, list(self._team)), by_trumps(trumps, [not t for t in self._team]))
        bound = self._claimed(claims[0], True, stakes, at_stake, target)
        if bound is None:
            bound = self._claimed(claims[1], False, stakes, at_stake, target)
        if bound is not None:
            return bound

        key = stakes, lead, a.outline, b.outline, c.outline, d.outline
        owners = a.owners | b.owners | c.owners | d.owners
        known = self._table.get(key)
        if known is not None:
            for entry in reversed(known.at_least):
                if owners & entry.mask == entry.owners and entry.bound >= target:
                    return self._recall(entry, suits)
            for entry in reversed(known.at_most):
                if owners & entry.mask == entry.owners and entry.bound < target:
                    return self._recall(entry, suits)

        if lead not in self._may_cash:
            self._may_cash[lead] = self._turns.may_cash(lead)
        if self._may_cash[lead]:
            bound = self._claimed(by_cashing(lead.seat, suits, trumps), self._team[lead.seat], stakes, at_stake, target)
            if bound is not None:
                return bound

        if known is None:
            known = self._table[key] = Known()
        bound = self._play(lead, held, 0, 0, stakes, target, known.lead)
        if self._best:
            known.lead = self._ordering.killers[lead.seat, held.bit_count()] = self._best
        counts = tuple([(self._decisive & suit.unnamed).bit_count() for suit in suits])
        mask = a.digits[counts[0]] | b.digits[counts[1]] | c.digits[counts[2]] | d.digits[counts[3]]
        entries = known.at_least if bound >= target else known.at_most
        entries.append(Entry(bound, counts, mask, owners & mask))
        return bound

    def _claimed(self, claims, ours, stakes, at_stake, target):
        for claim in claims:
            if ours:
                bound = stakes.least[claim.tricks] - at_stake + 2 * claim.points
            else:
                bound = stakes.most[claim.tricks] + at_stake - (1 + (len(stakes.gaps) == 1)) * claim.points
            if (bound >= target) is ours:
                self._decisive = claim.decisive
                return bound
        return None

    def _recall(self, entry: Entry, suits: list[Pattern]) -> int:
        a, b, c, d = suits
        i, j, k, m = entry.counts
        self._decisive = a.tops[i] | b.tops[j] | c.tops[k] | d.tops[m]
        return entry.bound

    def _suits(self, held: int) -> list[Pattern]:
        found = []
        for number, suit in enumerate(self._deck.suits):
            pattern = self._patterns[number].get(held & suit)
            if pattern is None:
                pattern = Pattern(held & suit, suit, self._hands, self._deck)
                self._patterns[number][held & suit] = pattern
            found.append(pattern)
        return found
