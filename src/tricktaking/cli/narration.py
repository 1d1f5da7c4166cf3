"""Telling a deal, event by event."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import tricktaking as tt
from tricktaking import display
from tricktaking.cli import wording
from tricktaking.cli.screen import Screen

_STYLES: dict[type[tt.Event], str] = {
    tt.TrickWon: "cyan",
    tt.Called: "bold magenta",
    tt.TrumpChanged: "bold magenta",
}


def compass(game: tt.Game, south: int, lang: str) -> list[str]:
    """A name for each seat, from where it is in a picture that has `south` at the bottom."""
    points = wording.COMPASS[game.players]
    step = 1 if game.clockwise else -1
    return [tt.explain(points[(seat - south) * step], lang) for seat in range(game.players)]


def draw(screen: Screen, x: tt.View | tt.State) -> None:
    """Show the table."""
    screen.show()
    screen.show(display.text(x, screen.lang, names=screen.names, hide_trump=screen.hide_trump))


def announce(screen: Screen, x: tt.View | tt.State, number: int) -> None:
    """Say which deal this is, and who deals it."""
    screen.show()
    screen.say(wording.DEAL.fill(number=number, who=tt.Seat(x.dealer)), "bold")


def tell(
    screen: Screen,
    game: tt.Game,
    events: Sequence[tt.Event],
    *,
    start: int = 0,
    notes: Mapping[int, tt.Phrase] | None = None,
) -> None:
    """Tell a deal's events from `start` on. A note follows the move that it has the index of."""
    cards = moves = 0
    for n, event in enumerate(events):
        is_card, is_move = type(event) is tt.CardPlayed, type(event) in (tt.CardPlayed, tt.Called)
        if n >= start:
            if is_card and cards % game.players == 0:
                screen.show()
                screen.say(wording.TRICK.fill(number=cards // game.players + 1), "bold")
            if isinstance(event, tt.DealEnded):
                screen.show()
                screen.say(screen.words(event))
            else:
                screen.say(screen.words(event), _STYLES.get(type(event), ""), indent="  ")
            if is_move and notes and moves in notes:
                screen.say(notes[moves], indent="  ! ")
        cards, moves = cards + is_card, moves + is_move


def tell_deal(
    screen: Screen, state: tt.State, number: int, notes: Mapping[int, tt.Phrase] | None = None
) -> None:
    """Tell a deal as far as it has got, with every card open."""
    announce(screen, state, number)
    draw(screen, tt.replay(state)[0])
    # The seats see the same events, but for a drawn card, which only its new holder sees.
    by_seat = [tt.view(state, seat).events for seat in range(state.game.players)]
    events = [
        by_seat[event.seat][n] if isinstance(event, tt.CardDrawn) else event
        for n, event in enumerate(by_seat[0])
    ]
    tell(screen, state.game, events, notes=notes)
    if state.history and not state.is_over:
        draw(screen, state)
