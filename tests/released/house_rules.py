"""A subclass for each hook of 0.1.0, with and without ``super()``, as a user wrote it then."""

from attrs import evolve, frozen

import tricktaking as tt

KEEP_ACES = tt.Duty(
    "keep-aces", lambda table: table.deck.hand(c for c in table.deck if c.rank is not tt.Rank.ACE)
)


class ShortHands(tt.Tute):
    """Gives every number of players a stock."""

    def layout(self):
        return evolve(super().layout(), hand_size=7)


class NoDummy(tt.Tootatoo):
    def layout(self):
        return tt.Layout(deck=tt.FRENCH_DECK, sides=[(0, 3), (1, 2)], hand_size=13)


class LateNoTrumps(tt.Tootatoo):
    def trump_for(self, table):
        return super().trump_for(table) if table.hand_size > 3 else None


class DeclaredTrumps(tt.Tute):
    def trump_for(self, table):
        suits = [c.call.suit for c in table.calls if isinstance(c.call, tt.Declare)]
        return suits[-1] if suits else table.trump


class NoDuties(tt.Tootatoo):
    def duties(self, table):
        return []


class KeepAces(tt.Tute):
    def duties(self, table):
        duties = super().duties(table)
        return (*duties, KEEP_ACES) if duties else ()


class NobodyAsked(tt.Tute):
    def asked(self, table):
        return None


class LeaderChooses(tt.Tootatoo):
    def asked(self, table):
        return None if super().asked(table) is None else table.leader


class NoTutes(tt.Tute):
    def offered(self, table):
        return tuple(kind for kind in super().offered(table) if kind is not tt.DeclareTute)


class NoPassing(tt.Tootatoo):
    def offered(self, table):
        return () if table.calls else (tt.ChooseTrump,)


class NoForty(tt.Tute):
    """The rule that the forty comes first must ask this hook whether the forty is open."""

    def why_not_call(self, table, holding, call):
        if isinstance(call, tt.Declare) and call.suit is table.trump:
            return "no-forty"
        return super().why_not_call(table, holding, call)


class RedTrumps(tt.Tootatoo):
    def why_not_call(self, table, holding, call):
        black = isinstance(call, tt.ChooseTrump) and call.suit in (tt.Suit.CLUBS, tt.Suit.SPADES)
        return "red-only" if black else None


class Forgetful(tt.Tute):
    def remember(self, table, holding, move):
        return ()


class AcesCountAsRevokes(tt.Tootatoo):
    def remember(self, table, holding, move):
        noted = list(super().remember(table, holding, move))
        return [*noted, move] if move == tt.Card(tt.Rank.ACE, tt.Suit.CLUBS) else noted


class Capote(tt.Tute):
    wording = {**tt.Tute.wording, "lead": tt.Phrase("the lead"), "cards": tt.Phrase("counters")}

    def items(self, table, notes):
        yield tt.ScoreItem(table.side_of(table.leader), "lead", 15)
        yield from super().items(table, notes)


class TricksOnly(tt.Tootatoo):
    def items(self, table, notes):
        return [tt.ScoreItem(side, "tricks", won) for side, won in enumerate(table.tricks_won)]


class TripleStakes(tt.Tute):
    target = 5

    def result(self, table, points):
        result = super().result(table, points)
        return evolve(result, award=[3 * rounds for rounds in result.award])


class LastTrickWins(tt.Tootatoo):
    def result(self, table, points):
        return tt.Result(winner=table.recent_winners[0], award=(1, 1), outright=True)


class SevensCount(tt.Tute):
    def card_points(self, card):
        return super().card_points(card) + 5 * (card.rank is tt.Rank.SEVEN)


class PairsOnly(tt.Tute):
    calls = (*map(tt.Declare, reversed(tt.SPANISH_DECK.suits)), tt.Pass())


@frozen(kw_only=True)
class Promising(tt.Tootatoo):
    slam: int = tt.option(5, (5, 10))

    def items(self, table, notes):
        yield from super().items(table, notes)
        yield tt.ScoreItem(0, "slam", self.slam * (table.tricks_won[0] > 6))

    def plain_cards(self, table):
        return super().plain_cards(table)

    def rules(self):
        yield from super().rules()
        yield tt.Phrase("The first side has {slam} more for seven tricks.").fill(slam=self.slam)


class OverheardTute(tt.Tute):
    """Changes nothing, and keeps what `super()` answers."""

    heard = []

    def duties(self, table):
        duties = super().duties(table)
        self.heard.append([duty.rule for duty in duties])
        self.heard.append(str(self.plain_cards(table)))
        return duties

    def offered(self, table):
        kinds = super().offered(table)
        self.heard.append([kind.__name__ for kind in kinds])
        return kinds

    def remember(self, table, holding, move):
        noted = list(super().remember(table, holding, move))
        facts = holding.ready, noted, sorted(map(str, holding.notes)), [holding.drawn]
        self.heard.append([str(holding.hand), *([*map(str, fact)] for fact in facts)])
        return noted
