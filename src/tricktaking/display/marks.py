"""What is marked on the cards of a picture: by the rules, and by a teacher."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from attrs import frozen

from tricktaking.core import Call, Card, LimitError, Move, Phrase, TrickTakingError, explain
from tricktaking.core.cards.card import FRENCH_SUITS
from tricktaking.core.cards.notation import read_card, read_cards
from tricktaking.core.errors import quote, require, wrong_type
from tricktaking.core.words.phrases import printable
from tricktaking.display import wording
from tricktaking.display.emblems import BLACK, GOLD
from tricktaking.display.faces import BACK, CORNER, HEIGHT, WIDTH, face
from tricktaking.display.lettering import ems, fitted
from tricktaking.display.markup import PAPER, box, label, moved, tag

SKY, AZURE, NAVY = "#d5ebff", "#1e9bff", "#123a6b"
LIFT = 16
BADGE = 28  # the height of a label
MAX_LABEL = 10


@frozen
class Annotations:
    """A teacher's own marks."""

    highlighted: tuple[Card, ...]
    labels: Mapping[Move, str]

    def on_calls(self, lang: str) -> Iterator[str]:
        """A line for each label that has no card to sit on."""
        return (
            _said(move.describe(), text, lang)
            for move, text in self.labels.items()
            if isinstance(move, Call)
        )

    def description(self, lang: str) -> Iterator[str]:
        """The marks on cards, for someone who cannot see them."""
        if self.highlighted:
            yield _said(wording.HIGHLIGHTED, self.highlighted, lang)
        yield from (_said(m, text, lang) for m, text in self.labels.items() if isinstance(m, Card))


def _said(subject: Phrase | Card, facts: object, lang: str) -> str:
    return explain(wording.LABELLED.fill(label=subject, facts=facts), lang)


def read_annotations(
    highlight: Iterable[Card | str] | Card | str,
    labels: Iterable[tuple[Move | str, object]],
    face_up: Collection[Card],
) -> Annotations:
    """The notes that `svg` was given, checked against the cards that its picture shows."""
    french = all(card.suit in FRENCH_SUITS for card in face_up)

    def shown(card: Card) -> Card:
        if card not in face_up:
            raise TrickTakingError(f"{card} is not face up in this picture", value=card)
        return card

    cards = read_cards([highlight] if isinstance(highlight, Card) else highlight, french)
    return Annotations(
        tuple(dict.fromkeys(map(shown, cards))),
        {
            move if isinstance(move, Call) else shown(read_card(move, french)): _label_text(value)
            for move, value in labels
        },
    )


def _label_text(value: object) -> str:
    if not isinstance(value, (str, int, float)):
        raise wrong_type(value, "str, int or float", "a label")
    if type(value) is int:
        require(value, int, "a label")
    # Adding zero turns the -0.0 that rounding can leave into 0.0.
    text = f"{round(value, 2) + 0:g}" if isinstance(value, float) else printable(str(value))
    if len(text) > MAX_LABEL:
        message = f"the label {quote(text)} is over {MAX_LABEL} characters long: use a caption"
        raise LimitError(message, limit=MAX_LABEL)
    return text


def marked(card: Card, lang: str, notes: Annotations, *, gold: bool = False) -> str:
    """A card that lies clear of others, with its edge and its label."""
    return _edged(card, lang, notes, gold) + _badges([card], WIDTH, notes)


def led(lang: str) -> str:
    """The tab on a card that was led."""
    text = explain(wording.LED, lang)
    width = ems(text) * 19 + 18
    tab = box(WIDTH - width, -14, width, 26, rx=13, fill=BLACK, stroke=PAPER, stroke_width=1.5)
    return tag("g", tab, label(text, WIDTH - width / 2, 5.5, 19, PAPER, "middle"), class_="led")


def fan(
    cards: Sequence[Card | None],
    room: float,
    lang: str,
    notes: Annotations,
    legal: Collection[object] = (),
) -> tuple[str, float]:
    """Cards side by side, overlapping as `room` requires, and the width that they take.

    ``None`` is a card face down. Legal and highlighted cards are lifted.
    """
    step = min(CORNER if None in cards else WIDTH + 6, (room - WIDTH) / max(len(cards) - 1, 1))
    drawn = []
    for n, card in enumerate(cards):
        drawing = BACK if card is None else _edged(card, lang, notes, card in legal)
        placed = moved(n * step, -LIFT * (card in legal or card in notes.highlighted), drawing)
        drawn.append(tag("g", placed, class_="legal") if card in legal else placed)
    return "".join(drawn) + _badges(cards, step, notes), WIDTH + step * max(len(cards) - 1, 0)


def _edged(card: Card, lang: str, notes: Annotations, gold: bool) -> str:
    drawing = face(card, lang, SKY if card in notes.highlighted else PAPER)
    if gold:
        drawing += box(-1, -1, 102, 152, rx=9, fill="none", stroke=GOLD, stroke_width=4)
    if card in notes.highlighted:
        edge = box(-3, -3, 106, 156, rx=11, fill="none", stroke=AZURE, stroke_width=5)
        drawing = tag("g", drawing, edge, class_="highlight")
    return drawing


def _badges(cards: Sequence[Card | None], step: float, notes: Annotations) -> str:
    """The labels of a row of cards. One that would touch its neighbour moves up its card."""
    drawn, row_ends = [], [0.0] * 4
    for n, card in enumerate(cards):
        if card is None or not (text := notes.labels.get(card)):
            continue
        size = fitted(text, WIDTH - 14, 22)
        width = max(ems(text) * size + 10, BADGE)
        showing = WIDTH if n == len(cards) - 1 else min(step, WIDTH)
        x = n * step + max(showing - width, 0) / 2
        row = min(range(len(row_ends)), key=lambda row: max(row_ends[row], x))
        row_ends[row], y = x + width, HEIGHT - LIFT - (row + 1) * BADGE + 10
        plate = box(x, y, width, BADGE - 1, rx=7, fill=NAVY, stroke=PAPER, stroke_width=1.5)
        lettered = label(text, x + width / 2, y + BADGE / 2 + size * 0.33, size, PAPER, "middle")
        drawn.append(tag("g", plate, lettered, class_="label", font_weight="bold"))
    return "".join(drawn)
