"""Who plays next, what they may play and who is winning: the rules' answers, kept in tables.

The rules promise `Rule.remembers_only_suits`. So each question is put to them once, about the
first position that raises it, and the answer serves for every position like it.
"""

from __future__ import annotations

from collections.abc import Hashable

from tricktaking.analysis.solver.cardplay.suits import down_to
from tricktaking.core import Card, Suit, Table
from tricktaking.core.engine.flow import before_lead
from tricktaking.core.engine.nodes import Node
from tricktaking.core.engine.situations import Situation
from tricktaking.core.sheet.duties import wants_of
from tricktaking.core.sheet.facts import Facts, Progress, between_tricks


class Turn:
    """How a trick stands: the engine's `Situation`, in integers. A card is one bit.

    Attributes:
        example: One table at which the trick stands so, to show to the rules.
        seat: Who is to play, unless the trick `is_over`.
        wants: What each of that seat's duties wants, most binding first.
        trumps: Their cards, and `trump` their place among the suits.
        best: The card that is winning, or 0 before the lead, and `winning` its seat.
        beaters: The cards that would take the lead.
        down_to_best: The best card and those above it, and `outranked` the rest of its suit.
        compared: The cards whose ranks the duties may have read.
        may_cash: Whether the leader may go on leading any suit, which the others must follow.
        after: The next turns met so far, by the card that takes the lead, or 0 for any other.
    """

    def __init__(self, situation: Situation, example: Facts, wants: tuple[int, ...]) -> None:
        ranking, best = example.progress.opening.ranking, situation.best
        self.situation, self.example, self.wants = situation, example, wants
        self.seat: int = situation.turn
        self.is_over: bool = best is not None and self.seat == example.progress.leader
        self.trumps: int = ranking.suits[situation.trump]
        self.trump: int = ranking.four_suits.index(self.trumps) if self.trumps else -1
        self.best: int = ranking.bit[best] if best else 0
        self.winning: int = situation.winning or 0
        self.beaters: int = situation.beaters
        suit = ranking.suits[best.suit if best else None]
        self.down_to_best: int = down_to(self.best, suit)
        self.outranked: int = suit ^ self.down_to_best
        self.compared = 0
        self.may_cash = False
        self.after: dict[int, Turn] = {}

    def playable(self, hand: int) -> int:
        """The cards of a hand that the duties allow."""
        for wanted in self.wants:
            hand = hand & wanted or hand
        return hand


class Turns:
    """The turns that can follow from a node, or from any other with the same opening calls.

    Args:
        idle: The cards that are unplayed, but in no hand.
    """

    def __init__(self, node: Node, idle: int) -> None:
        now = node.progress
        self._book, self._progress, self._idle = node.book, now, idle
        self._dealt: int = (now.unwon | sum(now.won)) ^ idle
        self._suits = [suit & self._dealt for suit in node.book.ranking.four_suits]
        self._met: dict[Hashable, Turn] = {}
        self._next_leads: dict[tuple[int, int, int], Turn] = {}

    def at(self, node: Node) -> Turn:
        """The turn at a node."""
        turn = self.lead(node.progress, node.situation.trump)
        for card in node.cards:
            turn = self.after(turn, node.book.ranking.bit[card])
        return turn

    def lead(self, now: Progress, trump: Suit | None) -> Turn:
        """The turn before a lead."""
        facts = between_tricks(now, trump)
        wants = self._wants(facts)
        key = trump, now.leader, wants
        if key not in self._met:
            lead = Turn(self._book.situations.before_lead(now, trump, None), facts, wants)
            lead.may_cash = self._may_cash(lead)
            self._met[key] = lead
        return self._met[key]

    def after(self, turn: Turn, card: int) -> Turn:
        """The turn once a card has been played."""
        following = turn.after.get(card & turn.beaters)
        if following is None:
            following = self._follow(turn, self._book.ranking.cards[card.bit_length() - 1])
            turn.after[card & turn.beaters] = following
        return following

    def next_lead(self, last: Turn, held: int) -> Turn:
        """The turn after a finished trick, which leaves these cards in the hands."""
        stages = 0  # a digit for each suit: not yet played, begun, or run out
        for suit in self._suits:
            left = held & suit
            stages = 3 * stages + (0 if left == suit else 1 if left else 2)
        key = last.trump, last.winning, stages
        lead = self._next_leads.get(key)
        if lead is None:
            now = self._example(last.winning, held)
            trump = before_lead(self._book, now, last.situation.trump).trump
            lead = self._next_leads[key] = self.lead(now, trump)
        return lead

    def _example(self, winner: int, held: int) -> Progress:
        """A deal in which one seat has won all the cards that are no longer held."""
        now = self._progress.copy()
        seats, side = range(now.opening.players), now.opening.side_of[winner]
        now.won = tuple([self._dealt ^ held if seat == winner else 0 for seat in seats])
        tricks = now.won[winner].bit_count() // len(seats)
        now.tricks_won = tuple([tricks * (n == side) for n in range(len(now.tricks_won))])
        now.leader, now.recent_winners, now.new_calls = winner, (side,), ()
        now.unwon, now.hand_size = held | self._idle, held.bit_count() // len(seats)
        return now

    def _follow(self, turn: Turn, card: Card) -> Turn:
        was, situation = turn.example, self._book.situations.after(turn.situation, card)
        key = situation, was.progress.leader
        if key not in self._met:
            facts = between_tricks(was.progress, was.trump)
            facts.unplayed = was.unplayed & ~self._book.ranking.bit[card]
            facts.turn, facts.cards = situation.turn, (*was.cards, card)
            facts.best, facts.winning = situation.best, situation.winning
            wants = () if facts.turn == was.progress.leader else situation.wants
            following = Turn(situation, facts, self._wants(facts) if wants is None else wants)
            following.compared = 0 if self._book.duties_ignore_rank else following.down_to_best
            self._met[key] = following
        return self._met[key]

    def _wants(self, facts: Facts) -> tuple[int, ...]:
        table = Table(facts)
        return wants_of(self._book.duties(table), table)

    def _may_cash(self, lead: Turn) -> bool:
        """Under these promises, one trick in each suit shows what the duties are in all."""
        book = self._book
        if lead.wants or not (book.keeps_duties and book.duties_ignore_rank):
            return False
        for suit in book.ranking.four_suits:
            turn = self.after(lead, suit & -suit) if suit else None
            while turn is not None and not turn.is_over:
                if turn.wants[:1] != (suit,):
                    return False
                turn = self.after(turn, 1 << (suit.bit_length() - 1))
        return True
