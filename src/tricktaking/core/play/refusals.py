"""Why a move is refused: the rule that it breaks, and the way out."""

from tricktaking.core.cards.card import Card
from tricktaking.core.engine.nodes import Node
from tricktaking.core.errors import TrickTakingError
from tricktaking.core.sheet.calls import Call, Move, ways
from tricktaking.core.sheet.duties import wanted
from tricktaking.core.sheet.table import Table
from tricktaking.core.words.phrases import Phrase, Seat, say

UNWORDED = Phrase("The rule “{rule}” forbids that.", "La regla «{rule}» no lo permite.")
WAY_OUT = Phrase("You may {ways:or}.", "Puedes {ways:or}.")


class IllegalMoveError(TrickTakingError):
    """A move that the rules forbid. The message gives the rule and the way out.

    Attributes:
        move: The move refused. Text stays text when it was refused unread.
        legal: The moves allowed instead; empty when the mover was refused.
        rule: A stable code, such as ``"follow-suit"``.
    """

    def __init__(
        self, move: Move | str, legal: tuple[Move, ...], rule: str, reason: Phrase, way_out: Phrase
    ) -> None:
        super().__init__(f"{say(reason, 'en')} {say(way_out, 'en')}".strip(), value=move)
        self.move = move
        self.legal = legal
        self.rule = rule
        self._record = reason, way_out

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.move, self.legal, self.rule, *self._record)


def refuse_mover(node: Node, move: Move | str) -> IllegalMoveError:
    """The error for someone who may not move. It is built from public facts alone."""
    actor = node.facts().actor()
    rule = "game-over" if actor is None else "not-your-turn"
    reason = (node.book.words(rule) or UNWORDED).fill(actor=None if actor is None else Seat(actor))
    return IllegalMoveError(move, (), rule, reason, Phrase("", ""))


def refuse_move(node: Node, move: Move) -> IllegalMoveError:
    """The error for a move of the actor's that is not among the legal ones."""
    table = Table(node.facts())
    rule = _against_card(node, move) if isinstance(move, Card) else _against_call(node, move)
    reason = node.book.words(rule, move) or UNWORDED.fill(rule=rule)
    if isinstance(move, Call):
        reason = reason.fill(move=move.describe(), shows=move.shows(table.deck, table.trump))
    reason = reason.fill(
        move=move, led=table.led, best=node.facts().best, trump=table.trump, turn_up=table.turn_up
    )
    return IllegalMoveError(move, node.legal, rule, reason, WAY_OUT.fill(ways=ways(node.legal)))


def _against_card(node: Node, card: Card) -> str:
    table = Table(node.facts())
    if node.situation.asking:
        return "call-first"
    bit, held = node.book.ranking.bit.get(card, 0), node.hands()[table.turn]
    for duty in node.book.duties(table) if bit & held else ():
        held = held & wanted(duty, table) or held
        if not bit & held:
            return duty.rule
    return "not-in-hand"


def _against_call(node: Node, call: Call) -> str:
    if call in node.ready:
        return node.book.why_not_call(Table(node.facts()), node.holding(), call) or "not-now"
    return (
        "cards-not-held" if call in list(node.book.offers(Table(node.facts())).shows) else "not-now"
    )
