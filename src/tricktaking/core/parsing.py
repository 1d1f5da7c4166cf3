"""Reading a move as people type it."""

from __future__ import annotations

import re

from tricktaking.core.errors import NotationError, quote, require
from tricktaking.core.game import Game, require_game
from tricktaking.core.moves import Call, Move
from tricktaking.core.notation import FILLERS, fold, read_card, words_for
from tricktaking.core.vocabulary import LANGUAGES, SYNONYMS

UNREADABLE_MOVE = "unreadable-move"

_FILLERS = (*FILLERS, "as", "in", "with", "como", "en", "con", "los", "las", "twenty", "veinte")


def parse_move(game: Game, text: str) -> Move:
    """The move that `text` names, in the game's own deck. It need not be legal.

    Letter case, spacing and accents do not matter. A call may be written as `str` or as
    `explain` gives it, in either language. Raises `NotationError` for anything else.

    >>> [str(tt.parse_move(tt.Tute(), text)) for text in ("Rey de Oros", "7 of clubs", "pasar")]
    ['12-oros', '7-bastos', 'pass']
    """
    exact = require_game(game)._moves.get(require(text, str, "text"))
    if exact is not None:
        return exact
    try:
        return _typed(game, text)
    except NotationError as error:
        raise NotationError(str(error), text=text, rule=UNREADABLE_MOVE) from None


def _typed(game: Game, text: str) -> Move:
    french = game.deck._french
    spelling = _spelling(text, french)
    calls = [call for call in game.calls if spelling in _spellings(call, french)]
    if len(calls) > 1:
        raise NotationError(f"{quote(text)} could be {' or '.join(map(str, calls))}")
    if calls:
        return calls[0]
    try:
        card = read_card(text, french)
    except NotationError:
        example = game.deck._order[0]
        raise NotationError(
            f"cannot read {quote(text)} as a call of this game, or as a card such as {example}"
        ) from None
    return game.deck._own(card)


def _spelling(text: str, french: bool) -> str:
    """What is left of a call when case, spacing and the choice of words for a suit are gone."""
    named = words_for(french)
    words = re.findall(r"\d+|[^\W\d_]+|[^\w\s.,:\-]", fold(text))
    return "".join(
        str(named.get(word) or SYNONYMS.get(word, word)) for word in words if word not in _FILLERS
    )


def _spellings(call: Call, french: bool) -> set[str]:
    texts = [str(call), *(call.describe()._say(lang) for lang in LANGUAGES)]
    return {_spelling(text, french) for text in texts}
