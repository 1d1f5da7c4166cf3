"""Tootatoo's rules about trumps."""

from attrs import frozen

from tricktaking.core import Call, ChooseTrump, Pass, Phrase, Rule, Suit, Table
from tricktaking.rules import every_card, says


def named_suit(table: Table) -> Suit | None:
    """The first trump, once a player has named it."""
    return next((c.call.suit for c in table.calls if isinstance(c.call, ChooseTrump)), None)


class DealerOrPartnerNamesFirstTrump(Rule):
    name = "first-trump"
    sentence = Phrase(
        "Before the lead the dealer chooses the first trump, or passes and the partner must.",
        "Antes de salir, quien reparte elige el primer triunfo, o pasa y lo elige su compañero.",
    )
    wording = {
        "call-first": Phrase(
            "The first trump must be chosen before the lead.",
            "Hay que elegir el primer triunfo antes de salir.",
        ),
        "not-now.pass": Phrase(
            "Only a dealer who is asked for the first trump may pass.",
            "Solo puede pasar quien reparte, cuando le toca elegir el primer triunfo.",
        ),
        "not-now.trump": Phrase(
            "The order of trumps is already settled.", "El orden de los triunfos ya está fijado."
        ),
    }
    leaves_play_alone = True
    plain_cards = every_card

    def asked(self, table: Table) -> int | None:
        if named_suit(table):
            return None
        return (table.dealer + 2) % 4 if table.calls else table.dealer

    def offered(self, table: Table) -> tuple[type[Call], ...]:
        if named_suit(table):
            return ()
        return (ChooseTrump,) if table.calls else (Pass, ChooseTrump)


@frozen
class TrumpsInTurn(Rule):
    suits: tuple[Suit, ...]
    from_the_named_suit: bool = False

    name = "trumps-in-turn"
    sentence = Phrase(
        "Trumps run {suits}{start}. When the trick with the last trump closes, the next suit that"
        " still has a card becomes trumps.",
        "Los triunfos se suceden así: {suits}{start}. Al cerrarse la baza en que cae el último"
        " triunfo, pasa a serlo el siguiente palo al que le queden cartas.",
    )
    keeps_trump_while_it_lasts = True
    remembers_only_suits = True
    plain_cards = every_card

    def describe(self) -> Phrase:
        named = Phrase(", round from the suit chosen", ", en ciclo desde el palo elegido")
        return super().describe().fill(start=named if self.from_the_named_suit else "")

    def trump_for(self, table: Table, trump: Suit | None) -> Suit | None:
        unplayed = table.unplayed
        for suit in self.order(table):
            if unplayed.has_suit(suit):
                return suit
        return None

    def order(self, table: Table) -> tuple[Suit, ...]:
        """The suits from the first trump on; none while that has still to be named."""
        if not self.from_the_named_suit:
            return self.suits
        if (named := named_suit(table)) is None:
            return ()
        first = self.suits.index(named)
        return self.suits[first:] + self.suits[:first]


trump_is_never_told = says(
    "trump-never-told",
    Phrase(
        "Nobody may say which suit is trumps, or how many remain.",
        "Nadie puede decir cuál es el triunfo ni cuántos quedan.",
    ),
)
