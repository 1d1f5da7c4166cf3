"""Rules about which cards may be played."""

from attrs import frozen

from tricktaking.core import (
    FOLLOW_SUIT,
    HEAD_TRICK,
    PLAY_TRUMP,
    TRUMP_TO_WIN,
    Duty,
    Phrase,
    Rule,
    Table,
    TrickTakingError,
)
from tricktaking.core.errors import require
from tricktaking.rules.making import every_card

_DUTIES = {
    FOLLOW_SUIT: (
        "follow-suit",
        Phrase("Follow suit if you can.", "Hay que asistir al palo de salida, si se puede."),
    ),
    HEAD_TRICK: (
        "head-trick",
        Phrase(
            "When you follow, head the trick if you can: play a card that wins it so far.",
            "Al asistir hay que montar, si se puede: jugar una carta que vaya ganando la baza.",
        ),
    ),
    TRUMP_TO_WIN: (
        "trump-to-win",
        Phrase(
            "If you cannot follow, play a trump that wins the trick so far, if you have one.",
            "Quien no puede asistir debe fallar con un triunfo que vaya ganando, si lo tiene.",
        ),
    ),
    PLAY_TRUMP: (
        "play-trump",
        Phrase(
            "If you cannot follow, play a trump if you hold one, even one that loses.",
            "Quien no puede asistir debe jugar triunfo si lo tiene, aunque no gane.",
        ),
    ),
}


def must(duty: Duty) -> Rule:
    """One of the library's four duties, as a rule. Each yields to those above it on the sheet.

    Their names are ``follow-suit``, ``head-trick``, ``trump-to-win`` and ``play-trump``.
    The last three need the first.
    """
    if require(duty, Duty, "duty") not in _DUTIES:
        message = f"the duty {duty.rule!r} has no sentence: make its rule with rules.requires"
        raise TrickTakingError(message, value=duty)
    return _Must(*_DUTIES[duty], duty, () if duty == FOLLOW_SUIT else ("follow-suit",))


@frozen(repr=False)
class _Must(Rule):
    name: str
    sentence: Phrase
    duty: Duty
    needs: tuple[str, ...]

    reads_only_the_trick = True
    plain_cards = every_card

    def duties(self, table: Table, duties: tuple[Duty, ...]) -> tuple[Duty, ...]:
        return (*duties, self.duty)

    def __repr__(self) -> str:
        return f"<Rule {self.name}>"


class FreeWhileStockLasts(Rule):
    """``free-while-stock``: lifts the duties above it while the stock has cards."""

    name = "free-while-stock"
    sentence = Phrase(
        "None of this binds while the stock has cards.", "Nada de esto obliga mientras quede mazo."
    )
    reads_only_the_trick = True
    plain_cards = every_card

    def duties(self, table: Table, duties: tuple[Duty, ...]) -> tuple[Duty, ...]:
        return () if table.stock_size else duties
