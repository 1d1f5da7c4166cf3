"""Loading a view: rebuild it from the few facts that fix it, then hold the file to the result."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from tricktaking.core import (
    Card,
    Game,
    Move,
    NotationError,
    ScoreItem,
    Suit,
    View,
    parse_move,
    position,
    setup,
)
from tricktaking.core.cards.notation import read_suit
from tricktaking.core.engine.log import Sight
from tricktaking.core.engine.rulebook import rulebook
from tricktaking.core.play import views
from tricktaking.core.records import record_of
from tricktaking.core.sheet.facts import Opening
from tricktaking.core.sheet.layout import check_seat
from tricktaking.formats.deals import bad_move, located, opening_of
from tricktaking.formats.json.stand_in import contradiction, public_log, stand_in
from tricktaking.formats.json.tree import Node
from tricktaking.formats.json.writing import view_data


def read_view(game: Game, root: Node, other_keys: tuple[str, ...]) -> View:
    """The view that `root` describes. Raises `NotationError` if it contradicts itself."""
    seat = None if root["seat"].value is None else _seat(game, root["seat"])
    book = rulebook(game)
    hand = 0 if seat is None else book.ranking.pack(root["hand"].cards(game))
    draws, dummy_cards = _sightings(game, root["events"], seat)
    history = _history(game, root["history"])
    log = public_log(book, _opening(game, root), history, dummy_cards, hand)
    size = log.facts.progress.hand_size - (seat in log.facts.trick().seats)
    if seat is not None and hand.bit_count() != size:
        raise contradiction(f"seat {seat} holds {size} cards, not {hand.bit_count()}")
    state, scores_alike = stand_in(Sight(game, log, seat, hand, tuple(draws)))
    view = views.view(state, seat)
    if not scores_alike:
        view = evolve(view, final_items=_items(game, root["score"]["items"]))

    data = view_data(view)
    root.only(*data, *other_keys)
    for key, value in data.items():
        _compare(game, root[key], value)
    return view


def _seat(game: Game, node: Node) -> int:
    seat = node.of_type(int)
    with located():
        return check_seat(seat, game.players, node.path)


def _opening(game: Game, root: Node) -> Opening:
    """The opening of a stand-in deal with the same public facts, which the core checks."""
    node, layout = root["opening"], game.layout()
    dealer, leader = _seat(game, root["dealer"]), _seat(game, node["leader"])
    seats = range(game.players)
    if node["cards"].value is not None:
        cards, trump = node["cards"].cards(game), node["trump"].read_or_none(str)
        hands = [cards[seat :: len(seats)] for seat in seats]
        with located(node.path):
            return opening_of(position(game, hands, leader=leader, trump=trump))

    turn_up = node["turn_up"].read_or_none(record_of(game.deck).card)
    places = {layout.opening_card: leader, turn_up: None if layout.stock_size else dealer}
    rest = [card for card in game.deck if card not in places]
    hands = [[card for card in places if card and places[card] == seat] for seat in seats]
    for hand in hands:
        hand += [rest.pop() for _ in range(layout.hand_size - len(hand))]
    stock = [*rest, turn_up] if turn_up and layout.stock_size else rest
    with located(node.path):
        return opening_of(setup(game, hands, dealer=dealer, stock=stock, turn_up=turn_up))


def _history(game: Game, node: Node) -> Iterator[Move]:
    for number, item in enumerate(node.each(), start=1):
        try:
            yield parse_move(game, item.of_type(str))
        except NotationError as error:
            text = item.value if isinstance(item.value, str) else str(item)
            raise bad_move(error, text, number) from error


def _sightings(game: Game, events: Node, seat: int | None) -> tuple[list[Card], int]:
    """What only the events tell: the seat's own draws, and the dummy's cards when first shown."""
    draws: list[Card] = []
    dummy_cards = played = 0
    for event in events.each():
        kind = event["type"].of_type(str).lower()
        played += kind == "card-played"
        if kind == "card-drawn" and seat is not None and event["seat"].value == seat:
            draws.append(event["card"].card(game))
        elif kind == "cards-shown" and played == 1 and not dummy_cards:
            dummy_cards = record_of(game.deck).pack(event["cards"].cards(game))
    return draws, dummy_cards


def _items(game: Game, node: Node) -> tuple[ScoreItem, ...]:
    """The final items as the file has them, for a score that rests on other seats' secrets."""

    def about(text: str) -> Card | Suit:
        with suppress(NotationError):
            return read_suit(text, record_of(game.deck).french)
        return record_of(game.deck).card(text)

    items = []
    for item in node.each():
        side, points = item["side"].of_type(int), item["points"].of_type(int)
        if side not in range(len(game.sides)):
            raise item["side"].fault(f"must be from 0 to {len(game.sides) - 1}, not {side}")
        kind = item["kind"].of_type(str)
        items.append(ScoreItem(side, kind, points, item["about"].read_or_none(about)))
    return tuple(items)


def _compare(game: Game, node: Node, expected: object) -> None:
    """Require the file to say what the rebuilt view does, in any spelling."""
    if isinstance(expected, dict):
        node.only(*expected)
        for key, value in expected.items():
            _compare(game, node[key], value)
    elif isinstance(expected, list) and len(node.of_type(list)) == len(expected):
        for item, value in zip(node.each(), expected, strict=True):
            _compare(game, item, value)
    elif not _same(game, node.value, expected):
        raise node.fault(f"is {node}, but the rest of the view makes it {Node(expected, '')}")


def _same(game: Game, found: object, expected: object) -> bool:
    if not (isinstance(found, str) and isinstance(expected, str)):
        return type(found) is type(expected) and found == expected
    with suppress(NotationError):
        return found.lower() == expected.lower() or str(parse_move(game, found)) == expected
    with suppress(NotationError):
        return str(read_suit(found, record_of(game.deck).french)) == expected
    return False
