"""The fields that a state and a view have in common."""

from __future__ import annotations

from abc import abstractmethod
from typing import Self

from tricktaking.core.cards import Card, Suit
from tricktaking.core.events import TrickWon
from tricktaking.core.game import Game
from tricktaking.core.log import Log
from tricktaking.core.moves import Move
from tricktaking.core.table import Opening, Table
from tricktaking.core.tricks import Trick


class PublicFacts:
    """What everyone at the table knows."""

    __slots__ = ()

    @property
    @abstractmethod
    def _table(self) -> Table: ...

    @property
    @abstractmethod
    def _log(self) -> Log: ...

    @property
    def game(self) -> Game:
        """The rules in force."""
        return self._opening.game

    @property
    def dealer(self) -> int:
        """The seat that dealt."""
        return self._opening.dealer

    @property
    def dummy(self) -> int | None:
        """The seat whose cards the dealer plays, in a game that has one."""
        return self._opening.dummy

    @property
    def turn(self) -> int | None:
        """The seat whose hand moves next, or ``None`` once the deal is over."""
        return None if self.is_over else self._table.turn

    @property
    def actor(self) -> int | None:
        """The seat that decides the next move. It is `turn`, but the dealer plays the dummy."""
        return self._table._actor()

    @property
    def is_over(self) -> bool:
        """Whether the deal has ended."""
        return self._table.is_over

    @property
    def trump(self) -> Suit | None:
        """The trump suit. After the deal, that of the last trick."""
        return self._table._trump

    @property
    def turn_up(self) -> Card | None:
        """The stock's face-up card until it is drawn or, with no stock, the card shown."""
        return self._table.turn_up

    @property
    def trick(self) -> Trick:
        """The trick in progress, which may be empty."""
        return self._table.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, in order."""
        return tuple([event.trick for event in self._log.events() if type(event) is TrickWon])

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves so far."""
        return self._log.moves()

    @property
    def _opening(self) -> Opening:
        return self._table._ledger.opening

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _summary(self) -> str:
        moves = " ".join(map(str, self.history)) or "no move"
        progress = "over" if self.is_over else f"seat {self.turn} to move"
        return f"{self.game!r}, dealer {self.dealer}, after {moves}, {progress}, trump {self.trump}"
