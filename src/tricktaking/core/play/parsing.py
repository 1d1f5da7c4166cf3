"""Reading a move as people type it."""

import re

from tricktaking.core.cards.names import LANGUAGES
from tricktaking.core.cards.notation import FILLERS, fold, read_card, words_for
from tricktaking.core.engine.rulebook import rulebook
from tricktaking.core.errors import NotationError, quote, require
from tricktaking.core.records import record_of
from tricktaking.core.sheet.calls import Call, Move
from tricktaking.core.sheet.game import Game, require_game
from tricktaking.core.words.phrases import say
from tricktaking.core.words.vocabulary import SYNONYMS

UNREADABLE_MOVE = "unreadable-move"

_FILLERS = (*FILLERS, "as", "in", "with", "como", "en", "con", "los", "las", "twenty", "veinte")


def parse_move(game: Game, text: str) -> Move:
    """The move that `text` names, in the game's own deck. It need not be legal.

    Letter case, spacing and accents do not matter. A call may be written as `str` or as
    `explain` gives it, in either language. Raises `NotationError` for anything else.

    >>> [str(tt.parse_move(tt.Tute(), text)) for text in ("Rey de Oros", "7 of clubs", "pasar")]
    ['12-oros', '7-bastos', 'pass']
    """
    exact = rulebook(require_game(game)).moves.get(require(text, str, "text"))
    if exact is not None:
        return exact
    try:
        return _typed(game, text)
    except NotationError as error:
        raise NotationError(str(error), text=text, rule=UNREADABLE_MOVE) from None


def _typed(game: Game, text: str) -> Move:
    ranking = record_of(game.deck)
    french = ranking.french
    spelling = _spelling(text, french)
    calls = [call for call in game.calls if spelling in _spellings(call, french)]
    if len(calls) > 1:
        raise NotationError(f"{quote(text)} could be {' or '.join(map(str, calls))}")
    if calls:
        return calls[0]
    try:
        card = read_card(text, french)
    except NotationError:
        example = ranking.cards[0]
        raise NotationError(
            f"cannot read {quote(text)} as a call of this game, or as a card such as {example}"
        ) from None
    return ranking.card(card)


def _spelling(text: str, french: bool) -> str:
    """What is left of a call when case, spacing and the choice of words for a suit are gone."""
    named = words_for(french)
    words = re.findall(r"\d+|[^\W\d_]+|[^\w\s.,:\-]", fold(text))
    return "".join(
        str(named.get(word) or SYNONYMS.get(word, word)) for word in words if word not in _FILLERS
    )


def _spellings(call: Call, french: bool) -> set[str]:
    texts = [str(call), *(say(call.describe(), lang) for lang in LANGUAGES)]
    return {_spelling(text, french) for text in texts}
