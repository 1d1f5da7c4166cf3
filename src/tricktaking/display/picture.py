"""A deal as SVG: hands round a green table, the trick between them, and panels in the corners."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tricktaking.core import Card, Hand, Phrase, State, View, explain
from tricktaking.core.cards.notation import read_cards
from tricktaking.core.engine.rulebook import rulebook
from tricktaking.core.errors import wrong_type
from tricktaking.display import wording
from tricktaking.display.emblems import BLACK, EMBLEMS, GOLD, PALE_GOLD
from tricktaking.display.faces import BACK, CORNER, HEIGHT, WIDTH, face, fan, ringed
from tricktaking.display.lettering import ems, shorten
from tricktaking.display.markup import box, document, moved, tag, words
from tricktaking.display.scene import Place, Scene, scene_of

FELT, SHADE, RIM, CHALK, FAINT = "#1d6647", "#124531", "#4a2f1c", "#fffdf7", "#b5dcc6"

MARGIN = 36
PLATE = 40  # the height of a name plate
SEAT = PLATE + 24 + HEIGHT  # of a plate and a hand, with room to lift a card
PANEL = 330  # the width of a corner panel
TRICK = 3 * WIDTH + 110  # of the middle of the table
CAPTION = 56
LINE = 36
SHOWN_AT = 0.6  # pixels to a unit, unless the page says otherwise


def svg(
    x: View | State | Card | Hand | str,
    lang: str = "en",
    *,
    names: Sequence[str] | None = None,
    hide_trump: bool = False,
) -> str:
    """Draw a view, a state with every hand open, a card or a hand, as self-contained SVG.

    The text returned shows as a picture in Jupyter. The viewer (or seat 0) sits at the bottom.
    Legal cards are lifted, and between tricks the last one stays on the table, faded.

    Args:
        x: What to draw. Text names a card, or several.
        lang: ``"en"`` or ``"es"``. Any other is a `TrickTakingError`.
        names: The players' names, by seat. Long ones are shortened.
        hide_trump: Leave out the trump, the turn-up, which card is winning, and the shown cards
            of any hand but the dummy's. The legal cards are still marked.

    >>> from tricktaking import display
    >>> "<title>rey de oros</title>" in display.svg(tt.Card(tt.Rank.KING, tt.Suit.OROS), "es")
    True
    """
    if isinstance(x, (View, State)):
        return _table(scene_of(x, lang, names, hide_trump))
    if isinstance(x, Card):
        cards = [x]
    elif isinstance(x, (Hand, str)):
        cards = list(read_cards(x, french=True))
    else:
        raise wrong_type(x, "View, State, Card, Hand or str", "x")
    if len(cards) == 1 and not isinstance(x, Hand):
        title = explain(cards[0], lang)
    else:
        listed = wording.LABELLED.fill(label=wording.HAND, facts=tuple(cards) or wording.NO_CARDS)
        title = explain(listed, lang)
    drawn, width = fan(cards, max(6 * WIDTH, _room(len(cards))), lang)
    return document(width + 2, HEIGHT + 2, moved(1, 1, drawn), title=title, lang=lang)


def _room(cards: int) -> float:
    return WIDTH + CORNER * (cards - 1)


def _table(scene: Scene) -> str:
    # Sizes follow the game and not the moment, so the pictures of one deal can be flipped through.
    needed = _room(scene.seen.game.layout().hand_size)
    flank = max(needed, 460) if scene.flanks else 0
    width = 2 * MARGIN + max(2 * flank + TRICK, 2 * (PANEL + 24) + max(needed, 620))
    middle, room = width / 2, width - 2 * (MARGIN + PANEL + 24)
    band = max(SEAT if scene.top else 0, _panel_height(scene))
    first_row, rows = MARGIN + band + 24, max(len(scene.flanks), 1)
    row = SEAT + 30
    bottom = first_row + (rows - 1) * row + (2 * HEIGHT + 14 if scene.top else SEAT + 80) + 36
    summarised = bool(rulebook(scene.seen.game).sheet.by_hook["summary"])
    height = bottom + SEAT + CAPTION + LINE * summarised + 20

    parts = [box(5, 5, width - 10, height - 10, rx=36, fill=FELT, stroke=RIM, stroke_width=10)]
    if scene.top is not None:
        parts += _seat(scene, scene.top, middle, MARGIN, room)
        parts.append(_played(scene, scene.top, middle, first_row))
    for n, pair in enumerate(scene.flanks):
        y = first_row + n * row + (18 if scene.top else 0)
        for place, side in zip(pair, (-1, 1), strict=True):
            parts += _seat(scene, place, middle + side * (middle - MARGIN - flank / 2), y, flank)
            parts.append(_played(scene, place, middle + side * (WIDTH + 14), y + SEAT - HEIGHT))
    own = scene.places[0]
    parts.append(_played(scene, own, middle, bottom - 36 - HEIGHT))
    parts += _seat(scene, own, middle, bottom, room, plate_below=True)

    parts.append(moved(MARGIN, MARGIN, *_trumps(scene)))
    parts.append(moved(width - MARGIN - PANEL, MARGIN, *_points(scene)))
    stock_at = (MARGIN + 30, bottom) if scene.flanks else (middle - 400, first_row + 82)
    parts.append(moved(*stock_at, *_stock(scene)))
    status, summary, across = scene.status(), " ".join(scene.summaries()), width - 2 * MARGIN
    if summary:
        size = _fitted(summary, across, 25)
        parts.append(_label(summary, middle, height - 36 - LINE, size, PALE_GOLD, "middle"))
    parts.append(_label(status, middle, height - 36, _fitted(status, across, 25), CHALK, "middle"))
    return document(
        width * SHOWN_AT,
        height * SHOWN_AT,
        moved(0, 0, *parts, scale=SHOWN_AT),
        title=f"{type(scene.seen.game).__name__}. {status}",
        description=" ".join(scene.description()),
        lang=scene.lang,
    )


def _label(text: str, x: float, y: float, size: float, fill: str, anchor: str = "start") -> str:
    return words("text", text, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor)


def _fitted(text: str, room: float, size: float) -> float:
    """A font size, reduced if the text would overrun its room."""
    return min(size, room / max(ems(text), 1))


def _name(text: str, x: float, y: float, room: float, fill: str, *, centred: bool = False) -> str:
    """A user's text, on a line centred at `y`. It is shrunk, shortened and clipped to its room."""
    size = max(16, min(23, room / max(ems(text), 1)))
    text = shorten(text, room / size + 0.01, ems)
    baseline = PLATE / 2 + size * 0.35
    label = _label(text, room / 2 * centred, baseline, size, fill, "middle" if centred else "start")
    return tag("svg", label, x=x, y=y - PLATE / 2, width=room, height=PLATE, font_weight="bold")


def _seat(
    scene: Scene, place: Place, x: float, y: float, room: float, *, plate_below: bool = False
) -> Iterator[str]:
    cards = [*[None] * place.face_down, *place.face_up]
    drawn, width = fan(cards, room, scene.lang, scene.legal)
    hand_at, plate_at = (y, y + HEIGHT + 16) if plate_below else (y + SEAT - HEIGHT, y)
    yield tag("g", moved(x - width / 2, hand_at, drawn), class_=f"hand seat-{place.seat}")

    name = min(max(ems(place.name) * 23, 60), 280)
    about = place.about
    size = _fitted(about, room - name - 10, 21)
    role = ems(about) * size + 10 if about else 0
    left = x - (name + role) / 2
    fill, ink, faint = (GOLD, BLACK, BLACK) if place.to_move else (SHADE, CHALK, FAINT)
    yield box(left - 18, plate_at, name + role + 36, PLATE, rx=PLATE / 2, fill=fill)
    yield _name(place.name, left, plate_at + PLATE / 2, name, ink, centred=True)
    if about:
        yield _label(about, left + name + role / 2 + 4, plate_at + 28, size, faint, "middle")


def _played(scene: Scene, place: Place, x: float, y: float) -> str:
    """A seat's card in the trick, or the space for it."""
    trick = scene.trick
    if place.seat in scene.seen.sitting_out:
        return ""
    if place.seat not in trick.seats:
        return box(x - WIDTH / 2, y, WIDTH, HEIGHT, rx=8, fill=SHADE, opacity=0.45)
    drawn = face(trick.cards[trick.seats.index(place.seat)], scene.lang)
    if trick.winner not in (None, place.seat):
        drawn = tag("g", drawn, opacity=0.72)
    elif place.seat == (trick.winner if scene.hide_trump else trick.winning):
        drawn = ringed(drawn)
    return tag("g", moved(x - WIDTH / 2, y, drawn), class_=f"played seat-{place.seat}")


def _panel_height(scene: Scene) -> float:
    return 54 + 36 * len(scene.seen.game.sides)


def _panel(scene: Scene, heading: Phrase, height: float) -> Iterator[str]:
    yield box(0, 0, PANEL, height, rx=16, fill=SHADE)
    yield _label(scene.say(heading), 20, 33, 20, FAINT)


def _trumps(scene: Scene) -> Iterator[str]:
    yield from _panel(scene, wording.TRUMPS, 126)
    yield tag("circle", cx=52, cy=80, r=32, fill=CHALK if scene.trump else FELT)
    if scene.trump is not None:
        yield moved(52, 80, EMBLEMS[scene.trump], scale=0.42)
    else:
        yield _label("?" if scene.hide_trump else "\N{EN DASH}", 52, 92, 34, FAINT, "middle")
    turn_up = None if scene.seen.stock_size else scene.turn_up
    size = _fitted(scene.trump_name, PANEL - (184 if turn_up else 110), 28)
    yield tag("g", _label(scene.trump_name, 96, 90, size, CHALK), font_weight="bold")
    if turn_up is not None:
        yield moved(PANEL - 82, 12, face(turn_up, scene.lang), scale=0.68)


def _points(scene: Scene) -> Iterator[str]:
    yield from _panel(scene, wording.POINTS, _panel_height(scene))
    winner = scene.seen.score.winner
    for side, (names, points) in enumerate(scene.sides()):
        y, ink = 62 + 36 * side, GOLD if side == winner else CHALK
        yield _name(names, 20, y, PANEL - 100, ink)
        yield tag("g", _label(str(points), PANEL - 20, y + 9, 26, ink, "end"), font_weight="bold")


def _stock(scene: Scene) -> Iterator[str]:
    size = scene.seen.stock_size
    if not size:
        return
    if scene.turn_up is not None:
        yield moved(WIDTH + 118, 25, face(scene.turn_up, scene.lang), turn=90)
    for n in range(min(size - (scene.turn_up is not None), 4)):
        yield moved(-3 * n, -3 * n, BACK)
    yield _label(f"{scene.say(wording.STOCK)}: {size}", 0, HEIGHT + 36, 23, CHALK)
