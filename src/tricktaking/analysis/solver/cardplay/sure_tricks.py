"""Tricks that a side is sure of, whatever the others do. They bound a value with no search."""

from __future__ import annotations

from tricktaking.analysis.solver.cardplay.suits import Pattern


class Claim:
    """So many tricks, with at least so many card points in them, given who holds `decisive`."""

    def __init__(self, tricks: int, points: int, decisive: int) -> None:
        self.tricks, self.points, self.decisive = tricks, points, decisive


def by_trumps(trumps: Pattern, team: list[bool]) -> list[Claim]:
    """Ever larger claims for a team, whoever leads and whatever the duties.

    A trump can lose only to a higher one, and one hand's trumps fall in separate tricks. So among
    the top cards of the suit, each that a hand has beyond all those of its opponents is a trick.
    """
    held, against, points = [0] * len(team), 0, 0
    options = []
    for number, seat in enumerate(trumps.seats):
        held[seat] += team[seat]
        against += not team[seat]
        points += 0 if against else max(trumps.points[number], 0)
        # To count the whole suit takes only its lengths.
        decisive = trumps.top(number + 1) if number + 1 < len(trumps.seats) else 0
        options.append((max(held) - against, decisive))
    claims: list[Claim] = []
    for tricks, decisive in sorted(options, key=lambda option: option[1]):
        if tricks > (claims[-1].tricks if claims else 0):
            claims.append(Claim(tricks, points, decisive))
    return claims


def by_cashing(leader: int, suits: list[Pattern], trumps: Pattern) -> list[Claim]:
    """Ever larger claims for a leader who plays off top cards, to which the others must follow.

    If the leader can draw the other trumps and keep one, no side suit can be ruffed. Otherwise the
    side suits go first, for as long as every other seat that has a trump can follow. Either way
    the trump suit lasts, and so stays trumps, until the last of these tricks.
    """
    ruffers = [seat for seat, length in enumerate(trumps.lengths) if length and seat != leader]
    tricks = points = decisive = 0
    claims = []
    for suit in [trumps, *[other for other in suits if other is not trumps]]:
        if not suit.seats or suit.seats[0] != leader:
            continue
        rounds = max([length for seat, length in enumerate(suit.lengths) if seat != leader])
        winners = suit.lengths[leader] if suit.masters >= rounds else suit.masters
        if suit is not trumps:
            winners = min([winners, *[suit.lengths[seat] for seat in ruffers]])
        elif winners > rounds:
            ruffers = []
        for number in range(winners):
            tricks += 1
            points += max(suit.points[number], 0) if number < suit.masters else 0
            decisive |= suit.top(min(number + 1, rounds))
            claims.append(Claim(tricks, points, decisive))
    return claims
