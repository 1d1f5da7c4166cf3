"""Rules about swapping a low trump for the stock's face-up card."""

from attrs import frozen

from tricktaking.core import Call, Exchange, Hand, Holding, Phrase, Rank, Rule, Table
from tricktaking.rules.making import every_card


@frozen
class ExchangeAfterAWin(Rule):
    """``exchange``: offers `Exchange` once a side has won a trick or, with ``until``, before."""

    until: bool = False

    name = "exchange"
    sentence = Phrase(
        "{when}, you may exchange a trump for the face-up card on any turn, before you play.",
        "{when}, puedes cambiar un triunfo por la pinta en cualquier turno, antes de jugar.",
    )
    wording = {
        "not-now.exchange": Phrase(
            "There is no face-up card that you may take.", "No hay pinta que puedas cambiar."
        ),
        "exchange-too-early": Phrase(
            "You may exchange only once you have won a trick.",
            "Solo puedes cambiar la pinta después de ganar una baza.",
        ),
        "exchange-too-late": Phrase(
            "You may exchange only until you win a trick.",
            "Solo puedes cambiar la pinta hasta que ganas una baza.",
        ),
    }
    concerns = (Exchange,)
    judges_without_the_hand = True
    reads_only_the_trick = True
    leaves_play_alone = True
    plain_cards = every_card

    def describe(self) -> Phrase:
        after = Phrase("Once you have won a trick", "Después de ganar una baza")
        until = Phrase("Until you win a trick", "Hasta que ganes una baza")
        return self.sentence.fill(when=until if self.until else after)

    def offered(self, table: Table) -> tuple[type[Call], ...]:
        return (Exchange,) if table.stock_size else ()

    def why_not_call(self, table: Table, holding: Holding, call: Call) -> str | None:
        has_won = table.side_of(table.turn) in table.recent_winners
        if has_won != self.until:
            return None
        return "exchange-too-late" if has_won else "exchange-too-early"


class SevenOrTwoExchanges(Rule):
    """``wrong-exchange``: which trump takes which card."""

    name = "wrong-exchange"
    sentence = Phrase(
        "The seven of trumps takes a face-up card that is worth points, and the two takes any"
        " other.",
        "El siete de triunfo se cambia por una pinta que valga puntos, y el dos por las demás.",
    )
    wording = {name: sentence}
    needs = ("exchange",)
    concerns = (Exchange,)
    judges_without_the_hand = True

    def why_not_call(self, table: Table, holding: Holding, call: Call) -> str | None:
        if table.turn_up is None or not isinstance(call, Exchange):
            return None
        taker = Rank.SEVEN if table.card_points(table.turn_up) else Rank.TWO
        return None if call.rank is taker else self.name

    def plain_cards(self, table: Table) -> Hand:
        return table.deck.cards - table.deck.suit(table.trump if table.stock_size else None)
