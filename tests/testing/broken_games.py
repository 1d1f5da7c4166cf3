"""Games with one deliberate fault each. They have three cards a hand, so that deals are quick."""

from itertools import count

from attrs import frozen

import tricktaking as tt

DECK = tt.Deck(tt.FRENCH_DECK.suits, tt.FRENCH_DECK.ranks[:3])
ACE = tt.Card(tt.Rank.ACE, tt.Suit.HEARTS)

# Hooks are handed nothing that they could change, so a fault has to keep its state outside.
TICKS = count()
SMUGGLED = {}


@frozen
class Sound(tt.Game):
    """The game that the others break."""

    def layout(self):
        return tt.Layout(deck=DECK, sides=[(0, 2), (1, 3)], hand_size=3)

    def duties(self, table):
        return (tt.FOLLOW_SUIT,)

    def items(self, table, notes):
        return [tt.ScoreItem(side, "tricks", won) for side, won in enumerate(table.tricks_won)]


class WantsNoCard(Sound):
    """Not a fault: a duty that no card meets is waived, so it cannot leave a player stuck."""

    def duties(self, table):
        return (tt.Duty("follow-suit", lambda table: table.deck.hand()),)


class NoLegalMove(Sound):
    """Asks for a call once the second side has a trick, and offers none."""

    def asked(self, table):
        return table.leader if table.tricks_won[1] else None


class OffersAnUnlistedCall(Sound):
    def offered(self, table):
        return (tt.Pass,)


class NeverEnds(Sound):
    """After the first trick, asks the leader to pass again and again."""

    calls = (tt.Pass(),)

    def asked(self, table):
        return table.leader if table.recent_winners else None

    def offered(self, table):
        return (tt.Pass,) if table.recent_winners else ()


class NeedNotEnd(NeverEnds):
    """Random play ends, but a player may pass for ever."""

    def asked(self, table):
        return None


class RestlessTrump(Sound):
    def trump_for(self, table):
        return DECK.suits[next(TICKS) % 3]


class RestlessScore(Sound):
    def items(self, table, notes):
        return [tt.ScoreItem(0, "tricks", next(TICKS))]


class RestlessNotes(Sound):
    def remember(self, table, holding, move):
        return [next(TICKS)]


class LeaksByTurn(Sound):
    """The last player to a trick is asked to pass if they hold the ace of hearts."""

    calls = (tt.Pass(),)

    def remember(self, table, holding, move):
        SMUGGLED["asked"] = table.turn if ACE in holding.hand - {move} else None
        return ()

    def asked(self, table):
        return SMUGGLED["asked"] if table.recent_winners and not table.new_calls else None

    def offered(self, table):
        return (tt.Pass,) if table.recent_winners and not table.new_calls else ()


class LeaksByTrump(Sound):
    """The trump is the first suit in the hand of the last player to a trick."""

    def remember(self, table, holding, move):
        SMUGGLED["trump"] = next(iter(holding.hand)).suit
        return ()

    def trump_for(self, table):
        return SMUGGLED["trump"] if table.recent_winners else None


class LeaksByOffer(LeaksByTurn):
    """The second player may pass if the leader holds the ace, which no spectator can notice."""

    def asked(self, table):
        return None

    def offered(self, table):
        second = len(table.trick.cards) == 1 and not table.new_calls
        return (tt.Pass,) if second and SMUGGLED["asked"] is not None else ()


class ScoresItsNotes(Sound):
    """Not a fault: `items` is given no notes until the deal is over, so this leaks nothing."""

    def remember(self, table, holding, move):
        return holding.hand & {ACE}

    def items(self, table, notes):
        return [tt.ScoreItem(seat % 2, "cards", len(noted)) for seat, noted in enumerate(notes)]


@frozen
class Palm(tt.Call):
    """An exchange that names one card to be allowed, and another to be given up."""

    takes_turn_up = True

    def __str__(self):
        return "palm"

    def shows(self, deck, trump):
        return (tt.Card(SMUGGLED.get("rank", tt.Rank.QUEEN), trump),)


class LosesACard(Sound):
    calls = (Palm(),)

    def layout(self):
        return tt.Layout(deck=DECK, sides=[(0,), (1,)], hand_size=3, turn_up=True)

    def offered(self, table):
        SMUGGLED["rank"] = tt.Rank.QUEEN
        return () if table.calls else (Palm,)

    def remember(self, table, holding, move):
        SMUGGLED["rank"] = tt.Rank.ACE
        return ()


class ScoresBySeat(Sound):
    def result(self, table, points):
        return tt.Result(winner=table.leader, award=points)


class ScoresHalves(Sound):
    def items(self, table, notes):
        return [tt.ScoreItem(0, "tricks", table.tricks_won[0] / 2)]


class AwardsOneSide(Sound):
    def result(self, table, points):
        return tt.Result(winner=0, award=[1])


class HookRaises(Sound):
    def trump_for(self, table):
        return DECK.suits[4 * sum(table.tricks_won)]


class UnwordedDuty(Sound):
    def duties(self, table):
        return (tt.Duty("keep-the-ace", lambda table: table.deck.cards - {ACE}),)


class UnfilledSpanishRefusal(Sound):
    wording = {"follow-suit": tt.Phrase("Follow {led}.", es="Asiste a {palo}.")}


class UnfilledScore(Sound):
    wording = {"tricks": tt.Phrase("{count} tricks")}


class UnfilledRules(Sound):
    def rules(self):
        return [tt.Phrase("Deal {count} cards.")]


class PlainHeartsScore(Sound):
    """Every heart scores alike, so they can be swapped, but it matters who wins them."""

    def items(self, table, notes):
        return [tt.ScoreItem(0, "cards", len(table.won[0].of(tt.Suit.HEARTS)))]

    def plain_cards(self, table):
        return table.deck.cards


class PlainAceEndsDuties(Sound):
    def duties(self, table):
        return (tt.FOLLOW_SUIT,) if ACE in table.unplayed else ()

    def plain_cards(self, table):
        return table.deck.cards


@frozen
class Knock(tt.Call):
    times: int

    def __str__(self):
        return f"knock-{self.times}"

    def describe(self):
        return tt.Phrase("knock")


class CallsReadAlike(Sound):
    calls = (Knock(1), Knock(2))
