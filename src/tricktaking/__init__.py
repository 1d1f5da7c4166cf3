"""Exact rules for trick-taking card games, as immutable values and pure functions."""

from tricktaking.core import (
    FOLLOW_SUIT,
    FRENCH_DECK,
    HEAD_TRICK,
    PLAY_TRUMP,
    SPANISH_DECK,
    TRUMP_TO_WIN,
    Call,
    Card,
    ChooseTrump,
    Deck,
    Duty,
    Exchange,
    Game,
    Hand,
    Holding,
    Layout,
    Move,
    Pass,
    Phrase,
    Rank,
    Result,
    ScoreItem,
    Seat,
    Suit,
    Table,
    option,
)
from tricktaking.core.dealing import deal, position, setup
from tricktaking.core.errors import (
    IllegalMoveError,
    InvalidDealError,
    LimitError,
    NotationError,
    TrickTakingError,
)
from tricktaking.core.events import (
    Called,
    CardDrawn,
    CardPlayed,
    CardsShown,
    DealEnded,
    Event,
    TrickWon,
    TrumpChanged,
)
from tricktaking.core.match import Match
from tricktaking.core.parsing import parse_move
from tricktaking.core.scores import Score
from tricktaking.core.state import State
from tricktaking.core.transitions import legal_moves, play, replay, score, undo, why_not
from tricktaking.core.tricks import Trick
from tricktaking.core.views import View, view
from tricktaking.formats import from_json, from_record, to_json, to_record
from tricktaking.games.tootatoo import Tootatoo
from tricktaking.games.tute import Tute
from tricktaking.games.tute_calls import Declare, DeclareTute
from tricktaking.language import explain

__version__ = "0.1.0"

__all__ = [
    "FOLLOW_SUIT",
    "FRENCH_DECK",
    "HEAD_TRICK",
    "PLAY_TRUMP",
    "SPANISH_DECK",
    "TRUMP_TO_WIN",
    "Call",
    "Called",
    "Card",
    "CardDrawn",
    "CardPlayed",
    "CardsShown",
    "ChooseTrump",
    "DealEnded",
    "Deck",
    "Declare",
    "DeclareTute",
    "Duty",
    "Event",
    "Exchange",
    "Game",
    "Hand",
    "Holding",
    "IllegalMoveError",
    "InvalidDealError",
    "Layout",
    "LimitError",
    "Match",
    "Move",
    "NotationError",
    "Pass",
    "Phrase",
    "Rank",
    "Result",
    "Score",
    "ScoreItem",
    "Seat",
    "State",
    "Suit",
    "Table",
    "Tootatoo",
    "Trick",
    "TrickTakingError",
    "TrickWon",
    "TrumpChanged",
    "Tute",
    "View",
    "deal",
    "explain",
    "from_json",
    "from_record",
    "legal_moves",
    "option",
    "parse_move",
    "play",
    "position",
    "replay",
    "score",
    "setup",
    "to_json",
    "to_record",
    "undo",
    "view",
    "why_not",
]
