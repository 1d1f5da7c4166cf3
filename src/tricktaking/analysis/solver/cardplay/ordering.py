"""The order in which cards are tried. It decides how fast a search is, never its value."""

from __future__ import annotations
import os
from tricktaking.analysis.solver.cardplay.suits import Cards, Run
from tricktaking.analysis.solver.cardplay.turns import Turn, Turns

W = dict(branch=0.5, killer=0.6, high=0.5, trump=0.5, same=3.0, leadhigh=0.0, length=0.03, pts=1.0, leadtrump=0.0, leadwin=1.0, ruff=0.0)


class Ordering:
    """Guesses who would take the trick after each card, and what that is worth."""

    def __init__(self, turns: Turns, deck: Cards, team: tuple[bool, ...]) -> None:
        self._turns, self._deck, self._team = turns, deck, team
        self._unit = 1 / max(1, *map(abs, deck.points.values()))
        self.killers = {}

    def runs(self, turn: Turn, hands: tuple[int, ...], held: int, hint: int = 0) -> list[Run]:
        """One card of each run that may be played, the likeliest to be best first."""
        playable, live = turn.playable(hands[turn.seat] & held), held | turn.best
        runs: list[Run] = []
        for suit in self._deck.suits:
            if playable & suit:
                runs += self._deck.runs(playable & suit, live & suit)
        if len(runs) == 1:
            return runs
        ours, scored = self._team[turn.seat], []
        last, wins = None, False
        for number, run in enumerate(runs):
            after = self._turns.after(turn, run.card)
            if after is not last:
                last, wins = after, self._winners(after, hands, held) is ours
            stake = 1 + run.points * self._unit * W["pts"]
            score = stake if wins else -stake
            if turn.best:
                score -= W["high"] * run.height + (W["trump"] if run.card & turn.trumps else 0)
                score += W["length"] * (playable & run.suit).bit_count()
            else:
                score *= W["leadwin"]
                score += W["leadhigh"] * run.height - 0.01 * run.height + (W["leadtrump"] if run.card & turn.trumps else 0)
                for seat, hand in enumerate(hands):
                    if self._team[seat] is not ours:
                        hand &= held
                        score -= W["branch"] * (after.playable(hand).bit_count() if hand & run.suit else 4 + W["ruff"]) 
                if run.card & hint:
                    score += W["same"]
                if run.card == self.killers.get((turn.seat, held.bit_count())):
                    score += W["killer"]
            scored.append((-score, number))
        scored.sort()
        return [runs[number] for _, number in scored]

    def _winners(self, turn: Turn, hands: tuple[int, ...], held: int) -> bool:
        """Which team takes the trick, if each seat that is behind plays its best card."""
        team = self._team
        while not turn.is_over:
            playable = turn.playable(hands[turn.seat] & held)
            winners = playable & turn.beaters
            if winners and team[turn.seat] is not team[turn.winning]:
                playable = winners
            else:
                playable = playable ^ winners or playable
            turn = self._turns.after(turn, playable & -playable)
        return team[turn.winning]
