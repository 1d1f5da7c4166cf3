"""Who holds what in one suit, summed up once for each set of its cards that is met.

A set of cards is an integer, in which a suit's stronger cards have the lower bits. A *named* card
is one that a rule may single out, or one above such a card. The others are known only by their
order in the suit.
"""

from __future__ import annotations

from collections.abc import Hashable


class Run:
    """Cards of one hand that are as good as each other, since no live card ranks between them.

    Attributes:
        card: The highest, which stands for them all.
        suit: All the cards of its suit.
        down_to_last: The cards of the suit from the top down to the lowest of the run.
        points: What each scores.
        height: How high it is in its suit, from 0 to 1.
    """

    def __init__(self, card: int, suit: int, points: int) -> None:
        self.card, self.suit, self.points = card, suit, points
        self.down_to_last: int = down_to(card, suit)
        self.height: float = 1 - self.down_to_last.bit_count() / suit.bit_count()


def down_to(card: int, suit: int) -> int:
    """The cards of a suit from the top down to this one."""
    return suit & (2 * card - 1)


class Cards:
    """What is fixed about the deck, whoever holds it."""

    def __init__(
        self, suits: tuple[int, ...], dealt: int, plain: int, points: dict[int, int]
    ) -> None:
        self.suits, self.dealt, self.points, self.named = suits, dealt, points, 0
        for suit in suits:
            self.named |= suit & ((1 << (suit & ~plain).bit_length()) - 1)
        self._runs: dict[int, dict[int, list[Run]]] = {}
        self._outlines: dict[Hashable, int] = {}

    def runs(self, playable: int, live: int) -> list[Run]:
        """The runs in some cards of one suit, lowest first, given the live cards of that suit."""
        by_live = self._runs.get(playable)
        if by_live is None:
            by_live = self._runs[playable] = {}
        runs = by_live.get(live)
        if runs is None:
            runs = by_live[live] = []
            suit, joins = next(suit for suit in self.suits if suit & playable), False
            for card in each_card(live):
                if card & playable and joins:
                    runs[0].down_to_last = down_to(card, suit)
                elif card & playable:
                    runs.insert(0, Run(card, suit, self.points[card]))
                joins = card & playable & ~self.named != 0
        return runs

    def outline(self, description: Hashable) -> int:
        """A number for each distinct description."""
        return self._outlines.setdefault(description, len(self._outlines))


class Pattern:
    """The cards of one suit that are still held.

    Attributes:
        cards: Each of them, from the top down, and `seats` who holds each.
        lengths: By seat, how many it holds.
        outline: A number that stands for the lengths, and for who holds each named card.
        unnamed: The other cards.
        owners: The seats that hold those, from the top down, as the digits of a number. Each suit
            has digits of its own, so that the four can be joined.
        digits: By a number of unnamed cards, the mask of their digits.
        tops: By that number, the suit from the top down to the last of them.
        at_stake: The points of the cards, all counted as positive.
        masters: How many cards from the top down are in one hand.
    """

    def __init__(self, held: int, suit: int, hands: tuple[int, ...], deck: Cards) -> None:
        self.suit, self.cards = suit, each_card(held)
        self.seats = [n for card in self.cards for n, hand in enumerate(hands) if hand & card]
        self.lengths = [(hand & held).bit_count() for hand in hands]
        self.points = [deck.points[card] for card in self.cards]
        self.at_stake: int = sum(map(abs, self.points))
        self.masters = 0
        while self.masters < len(self.seats) and self.seats[self.masters] == self.seats[0]:
            self.masters += 1

        named = (held & deck.named).bit_count()
        self.outline = deck.outline((held & deck.named, *self.seats[:named], *self.lengths))
        self.unnamed = held & ~deck.named
        self.owners, self.digits, self.tops = 0, [0], [0]
        width = (len(hands) - 1).bit_length()
        place = width * (suit & -suit).bit_length()
        for number in range(named, len(self.cards)):
            self.owners |= self.seats[number] << place
            self.digits.append(self.digits[-1] | ((1 << width) - 1) << place)
            self.tops.append(self.top(number + 1))
            place += width

        # One bit of the suit says that it has not been played, and another that it has run out.
        first = suit & -suit
        self.state: int = first if held == deck.dealt & suit else 0 if held else 2 * first

    def top(self, count: int) -> int:
        """The suit from the top down to the last of so many cards."""
        return down_to(self.cards[count - 1], self.suit) if count else 0


def each_card(cards: int) -> list[int]:
    """The single cards of a set, from the top of each suit down."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found
