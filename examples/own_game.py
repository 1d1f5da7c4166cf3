"""A game of one's own: three players pass a card on, then try to win no jack."""

from collections.abc import Iterable

from attrs import frozen

import tricktaking as tt
from tricktaking import rules

PIQUET_DECK = tt.Deck(tt.FRENCH_DECK.suits, tt.FRENCH_DECK.ranks[:8])


class PassOneOn(tt.Rule):
    name = "pass-one-on"
    sentence = tt.Phrase(
        "Before the lead, everyone passes a card to the next player.",
        es="Antes de salir, cada uno da una carta al siguiente.",
    )

    def transfers(self, table: tt.Table) -> Iterable[tt.Transfer]:
        if not table.transfers:
            yield from (tt.Transfer(seat, to=(seat + 1) % 3) for seat in range(3))


@rules.scores(
    "jacks",
    tt.Phrase(
        "Each jack that you win costs a point.", es="Cada sota que te llevas resta un punto."
    ),
    item=tt.Phrase("jacks", es="sotas"),
)
def jacks_cost(table: tt.Table) -> Iterable[tuple[int, int]]:
    for side, cards in enumerate(table.won):
        yield side, -sum(card.rank is tt.Rank.JACK for card in cards)


@frozen
class Knaves(tt.Game):
    """Ten cards each, two left undealt, and nobody wants a jack."""

    target = -10

    def layout(self) -> tt.Layout:
        return tt.Layout(deck=PIQUET_DECK, sides=[(0,), (1,), (2,)], hand_size=10, stock=False)

    def sheet(self) -> Iterable[tt.Rule]:
        yield PassOneOn()
        yield rules.must(tt.FOLLOW_SUIT)
        yield jacks_cost


if __name__ == "__main__":
    match = tt.Match(Knaves())
    print(tt.explain(match.game))
    while not match.is_over:
        match = tt.deal(match, seed=1)
        while match.current:
            match = tt.play(match, tt.legal_moves(match)[-1])
    print(tt.explain(match))
