"""Hearts: pass three cards, then avoid the hearts and the queen of spades."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen

from tricktaking import core as tt
from tricktaking import rules

HEARTS = tt.FRENCH_DECK.suit(tt.Suit.HEARTS)
QUEEN = tt.Card(tt.Rank.QUEEN, tt.Suit.SPADES)
PENALTY_CARDS = tt.FRENCH_DECK.hand([*HEARTS, QUEEN])
SAFE_CARDS = tt.FRENCH_DECK.cards - PENALTY_CARDS
# In the order of a match's deals: how many seats on the cards go, and how that is said.
WAYS = {
    "left": (1, tt.Phrase("pass three cards to the left", "pasan tres cartas a la izquierda")),
    "right": (3, tt.Phrase("pass three cards to the right", "pasan tres cartas a la derecha")),
    "across": (2, tt.Phrase("pass three cards across", "pasan tres cartas al de enfrente")),
    "hold": (0, tt.Phrase("keep their cards", "se quedan con sus cartas")),
}

PASSING = tt.Phrase(
    "Where cards go in the first deal: left, right, across or hold. With none, nobody ever passes.",
    "Adónde van las cartas en la primera mano: left, right, across o hold. Con none, no se pasan.",
)
QUEEN_BREAKS = tt.Phrase(
    "Hearts may also be led once the queen of spades has been played.",
    "También se puede salir de corazones cuando ha caído la reina de picas.",
)


@frozen(kw_only=True)
class Hearts(tt.Game):
    """Four players, each alone, try to win no heart and not the queen of spades, or all of them."""

    passing: str = tt.option("left", (*WAYS, "none"), about=PASSING)
    queen_breaks_hearts: bool = tt.option(False, about=QUEEN_BREAKS)

    target = -100

    def layout(self) -> tt.Layout:
        alone, two_of_clubs = [(0,), (1,), (2,), (3,)], tt.Card(tt.Rank.TWO, tt.Suit.CLUBS)
        return tt.Layout(deck=tt.FRENCH_DECK, sides=alone, hand_size=13, opening_card=two_of_clubs)

    def sheet(self) -> Iterable[tt.Rule]:
        if self.passing != "none":
            yield PassThree(self.passing)
        yield rules.must(tt.FOLLOW_SUIT)
        yield clean_first_trick
        queen = QUEEN if self.queen_breaks_hearts else None
        yield rules.NotLedUntilBroken(tt.Suit.HEARTS, also=queen)
        yield Penalties()
        yield ShootingTheMoon()


def is_first_trick(table: tt.Table) -> bool:
    """Whether the hands are full. A position with fewer cards is taken to be later in a deal."""
    return table.hand_size == len(table.deck) // table.players


@frozen
class PassThree(tt.Rule):
    way: str

    name = "passing"
    sentence = tt.Phrase(
        "Before the lead, all {what}. A match goes round: left, right, across, and no pass.",
        "Antes de salir, todos {what}. En una partida se rota: izquierda, derecha, enfrente y una"
        " mano sin pase.",
    )
    plain_cards = rules.every_card

    def describe(self) -> tt.Phrase:
        return self.sentence.fill(what=WAYS[self.way][1])

    def transfers(self, table: tt.Table) -> Iterable[tt.Transfer]:
        step, _ = WAYS[self.way]
        if step and is_first_trick(table) and not table.transfers:
            for seat in range(table.dealer + 1, table.dealer + 5):
                yield tt.Transfer(seat % 4, to=(seat + step) % 4, count=3)

    def next_options(self, table: tt.Table, score: tt.Score, played: int) -> Mapping[str, object]:
        ways = list(WAYS)
        return {"passing": ways[(ways.index(self.way) + 1) % len(ways)]}


@rules.requires(
    "clean-first-trick",
    tt.Phrase(
        "No heart or queen of spades may go to the first trick, unless you have nothing else.",
        "En la primera baza no se juegan corazones ni la reina de picas, salvo que no haya más.",
    ),
    plain=SAFE_CARDS,
)
def clean_first_trick(table: tt.Table) -> tt.Hand:
    return SAFE_CARDS if is_first_trick(table) else table.deck.cards


class Penalties(tt.Rule):
    name = "penalties"
    sentence = tt.Phrase(
        "Each heart that you win scores -1, and the queen of spades -13.",
        "Cada corazón que te llevas vale -1, y la reina de picas -13.",
    )
    wording = {"hearts": tt.Phrase("hearts", "corazones"), "queen": tt.Phrase("{about}", "{about}")}

    def items(
        self, table: tt.Table, notes: tt.Notes, items: Sequence[tt.ScoreItem]
    ) -> Iterable[tt.ScoreItem]:
        yield from items
        for side, cards in enumerate(table.won):
            yield tt.ScoreItem(side, "hearts", -len(cards & HEARTS))
            if QUEEN in cards:
                yield tt.ScoreItem(side, "queen", -13, QUEEN)

    def plain_cards(self, table: tt.Table) -> tt.Hand:
        return SAFE_CARDS


class ShootingTheMoon(tt.Rule):
    name = "moon"
    sentence = tt.Phrase(
        "A player who wins them all scores 0 instead, and each of the others -26.",
        "Quien se los lleva todos anota 0, y cada uno de los demás -26.",
    )
    wording = {name: tt.Phrase("another player's clean sweep", "el pleno de otro jugador")}
    needs = ("penalties",)

    def items(
        self, table: tt.Table, notes: tt.Notes, items: Sequence[tt.ScoreItem]
    ) -> Iterable[tt.ScoreItem]:
        swept = [cards >= PENALTY_CARDS for cards in table.won]
        if not any(swept):
            return items
        others = [item for item in items if item.kind not in Penalties.wording]
        return [*others, *(tt.ScoreItem(s, "moon", -26) for s in range(4) if not swept[s])]

    def plain_cards(self, table: tt.Table) -> tt.Hand:
        return SAFE_CARDS
