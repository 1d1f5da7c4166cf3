"""What a browser is told. Whatever concerns the cards comes from its own seat's view."""

import json
from collections.abc import Mapping
from functools import partial

from store import TableState

import tricktaking as tt

HOST = 0  # the seat of whoever opens the table
OUTRIGHT = 1000  # the `Score.worth` of an outright win

PLAYER = tt.Phrase("Player", "Jugador")
DECLARE = tt.Phrase("declare {points} in {suit}", "cantar {points} en {suit}")
ONLY_MOVE = tt.Phrase("It is your only move.", "Es tu única jugada.")
SURE_WIN = tt.Phrase("It won every trial deal outright.", "Ha ganado todas las manos de prueba.")
BETTER_BY = tt.Phrase(
    "In trial deals it scores {gain} more, on average, than the next best ({other}).",
    "En manos de prueba saca de media {gain} más que la siguiente ({other}).",
)
AS_GOOD = tt.Phrase(
    "In trial deals nothing scores more, though another is as good ({other}).",
    "En manos de prueba ninguna saca más, aunque otra vale lo mismo ({other}).",
)


def names(table: TableState, lang: str) -> list[str]:
    """By seat, with a stand-in where none was given."""
    return [
        player.name or f"{tt.explain(PLAYER, lang) if player.token else 'Bot'} {n}"
        for n, player in enumerate(table.players, 1)
    ]


def speaker(table: TableState, lang: str) -> partial[str]:
    """`explain`, for this table."""
    return partial(tt.explain, lang=lang, names=names(table, lang), hide_trump=table.hide_trump)


def snapshot(table: TableState, seat: int, lang: str) -> dict[str, object]:
    """All that a page draws."""
    match, say = tt.view(table.match, seat), speaker(table, lang)
    view = match.current or match.last
    assert view is not None  # a table is dealt as it opens
    calls = [move for move in view.legal_moves if isinstance(move, tt.Call)]
    return {
        "version": table.version,
        "lang": lang,
        "game": table.game,
        "names": names(table, lang),
        "hide_trump": table.hide_trump,
        "paused": table.paused,
        "ready": seat in table.ready,
        "not_ready": [n for n in table.people if view.is_over and n not in table.ready],
        "invitations": {n: t for n, t in table.people.items() if seat == HOST and n != HOST},
        "view": json.loads(tt.to_json(view)),
        "calls": {str(call): say(label(view, call)) for call in calls},
        "events": [say(event) for event in view.events],
        "score": say(view.score).splitlines(),
        "match": {
            "target": match.target,
            "totals": match.totals,
            "is_over": match.is_over,
            "words": say(match).splitlines(),
        },
    }


def label(view: tt.View, move: tt.Move) -> tt.Phrase | tt.Move:
    """What a move's button says."""
    if isinstance(move, tt.Declare):
        return DECLARE.fill(points=40 if move.suit is view.trump else 20, suit=move.suit)
    return move


def advice(
    table: TableState, seat: int, lang: str, worths: Mapping[tt.Move, float]
) -> dict[str, object]:
    """A hint: the best move, what the rules say of it, and how it compares with the next."""
    view, say = tt.view(table.deal, seat), speaker(table, lang)
    best, *others = worths
    why = ONLY_MOVE
    if others:
        gain = round(worths[best] - worths[others[0]], 1)
        why = AS_GOOD if not gain else SURE_WIN if worths[best] == OUTRIGHT else BETTER_BY
        figure = tt.Phrase(f"{gain:g}", f"{gain:g}".replace(".", ","))
        why = why.fill(gain=figure, other=say(label(view, others[0])))
    return {"move": str(best), "why": f"{say(tt.reasons(view)[best])} {say(why)}"}
