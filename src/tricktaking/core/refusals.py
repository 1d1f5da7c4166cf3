"""Why a move is refused: the rule that it breaks, and the way out."""

from __future__ import annotations

from tricktaking.core import wording
from tricktaking.core.cards import Card
from tricktaking.core.duties import allowed, duties_at
from tricktaking.core.errors import IllegalMoveError
from tricktaking.core.moves import Call, Move, ways
from tricktaking.core.offers import open_calls
from tricktaking.core.phrases import Phrase, Seat
from tricktaking.core.positions import Position
from tricktaking.core.table import Table


def refuse_mover(table: Table, move: Move | str) -> IllegalMoveError:
    """The error for someone who may not move. It is built from public facts alone."""
    actor = table._actor()
    rule = "game-over" if actor is None else "not-your-turn"
    reason = _reason(table, rule).fill(actor=None if actor is None else Seat(actor))
    return IllegalMoveError(move, (), rule, reason, wording.NOTHING)


def refuse_move(position: Position, move: Move) -> IllegalMoveError:
    """The error for a move of the actor's that is not among the legal ones."""
    table = position.table
    if isinstance(move, Card):
        rule = _rule_against_card(position, move)
        reason = _reason(table, rule).fill(move=move)
    else:
        rule = _rule_against_call(position, move)
        reason = _reason(table, f"{rule}.{str(move).partition('-')[0]}", rule).fill(
            move=move.describe(), shows=move.shows(table.deck, table.trump)
        )
    reason = reason.fill(led=table.led, best=table._best, trump=table.trump, turn_up=table.turn_up)

    way_out = wording.WAY_OUT.fill(ways=ways(position.legal))
    return IllegalMoveError(move, position.legal, rule, reason, way_out)


def _rule_against_card(position: Position, card: Card) -> str:
    table = position.table
    if table._asking:
        return "call-first"
    bit, held = table.deck._bit.get(card, 0), position.holding._bits
    if bit & held:
        for duty in duties_at(table):
            held = allowed(held, table, (duty,))
            if not bit & held:
                return duty.rule
    return "not-in-hand"


def _rule_against_call(position: Position, call: Call) -> str:
    table = position.table
    game, holding = table._ledger.opening.game, position.holding
    if call in holding.ready:
        return game.why_not_call(table, holding, call) or "not-now"
    offered = any(call == candidate for candidate, _ in open_calls(table, game.offered(table)))
    return "cards-not-held" if offered else "not-now"


def _reason(table: Table, *codes: str) -> Phrase:
    game = table._ledger.opening.game
    return game._phrase(*codes) or wording.UNWORDED_RULE.fill(rule=codes[-1])
