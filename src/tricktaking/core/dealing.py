"""Starting a deal: shuffled, chosen, or cut down to a position."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from tricktaking.core.cards import Card, Suit
from tricktaking.core.deck import Deck
from tricktaking.core.errors import InvalidDealError, wrong_type
from tricktaking.core.game import Game, require_game
from tricktaking.core.notation import read_card, read_cards, read_suit
from tricktaking.core.positions import first_position
from tricktaking.core.state import State
from tricktaking.core.table import Opening


def deal(game: Game, seed: int | str | None = None, *, dealer: int = 0) -> State:
    """A shuffled deal. The same seed gives the same deal in every release, on every machine.

    The deck is sorted by the SHA-256 digest of the UTF-8 text ``f"{seed}/{card}"``, so ``7`` and
    ``"7"`` are the same seed. It is dealt a card at a time, starting after the dealer, and what
    is left is the stock.

    With no seed the shuffle comes from ``secrets``. Leave it out when anything is at stake: a
    player can find a small or guessable seed from their own hand, and with it all the others.

    >>> print(tt.deal(tt.Tootatoo(), seed=7).hands[0])
    8H 5H 3H 5D 4D QC JC 6C 4C AS 10S 7S 5S
    """
    layout = require_game(game)._layout
    game._seat(dealer, "dealer", InvalidDealError)
    cards = shuffled(layout.deck, seed_text(seed))
    players, dealt = layout._players, len(cards) - layout._stock_size
    hands = [cards[(seat - dealer - 1) % players : dealt : players] for seat in range(players)]
    return _full_deal(game, dealer, hands, cards[dealt:], cards[-1] if layout.turn_up else None)


def seed_text(seed: int | str | None) -> str:
    """The text that stands for a seed; for ``None``, a fresh secret."""
    if seed is None:
        return secrets.token_hex(32)
    if isinstance(seed, bool) or not isinstance(seed, (int, str)):
        raise wrong_type(seed, "int, str or None", "seed")
    return seed if isinstance(seed, str) else f"{seed:d}"


def shuffled(deck: Deck, seed: str) -> list[Card]:
    """The deck in the order that `deal` documents."""

    def digest(card: Card) -> bytes:
        return hashlib.sha256(f"{seed}/{card}".encode(errors="surrogatepass")).digest()

    return sorted(deck, key=digest)


def setup(
    game: Game,
    hands: Iterable[Iterable[Card | str] | str],
    *,
    dealer: int = 0,
    stock: Iterable[Card | str] | str = (),
    turn_up: Card | str | None = None,
) -> State:
    """A chosen full deal.

    Args:
        game: The game to play.
        hands: By seat. A hand is an iterable of cards, or one string of them.
        dealer: The seat that deals.
        stock: In drawing order, ending with the face-up card.
        turn_up: The dealer's card that marks trumps, in a game that shows one and has no stock.

    Raises:
        InvalidDealError: If a card is repeated, missing or foreign, or a count or seat is wrong.
        NotationError: If text cannot be read.
    """
    layout = require_game(game)._layout
    game._seat(dealer, "dealer", InvalidDealError)
    *held, rest = piles = _read_piles(game, hands, stock)
    missing = [card for card in layout.deck if not any(card in pile for pile in piles)]
    for seat, pile in enumerate(piles):
        size = layout.hand_size if seat < len(held) else layout._stock_size
        if len(pile) != size:
            lacking = f"; missing from the deal: {' '.join(map(str, missing))}" if missing else ""
            raise InvalidDealError(
                f"{_pile_name(game, seat)} has {len(pile)} cards, not {size}{lacking}",
                card=missing[0] if missing else None,
                seat=seat if seat < len(held) else None,
            )
    shown = None if turn_up is None else read_card(turn_up, layout.deck._french)
    return _full_deal(game, dealer, held, rest, _turn_up(game, shown, held[dealer], rest))


def position(
    game: Game,
    hands: Iterable[Iterable[Card | str] | str],
    *,
    leader: int = 0,
    trump: Suit | str | None = None,
) -> State:
    """A small deal for a lesson or puzzle: equal hands, no stock, and no other card in play.

    Play and scoring start afresh, with the dealer just before `leader`. `trump` is needed where
    a turn-up would give it, and refused where the rules do. Raises as `setup` does.

    >>> state = tt.position(tt.Tute(players=2), ["1-oros 4-copas", "3-oros 2-copas"], trump="cups")
    >>> state.trump, state.turn
    (Suit.COPAS, 0)
    """
    layout = require_game(game)._layout
    game._seat(leader, "leader", InvalidDealError)
    *held, _ = _read_piles(game, hands, ())
    for seat, hand in enumerate(held):
        if not hand:
            raise InvalidDealError(f"seat {seat} has no cards", seat=seat)
        if len(hand) != len(held[0]):
            raise InvalidDealError(
                f"seat {seat} has {len(hand)} cards and seat 0 has {len(held[0])}", seat=seat
            )
    suit = None if trump is None else read_suit(trump, layout.deck._french)
    if suit is None and layout.turn_up:
        raise InvalidDealError("a position of this game needs a trump, as it has no turn-up")
    if suit is not None and not layout.turn_up:
        raise InvalidDealError(f"this game's rules give the trump; drop trump={suit}", value=suit)
    if suit is not None and suit not in layout.deck.suits:
        raise InvalidDealError(f"the trump {suit} is not a suit of this game", value=suit)
    bits = [layout.deck._pack(hand) for hand in held]
    dealer = (leader - 1) % layout._players
    opening = Opening(game, dealer, leader, sum(bits), None, suit, whole=False)
    return State(first_position(opening, bits, ()))


def _full_deal(
    game: Game,
    dealer: int,
    hands: Sequence[Sequence[Card]],
    stock: Sequence[Card],
    turn_up: Card | None,
) -> State:
    deck = game.deck
    opens = (seat for seat, hand in enumerate(hands) if game._layout.opening_card in hand)
    leader = next(opens, (dealer + 1) % len(hands))
    trump = None if turn_up is None else turn_up.suit
    opening = Opening(game, dealer, leader, deck.cards._bits, turn_up, trump, whole=True)
    return State(first_position(opening, map(deck._pack, hands), tuple(stock)))


def _read_piles(
    game: Game, hands: Iterable[Iterable[Card | str] | str], stock: Iterable[Card | str] | str
) -> list[list[Card]]:
    """Each hand and then the stock, with every card in the deck and none there twice."""
    if isinstance(hands, (str, bytes, Mapping)) or not isinstance(hands, Iterable):
        raise wrong_type(hands, "list, with one hand for each seat", "hands")
    players = game._layout._players
    given = list(islice(hands, players + 1))
    if len(given) != players:
        count = len(given) if len(given) < players else "more"
        raise InvalidDealError(f"this game needs {players} hands, not {count}", value=len(given))
    piles: list[list[Card]] = []
    places: dict[Card, str] = {}
    for index, cards in enumerate([*given, stock]):
        here, seat = _pile_name(game, index), index if index < players else None
        piles.append([])
        for card in read_cards(cards, game.deck._french):
            if card not in game.deck:
                message = f"{here} has {card}, which is not in this game's deck"
                raise InvalidDealError(message, card=card, seat=seat)
            if card in places:
                again = "" if places[card] == here else f" and to {here}"
                message = f"{card} is dealt twice: to {places[card]}{again}"
                raise InvalidDealError(message, card=card, seat=seat)
            places[card] = here
            piles[-1].append(card)
    return piles


def _pile_name(game: Game, index: int) -> str:
    return f"seat {index}" if index < game._layout._players else "the stock"


def _turn_up(game: Game, given: Card | None, dealers: list[Card], stock: list[Card]) -> Card | None:
    if not game._layout.turn_up:
        if given is not None:
            raise InvalidDealError(f"this game turns no card up; drop turn_up={given}", card=given)
        return None
    if stock:
        if given not in (None, stock[-1]):
            message = f"the turn-up is the stock's last card, {stock[-1]}, not {given}"
            raise InvalidDealError(message, card=given)
        return stock[-1]
    if given is None:
        raise InvalidDealError("this game needs turn_up: the dealer's card that marks trumps")
    if given not in dealers:
        raise InvalidDealError(f"the turn-up {given} is not one of the dealer's cards", card=given)
    return given
