"""A view as a list of ones and zeros, for a learner to read."""

from __future__ import annotations

from collections.abc import Iterable

from tricktaking.analysis.slots import slots_of
from tricktaking.core.cards import Card
from tricktaking.core.deck import Hand
from tricktaking.core.views import View

# Part of each environment's name. Raise it when observations, actions or rewards change.
VERSION = 0


def features(view: View, seat: int) -> list[bool]:
    """The observation that the manual lays out. Its length depends only on the game."""
    game, deck = view.game, view.game.deck
    seats = [(seat + step) % game.players for step in range(game.players)]

    played: list[list[Card]] = [[] for _ in seats]
    won: list[list[Card]] = [[] for _ in seats]
    for trick in view.tricks:
        assert trick.winner is not None
        won[trick.winner] += trick.cards
        for player, card in zip(trick.seats, trick.cards, strict=True):
            played[player].append(card)
    trick = view.trick
    in_trick = dict(zip(trick.seats, trick.cards, strict=True))
    shown, unseen = view.shown, view.unseen
    possible = [0 for _ in seats]
    for slot in slots_of(view):
        if slot.seat is not None:
            possible[slot.seat] |= slot.allowed

    planes: list[Iterable[Card | None]] = [
        view.hand,
        [view.turn_up],
        *(shown[other] for other in seats),
        *(unseen & Hand(deck, possible[other]) for other in seats),
        *([in_trick.get(other)] for other in seats),
        *(played[other] for other in seats),
        *(won[other] for other in seats),
    ]
    calls = {(called.seat, called.call) for called in view._table.calls}
    return [
        *(card in plane for plane in map(set, planes) for card in deck),
        *((other, call) in calls for other in seats for call in game.calls),
        *(suit is view.trump for suit in deck.suits),
        *(other == role for role in (view.dealer, trick.leader, view.turn) for other in seats),
    ]
