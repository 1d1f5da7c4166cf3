"""What a sheet may decide between tricks beyond trumps and calls: the end, roles and transfers.

Like the rest of the flow, it is never handed a hidden card.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tricktaking.core.cards.card import Suit
from tricktaking.core.engine.rulebook import Rulebook
from tricktaking.core.errors import TrickTakingError, require
from tricktaking.core.records import record_of
from tricktaking.core.sheet.arranging import Roles, Transfer
from tricktaking.core.sheet.facts import Progress, between_tricks
from tricktaking.core.sheet.layout import check_seat
from tricktaking.core.sheet.table import Table


def arrange(book: Rulebook, was: Progress, now: Progress, trump: Suit | None) -> Progress:
    """Ask the rules, after the deal, a trick, or a call or transfer between tricks."""
    if now.over or now.arranged.pending:
        return now
    table = Table(between_tricks(now, trump))
    if book.sheet.ends(table):
        return _ended(was, now)
    if now.recent_winners:
        return now
    roles = book.sheet.roles(table)
    transfers = tuple(book.sheet.transfers(table))
    _check_roles(now, roles)
    _check_transfers(table, transfers)

    now, players = now.copy(), now.opening.players
    now.arranged = replace(now.arranged, dummy=roles.dummy, out=roles.out, pending=transfers)
    now.leader = roles.leader
    while now.leader in roles.out:
        now.leader = (now.leader + 1) % players
    return now


def after_gift(was: Progress) -> Progress:
    """Count one more card as chosen. With the last, the round of transfers is done."""
    now, arranged = was.copy(), was.arranged
    now.arranged = replace(arranged, chosen=arranged.chosen + 1)
    if now.arranged.giving() is None:
        done = arranged.transfers + arranged.pending
        now.arranged = replace(arranged, transfers=done, pending=(), chosen=0)
        if any(transfer.for_turn_up for transfer in arranged.pending):
            now.turn_up = None
    return now


def _ended(was: Progress, now: Progress) -> Progress:
    now = now.copy()
    now.over = True
    if was.stock_size and now.unwon != was.unwon:  # it ends with the trick, before the draw
        now.stock_size, now.turn_up, now.hand_size = was.stock_size, was.turn_up, was.hand_size - 1
    return now


def _check_roles(now: Progress, roles: Roles) -> None:
    opening = now.opening
    for seat in (require(roles, Roles, "the result of roles()").leader, *roles.out):
        check_seat(seat, opening.players, "each seat of roles()")
    if roles.out and (now.stock_size or opening.players - len(roles.out) < 2):
        raise TrickTakingError("a seat can sit out only with no stock, and two others playing")
    if roles.dummy is not None:
        side = opening.layout.sides[opening.side_of[check_seat(roles.dummy, opening.players)]]
        if len(side) != 2 or now.stock_size or roles.dummy in {roles.leader, *roles.out}:
            raise TrickTakingError("a dummy needs one partner and no stock, and must not lead")


def _check_transfers(table: Table, transfers: Sequence[Transfer]) -> None:
    gained, given = Counter[int | None](), Counter[int]()
    players = table.players
    for transfer in transfers:
        check_seat(require(transfer, Transfer, "each of transfers()").seat, players)
        gained[transfer.seat] += transfer.for_turn_up - transfer.count
        gained[None if transfer.to is None else check_seat(transfer.to, players)] += transfer.count
    for transfer in (*table.transfers, *transfers):
        given[transfer.seat] += transfer.count
    if any(gained[seat] for seat in range(players)):
        raise TrickTakingError("transfers() must leave each hand with as many cards as it had")
    if any(count > table.hand_size for count in given.values()):
        raise TrickTakingError("transfers() asks a seat for more cards than it was dealt")
    face_up = not table.stock_size and record_of(table).face_up() != 0
    if sum(transfer.for_turn_up for transfer in transfers) > face_up:
        raise TrickTakingError("transfers() needs an undealt, face-up card for a seat to take")
