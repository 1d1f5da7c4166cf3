"""Who plays next, what they may play and who is winning: the rules' answers, kept in tables.

The rules promise `Rule.remembers_only_suits`. So each question is put to them once, about the
first position that raises it, and the answer serves for every position like it.
"""

from __future__ import annotations

from collections.abc import Hashable

from tricktaking.core import Card, Suit, Table
from tricktaking.core.engine.flow import before_lead
from tricktaking.core.engine.nodes import Node
from tricktaking.core.engine.situations import Situation
from tricktaking.core.sheet.duties import wants_of
from tricktaking.core.sheet.facts import Facts, Progress, between_tricks


class Turn:
    """How a trick stands. Sets of cards, and single cards too, are bits.

    Attributes:
        seat: Who is to play.
        wants: What each of that seat's duties wants, most binding first.
        is_over: Whether everyone has played.
        best: The card that is winning, and `winning` its seat. It is 0 before the lead.
        beaters: The cards that would take the lead.
        rivals: The other cards of the best card's suit.
        after: The next turns met so far, by the card that takes the lead, or 0 for any other.
        example: One table at which the trick stands so, to show to the rules.
    """

    def __init__(self, situation: Situation, example: Facts, wants: tuple[int, ...]) -> None:
        ranking, best = example.progress.opening.ranking, situation.best
        self.situation, self.example, self.wants = situation, example, wants
        self.seat: int = situation.turn
        self.is_over: bool = best is not None and self.seat == example.progress.leader
        self.trumps: int = ranking.suits[situation.trump]
        self.best: int = ranking.bit[best] if best else 0
        self.winning: int = situation.winning or 0
        self.beaters: int = situation.beaters
        self.rivals: int = ranking.suits[best.suit] ^ self.best if best else 0
        self.after: dict[int, Turn] = {}

    def playable(self, hand: int) -> int:
        """The cards of a hand that the duties allow."""
        for wanted in self.wants:
            hand = hand & wanted or hand
        return hand


class Turns:
    """The turns that can follow from a node, or from any other with the same opening calls."""

    def __init__(self, node: Node, idle: int) -> None:
        self._book, self._progress, self._idle = node.book, node.progress, idle
        self._met: dict[Hashable, Turn] = {}

    def at(self, node: Node) -> Turn:
        """The turn at a node."""
        turn = self._lead(node.progress, node.situation.trump)
        for card in node.cards:
            turn = self.after(turn, node.book.ranking.bit[card])
        return turn

    def after(self, turn: Turn, card: int) -> Turn:
        """The turn once a card has been played."""
        key = card & turn.beaters
        following = turn.after.get(key)
        if following is None:
            played = self._book.ranking.cards[card.bit_length() - 1]
            following = turn.after[key] = self._follow(turn, played)
        return following

    def next_lead(self, last: Turn, held: int) -> Turn:
        """The turn after a finished trick, which leaves these cards in the hands."""
        now, winner = self._progress.copy(), last.winning
        unwon, side = held | self._idle, now.opening.side_of[winner]
        played = (now.unwon | sum(now.won)) ^ unwon
        now.won = tuple([played * (seat == winner) for seat in range(len(now.won))])
        now.leader, now.unwon, now.recent_winners, now.new_calls = winner, unwon, (side,), ()
        now.hand_size = held.bit_count() // len(now.won)
        return self._lead(now, before_lead(self._book, now, last.situation.trump).trump)

    def may_cash(self, lead: Turn) -> bool:
        """Whether the leader may go on leading any suit, which the others must then follow."""
        book = self._book
        if lead.wants or not (book.keeps_duties and book.duties_ignore_rank):
            return False
        for suit in filter(None, book.ranking.four_suits):
            turn = self.after(lead, suit & -suit)
            while not turn.is_over:
                if turn.wants[:1] != (suit,):
                    return False
                turn = self.after(turn, 1 << suit.bit_length() - 1)
        return True

    def _lead(self, now: Progress, trump: Suit | None) -> Turn:
        facts = between_tricks(now, trump)
        wants = self._wants(facts)
        key = trump, now.leader, wants
        if key not in self._met:
            situation = self._book.situations.before_lead(now, trump, None)
            self._met[key] = Turn(situation, facts, wants)
        return self._met[key]

    def _follow(self, turn: Turn, card: Card) -> Turn:
        was, situation = turn.example, self._book.situations.after(turn.situation, card)
        key = situation, was.progress.leader
        if key not in self._met:
            facts = between_tricks(was.progress, was.trump)
            facts.unplayed = was.unplayed & ~self._book.ranking.bit[card]
            facts.turn, facts.cards = situation.turn, (*was.cards, card)
            facts.best, facts.winning = situation.best, situation.winning
            wants = () if facts.turn == was.progress.leader else situation.wants
            self._met[key] = Turn(situation, facts, self._wants(facts) if wants is None else wants)
        return self._met[key]

    def _wants(self, facts: Facts) -> tuple[int, ...]:
        table = Table(facts)
        return wants_of(self._book.duties(table), table)
