"""Hearts, without the passing of cards: an opening card, a duty of its own, and penalties."""

from collections.abc import Hashable, Iterable, Sequence
from collections.abc import Set as AbstractSet

from attrs import frozen

import tricktaking as tt

HEARTS = tt.FRENCH_DECK.suit(tt.Suit.HEARTS)
QUEEN_OF_SPADES = tt.Card(tt.Rank.QUEEN, tt.Suit.SPADES)
PENALTY_CARDS = tt.FRENCH_DECK.hand([*HEARTS, QUEEN_OF_SPADES])


def cards_fit_to_lead(table: tt.Table) -> tt.Hand:
    """Anything but a heart, until one has fallen."""
    broken = any(cards & HEARTS for cards in table.won)
    return table.deck.cards if broken or table.led else table.deck.cards - HEARTS


KEEP_HEARTS_BACK = tt.Duty("hearts-not-broken", cards_fit_to_lead)


@frozen
class Hearts(tt.Game):
    """Four players, each alone, try not to win hearts or the queen of spades."""

    target = -100
    wording = {
        "hearts-not-broken": tt.Phrase(
            "Hearts may not be led until one has been played.",
            es="No se puede salir de corazones hasta que se haya jugado alguno.",
        ),
        "hearts": tt.Phrase("hearts", es="corazones"),
        "queen": tt.Phrase("{about}", es="{about}"),
        "moon": tt.Phrase("another player's clean sweep", es="el pleno de otro jugador"),
    }

    def layout(self) -> tt.Layout:
        return tt.Layout(
            deck=tt.FRENCH_DECK,
            sides=[(0,), (1,), (2,), (3,)],
            hand_size=13,
            opening_card=tt.Card(tt.Rank.TWO, tt.Suit.CLUBS),
        )

    def duties(self, table: tt.Table) -> tuple[tt.Duty, ...]:
        return (tt.FOLLOW_SUIT, KEEP_HEARTS_BACK)

    def items(
        self, table: tt.Table, notes: Sequence[AbstractSet[Hashable]]
    ) -> Iterable[tt.ScoreItem]:
        # Shooting the moon: whoever wins every penalty card hands the 26 points to the others.
        shot = any(cards >= PENALTY_CARDS for cards in table.won)
        for side, cards in enumerate(table.won):
            if shot:
                yield tt.ScoreItem(side, "moon", 0 if cards >= PENALTY_CARDS else -26)
                continue
            yield tt.ScoreItem(side, "hearts", -len(cards & HEARTS))
            if QUEEN_OF_SPADES in cards:
                yield tt.ScoreItem(side, "queen", -13, QUEEN_OF_SPADES)

    def plain_cards(self, table: tt.Table) -> tt.Hand:
        return table.deck.cards - PENALTY_CARDS
