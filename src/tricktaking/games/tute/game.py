"""Tute, the Spanish game of points and declarations, for two, three or four."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import ClassVar

from attrs import frozen

from tricktaking import rules
from tricktaking.core import (
    FOLLOW_SUIT,
    HEAD_TRICK,
    PLAY_TRUMP,
    SPANISH_DECK,
    TRUMP_TO_WIN,
    Call,
    Exchange,
    Game,
    Layout,
    Pass,
    Phrase,
    Rank,
    Rule,
    option,
)
from tricktaking.games.tute import declaring, playing, winning
from tricktaking.games.tute.calls import Declare, DeclareTute

PLAYERS = Phrase(
    "Two with a stock, three each alone, or four in pairs.",
    "Dos con mazo, tres cada uno para sí, o cuatro por parejas.",
)
MUST_UNDERTRUMP = Phrase(
    "A player who can neither follow nor overtrump must still play a trump.",
    "Quien no puede asistir ni pisar debe jugar triunfo igualmente.",
)
MUST_BEAT_PARTNER = Phrase(
    "If false, following suit is the only duty while a partner is winning.",
    "Si se desactiva, basta con asistir mientras la baza sea del compañero.",
)
LATE_DECLARATIONS = Phrase(
    "A declaration that was let go may still be made later.",
    "Un cante que se dejó pasar puede hacerse más tarde.",
)
COUNT_FOR_DOUBLE = Phrase(
    "If false, only cards and the last trick count toward a double win.",
    "Si se desactiva, los cantes no cuentan para ganar doble.",
)
UNTIL_FIRST_WIN = Phrase(
    "A player may exchange only before winning a trick, not after.",
    "La pinta solo se cambia antes de ganar una baza, no después.",
)


@frozen(kw_only=True)
class Tute(Game):
    """Win cards worth points, under strict obligations, and declare kings with their knights."""

    players: int = option(4, (2, 3, 4), about=PLAYERS)
    must_undertrump: bool = option(False, about=MUST_UNDERTRUMP)
    must_beat_partner: bool = option(True, about=MUST_BEAT_PARTNER)
    late_declarations: bool = option(False, about=LATE_DECLARATIONS)
    declarations_count_for_double: bool = option(True, about=COUNT_FOR_DOUBLE)
    exchange_until_first_win: bool = option(False, about=UNTIL_FIRST_WIN)

    calls: ClassVar[tuple[Call, ...]] = (
        Pass(),
        *map(Declare, SPANISH_DECK.suits),
        *map(DeclareTute, (Rank.KING, Rank.KNIGHT)),
        *map(Exchange, (Rank.SEVEN, Rank.TWO)),
    )
    # The words of every option's rules, for a subclass whose hooks give their codes.
    wording: ClassVar[Mapping[str, Phrase]] = MappingProxyType(
        {
            "play-trump": playing.MUST_TRUMP,
            "last-trick": Phrase("the last trick", "las diez de últimas"),
            **declaring.WORDING,
            **rules.ExchangeAfterAWin.wording,
            **rules.SevenOrTwoExchanges.wording,
        }
    )

    def layout(self) -> Layout:
        deck = SPANISH_DECK.without(Rank.TWO) if self.players == 3 else SPANISH_DECK
        sides = [(0, 2), (1, 3)] if self.players == 4 else [(n,) for n in range(self.players)]
        hand_size = {2: 8, 3: 12, 4: 10}[self.players]
        return Layout(deck=deck, sides=sides, hand_size=hand_size, turn_up=True, clockwise=False)

    def sheet(self) -> Iterable[Rule]:
        has_stock, has_partners = self.layout().stock_size > 0, len(self.sides) < self.players

        yield from map(rules.must, (FOLLOW_SUIT, HEAD_TRICK, TRUMP_TO_WIN))
        if self.must_undertrump:
            yield rules.must(PLAY_TRUMP)
        if has_partners and not self.must_beat_partner:
            yield playing.OnlyFollowAPartner()
        yield playing.OtherwiseAnyCard()
        if has_stock:
            yield rules.FreeWhileStockLasts()

        yield rules.CardsScore()
        yield (pairs := declaring.PairsScore(in_trumps=40, otherwise=20))
        yield rules.LastTrickScores(10)

        yield (chance := declaring.OneChanceATrick(while_stock_lasts=self.players == 2))
        if self.players == 4:
            yield declaring.PartnerSpeaksFirst(chance, every_trick=self.late_declarations)
        if has_stock:
            yield declaring.not_the_card_just_drawn
        yield declaring.may_be_kept if self.late_declarations else declaring.DeclareOrLose()
        yield declaring.no_tute_after_a_declaration
        yield declaring.forty_first
        if self.players == 2:
            yield rules.ExchangeAfterAWin(until=self.exchange_until_first_win)
            yield rules.SevenOrTwoExchanges()

        yield winning.MostPointsWin()
        yield winning.DoubleAbove(
            120, leaving_out=None if self.declarations_count_for_double else pairs
        )
        yield winning.ATuteWinsAtOnce()
