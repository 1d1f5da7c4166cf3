"""The rules that trick-taking games share. Nothing here names a game.

These names are all that a game's own file may use, and `tricktaking` exports each of them.
"""

from tricktaking.core.cards import Card, Rank, Suit
from tricktaking.core.deck import FRENCH_DECK, SPANISH_DECK, Deck, Hand
from tricktaking.core.duties import FOLLOW_SUIT, HEAD_TRICK, PLAY_TRUMP, TRUMP_TO_WIN, Duty
from tricktaking.core.game import Game
from tricktaking.core.holding import Holding
from tricktaking.core.layout import Layout
from tricktaking.core.moves import Call, ChooseTrump, Exchange, Move, Pass
from tricktaking.core.options import option
from tricktaking.core.phrases import Phrase, Seat
from tricktaking.core.scores import Result, ScoreItem
from tricktaking.core.table import Table

__all__ = [
    "FOLLOW_SUIT",
    "FRENCH_DECK",
    "HEAD_TRICK",
    "PLAY_TRUMP",
    "SPANISH_DECK",
    "TRUMP_TO_WIN",
    "Call",
    "Card",
    "ChooseTrump",
    "Deck",
    "Duty",
    "Exchange",
    "Game",
    "Hand",
    "Holding",
    "Layout",
    "Move",
    "Pass",
    "Phrase",
    "Rank",
    "Result",
    "ScoreItem",
    "Seat",
    "Suit",
    "Table",
    "option",
]
