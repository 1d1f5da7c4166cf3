"""Known hands and deals, written as different people might type them."""

import random
import re

import tricktaking as tt

SYMBOLS = dict(zip(tt.FRENCH_DECK.suits, "♥♦♣♠", strict=True))
INITIALS = {tt.Rank.ACE: "A", tt.Rank.KING: "R", tt.Rank.KNIGHT: "C", tt.Rank.JACK: "S"}
SEATS = (
    ("North", "East", "South", "West"),
    ("Norte", "Este", "Sur", "Oeste"),
    tuple("NESW"),
    tuple(f"Seat {seat}" for seat in range(4)),
    tuple(f"Jugador {seat}" for seat in range(4)),
)


def _rank(card, style):
    if style in ("en", "es"):
        return tt.explain(card, style).split()[0]
    if card.suit in SYMBOLS:
        return str(card)[:-1]
    number = str(card).partition("-")[0]
    return INITIALS.get(card.rank, number) if style == "letter" else number


def _suit(suit, style):
    if style in ("en", "es"):
        return tt.explain(suit, style)
    if suit not in SYMBOLS:
        return str(suit)
    return SYMBOLS[suit] if style == "symbol" else str(suit)[0].upper()


def _group(cards, rng, style, *, suit_first, between):
    """Cards of one suit, which is named once."""
    ranks, suit = [_rank(card, style) for card in cards], _suit(cards[0].suit, style)
    words = style in ("en", "es") or len(suit) > 1
    if between == ", " and len(ranks) > 1 and style in ("en", "es"):
        text = f"{', '.join(ranks[:-1])} {'and' if style == 'en' else 'y'} {ranks[-1]}"
    else:
        text = (between or " " * words).join(ranks)
    if suit_first:
        return suit + rng.choice([" ", ": "] if words else [" ", ": ", ""]) + text
    of = " of " if style == "en" else " de "
    # Bare, as in "♠ A K 7 ♥", it would be a diagram with no hearts.
    return text + rng.choice([of, of, "-"] if words else [""]) + suit


def card_text(card, rng):
    """One card."""
    style = rng.choice(["symbol", "letter", "en", "es", None, None])
    if style is None:
        short = card.suit not in SYMBOLS and rng.random() < 0.5
        return _rank(card, "letter") + str(card.suit)[0] if short else str(card)
    return _group([card], rng, style, suit_first=rng.random() < 0.2, between=" ")


def hand_text(hand, suits, rng, *, mixed):
    """A hand, in one style or, if `mixed`, with a style for each suit or card."""

    joint = rng.choice([" ", "  ", ", ", "; "])

    def manner():
        # Where the order changes, a comma within a suit and none after it would mislead anyone.
        between = rng.choice(["", " ", " ", " " if mixed and joint == " " else ", "])
        return rng.choice(["symbol", "letter", "en", "es"]), rng.random() < 0.6, between

    style, suit_first, between = manner()
    void = rng.choice([None, None, " -", " \u2014", ""]) if suit_first and not mixed else None
    groups = []
    for suit in rng.sample(suits, len(suits)):
        cards = list(hand.of(suit))
        if mixed:
            style, suit_first, between = manner()
        if mixed and rng.random() < 0.3:
            groups += [card_text(card, rng) for card in cards]
        elif cards:
            groups.append(_group(cards, rng, style, suit_first=suit_first, between=between))
        elif void is not None:
            groups.append(_suit(suit, style) + void)
    text = joint.join(groups)
    if any(tt.explain(suit, "es") in text for suit in suits):
        text = re.sub(r"\bAS\b", "A♠", text)  # "corazones: rey AS" is two hearts to any reader
    return rng.choice([str, str, str.lower, str.upper])(text)


def _wrapped(text, rng):
    gaps = [n for n, letter in enumerate(text) if letter == " "]
    if not gaps or rng.random() < 0.8:
        return text
    gap = rng.choice(gaps)
    return f"{text[:gap]}\n    {text[gap + 1 :]}"


def _move(move, state, rng):
    if isinstance(move, tt.Card):
        return card_text(move, rng)
    lang = rng.choice(["en", "es"])
    said = tt.explain(move.announce(state.trump).fill(who=""), lang)
    return rng.choice([str(move), tt.explain(move, lang), said.strip()])


def _dealer(start, names, rng):
    """Lines above the game's name, lines below it, and words after a seat's name."""
    dealer, leader = start.dealer, (start.dealer + 1) % start.game.players
    seat, word = rng.choice(
        [(dealer, word) for word in ("Dealer", "Reparte", "dealer")]
        + [(leader, word) for word in ("Leader", "Lead", "Sale", "Mano", "Opening lead", "Opener")]
    )
    if start.game.layout().opening_card:  # the leader does not tell the dealer
        seat, word = dealer, "Dealer"
    name = names[seat] if len(names[seat]) > 1 else SEATS[0][seat]
    does = "deals" if seat == dealer else rng.choice(["leads", "to lead", "to play and win"])
    return rng.choice(
        [
            *[([], [f"{word}: {names[seat]}"], {})] * 4,
            ([f"{word}: {name}"], [], {}),
            ([f"Lesson 2: {name} {does}"], [], {}),
            ([], [f"{name} {does}"], {}),
            ([], [f"{rng.choice(['Deal 1:', 'Deal #1,', 'Mano 1.'])} {name} {does}"], {}),
            ([], [], {seat: "dealer" if seat == dealer else "Ann, leads"}),
        ]
    )


def record_text(state, rng: random.Random, *, is_position):
    """A record of the state."""
    game, line = state.game, tt.replay(state)
    start, suits = line[0], list(game.deck.suits)
    names = rng.choice(SEATS if game.players == 4 else SEATS[3:])
    above, below, asides = _dealer(start, names, rng)
    lines = [rng.choice(["", "Lesson 1: the last trump", "Club night, 1911", "# Deal 7"]), *above]
    lines.append(f"{rng.choice(['Game', 'Juego'])}: {type(game).__name__}")
    for option in tt.to_record(start).split("\n\n")[0].splitlines()[2:]:
        lines.append(option.replace("Players", rng.choice(["Players", "Jugadores"])))
    lines += below
    if start.trump and (is_position or rng.random() < 0.3):
        lines.append(f"{rng.choice(['Trump', 'Trumps', 'Triunfo'])}: {_suit(start.trump, 'es')}")
    if start.turn_up:
        lines.append(f"{rng.choice(['Turn-up', 'Pinta'])}: {card_text(start.turn_up, rng)}")
    for seat in rng.sample(range(game.players), game.players):
        aside = asides.get(seat) or rng.choice(["", "", "Ann"])
        hand = hand_text(start.hands[seat], suits, rng, mixed=rng.random() < 0.1)
        lines.append(f"{names[seat]}{f' ({aside})' if aside else ''}: {_wrapped(hand, rng)}")
    if start.stock:
        stock = _wrapped(" ".join(map(str, start.stock)), rng)
        lines.append(f"{rng.choice(['Stock', 'Mazo'])}: {stock}")

    tricks = {}
    for before, move in zip(line, state.history, strict=False):
        tricks.setdefault(len(before.tricks) + 1, []).append(_move(move, before, rng))
    for number, moves in tricks.items():
        label = rng.choice(["", "{}.", "{})", "Trick {}:", "Trick {}.", "Trick #{}:", "Baza {}:"])
        remark = rng.choice(["", "", " # West leads AH", " {best}"])
        lines.append(f"{label.format(number)} {rng.choice([' ', ', ']).join(moves)}{remark}")
    return "\n".join(lines)
