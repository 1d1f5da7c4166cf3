"""Explanations, and the wording behind them."""

import ast
import re
from itertools import product
from pathlib import Path
from string import Formatter

import pytest
from attrs import frozen

import tricktaking as tt
from tests.catalogue import ALL_GAMES, each_game, example, played, random_deal
from tests.released.whist import Whist

NAMES = ["Ana", "Luis", "Eva", "Teo"]


def slots(text):
    return {slot for _, slot, _, _ in Formatter().parse(text) if slot}


def test_every_phrase_has_every_language_with_the_same_slots():
    files = (path.read_text("utf-8") for path in Path(tt.__file__).parent.rglob("*.py"))
    for node in ast.walk(ast.parse("\n".join(text for text in files if "Phrase(" in text))):
        match node:
            case ast.Call(ast.Name("Phrase") | ast.Attribute(attr="Phrase"), args, keywords):
                en, *es = (*args, *(keyword.value for keyword in keywords))
                if isinstance(en, ast.Constant) and re.sub("{.*?}|-", "", en := en.value):
                    assert [slots(ast.literal_eval(text)) for text in es] == [slots(en)], en


@each_game
def test_every_event_and_refusal_has_words_of_its_own(game):
    end = random_deal(game, 7)
    things = [*tt.view(end, 0).events, *tt.score(end).items]
    for state in tt.replay(end)[::3]:
        hand = state.hands[state.turn or 0]
        moves = (*game.calls, *hand, next(iter(game.deck.cards - hand)))
        things += filter(None, (tt.why_not(state, move) for move in moves))
    for thing, lang in product(things, ["en", "es"]):
        text = tt.explain(thing, lang, names=[*NAMES, "Pía"])
        assert text[0].isupper()
        assert text.endswith(".")
        assert not re.search("[{“«]|None|  | de el | a el ", text)


def tute(*hands):
    return tt.position(tt.Tute(players=len(hands)), hands, trump="oros")


def test_a_refusal_gives_the_rule_and_the_way_out():
    state = played(tute("10-copas 2-oros 4-oros", "1-copas 12-copas 4-copas"), "10-copas")
    error = tt.why_not(state, "4-copas")
    assert str(error) == tt.explain(error)
    assert tt.explain(error) == (
        "Cups were led and you hold cups that beat the jack of cups, so you must head the trick."
        " You may play the ace of cups or the king of cups."
    )
    assert tt.explain(error, "es") == (
        "Se ha salido de copas y tienes copas que superan la sota de copas: hay que montar."
        " Puedes jugar el as de copas o el rey de copas."
    )


def test_the_way_out_lists_calls_too():
    state = played(tt.deal(tt.Tootatoo(choose_trump=True), 1), "pass")
    assert str(tt.why_not(state, "pass")) == (
        "Only a dealer who is asked for the first trump may pass. You may choose hearts as trumps,"
        " choose diamonds as trumps, choose clubs as trumps or choose spades as trumps."
    )


def test_spanish_uses_the_tables_own_words():
    state = tute("1-oros 12-oros 11-oros", "4-oros 4-copas 5-copas", "5-oros 6-copas 7-copas")
    state = played(state, "1-oros 4-oros 5-oros declare-oros 12-oros 4-copas 6-copas")
    events = tt.view(played(state, "11-oros 5-copas 7-copas"), None).events
    lines = "\n".join(tt.explain(event, "es", names=NAMES) for event in events).splitlines()
    assert lines[3:6] == [
        "Ana gana la baza con el as de oros, el triunfo más alto jugado.",
        "Ana canta las cuarenta.",
        "Ana enseña el rey de oros y el caballo de oros.",
    ]
    assert lines[-4:] == [
        "Ana: 40 por el cante en oros.",
        "Ana: 10 por las diez de últimas.",
        "Puntos: 68 para Ana; 0 para Luis; 0 para Eva.",
        "La mano es para Ana.",
    ]


@pytest.mark.parametrize(
    ("trick", "text"),
    [
        (0, "Eva wins the trick with the king of diamonds, the highest card of the suit led."),
        (1, "Eva wins the trick with the ace of hearts, the highest trump played."),
        (4, "Luis wins the trick with the ten of hearts, the only trump played."),
    ],
)
def test_a_won_trick_says_why(trick, text):
    event = tt.TrickWon(example().tricks[trick])
    assert tt.explain(event, names=NAMES) == text
    assert tt.explain(event, names=NAMES, hide_trump=True) == text.split(",")[0] + "."


def test_a_score_and_a_match_are_itemised():
    assert tt.explain(tt.score(example()), names=NAMES).splitlines() == [
        "Ana and Eva: 7 for tricks.",
        "Luis and Teo: 6 for tricks.",
        "Luis and Teo: 1 for an honor, the ace of diamonds.",
        "Luis and Teo: 1 for an honor, the ace of clubs.",
        "Luis and Teo: 1 for an honor, the ace of spades.",
        "Points: 7 for Ana and Eva; 9 for Luis and Teo.",
        "The deal goes to Luis and Teo.",
    ]
    assert tt.explain(tt.Match(tt.Tootatoo(), 9, 3).add(example()), names=NAMES) == (
        "Match to 9: 7 for Ana and Eva; 9 for Luis and Teo.\nThe match goes to Luis and Teo."
    )


def test_hide_trump_silences_a_change_of_trump_and_a_reason_that_names_it():
    for trump in (tt.Suit.CLUBS, None):
        assert tt.explain(tt.TrumpChanged(trump), hide_trump=True) == ""
    error = tt.why_not(played(tute("1-copas 2-copas", "2-oros 2-bastos"), "1-copas"), "2-bastos")
    assert "coins are trumps" in tt.explain(error)
    assert "trump" not in tt.explain(error, hide_trump=True)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_rules_differ_exactly_when_an_option_matters(lang):
    texts = {tt.explain(g, lang) for g in ALL_GAMES if isinstance(g, (tt.Tootatoo, tt.Tute))}
    # Partners matter only to four players, and exchanges only to two. Two have Spanish options.
    assert len(texts) == 2 * 7 * 2 + 2**4 + 2**3 + 2**4 + 2


def test_a_game_with_no_words_of_its_own_is_still_explained():
    @frozen
    class Bare(Whist):
        def duties(self, table):
            return (tt.Duty("spades-first", lambda table: table.deck.suit(tt.Suit.SPADES)),)

        def items(self, table, notes):
            return [tt.ScoreItem(0, "luck", 3)]

        def rules(self):
            return ()

    state = tt.position(Bare(), ["AS AH", "KS KH", "QS QH", "JS JH"])
    assert str(tt.why_not(state, "AH")).startswith("The rule “spades-first” forbids that.")
    assert tt.explain(tt.score(state).items[0]) == "Seat 0 and Seat 2: 3 for luck."
    assert tt.explain(Bare()) == "Bare does not state its rules."
    assert tt.explain(tt.Phrase("Only English."), "es") == "Only English."


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(tt.TrickTakingError, match="unknown language 'fr'; known: en, es"):
        tt.explain(tt.Pass(), "fr")


def test_whatever_why_not_returns_can_be_explained():
    error = tt.why_not(tt.deal(tt.Tute(), 1), "trece de oros")
    assert tt.explain(error, "es") == "'trece de oros' no es una jugada de este juego."
    assert tt.explain(tt.NotationError("line 2: no", text="x", line=2), "es") == "line 2: no"


def test_a_name_stays_text():
    event = tt.Called(0, tt.Pass())
    assert tt.explain(event, names=["{who}\x1b[2J\nde la O"]) == "{who} [2J de la O passes."


def test_bad_arguments_are_named():
    event = tt.Called(2, tt.Pass())
    with pytest.raises(tt.TrickTakingError, match="no name for seat 2"):
        tt.explain(event, names=NAMES[:2])
    with pytest.raises(tt.TrickTakingError, match="no name for seat -1"):
        tt.explain(tt.Called(-1, tt.Pass()), names=NAMES)
    with pytest.raises(TypeError, match="names"):
        tt.explain(event, names="Ana")
    with pytest.raises(TypeError, match="thing"):
        tt.explain(example())


@pytest.mark.parametrize(
    ("game", "said", "unsaid"),
    [
        (
            tt.Tootatoo(),
            ["Each trick scores", "goes to 10", "Trumps run"],
            ["beyond", "chooses", "hands 3"],
        ),
        (
            tt.Tootatoo(book=6, choose_trump=True, allow_revokes=True),
            ["beyond 6", "chooses", "hands 3"],
            ["Each trick scores"],
        ),
        (
            tt.Tute(),
            ["4 players", "play any card", "you lose every", "120 points counts"],
            ["stock", "need only"],
        ),
        (
            tt.Tute(must_beat_partner=False, must_undertrump=True, late_declarations=True),
            ["need only", "even one that loses", "kept for"],
            ["you lose"],
        ),
        (
            tt.Tute(players=3, declarations_count_for_double=False),
            ["3 players", "leaving out"],
            ["stock", "exchange"],
        ),
        (
            tt.Tute(players=2),
            ["No duty binds", "while the stock lasts", "only once you have won"],
            ["only until"],
        ),
        (tt.Tute(players=2, exchange_until_first_win=True), ["until you win"], ["once you"]),
    ],
)
def test_the_rules_are_those_of_the_options_in_force(game, said, unsaid):
    text = tt.explain(game)
    assert [words for words in [*said, *unsaid] if words in text] == said


@pytest.mark.parametrize(
    ("call", "told", "hidden"),
    [
        ("declare-copas", "Ana declares twenty in cups.", "Ana declares cups."),
        ("tute-kings", "Ana declares a tute of kings.", "Ana declares a tute of kings."),
    ],
)
def test_a_declaration_is_told_with_its_worth_unless_the_trump_is_hidden(call, told, hidden):
    state = tute(
        "1-oros 12-oros 12-copas 12-espadas 12-bastos 11-copas",
        "4-oros 4-copas 5-copas 6-copas 7-copas 4-bastos",
        "5-oros 4-espadas 5-espadas 6-espadas 7-espadas 5-bastos",
    )
    event = tt.view(played(state, f"1-oros 4-oros 5-oros {call}"), 0).events[4]
    assert tt.explain(event, names=NAMES) == told
    assert tt.explain(event, names=NAMES, hide_trump=True) == hidden


def test_spanish_joins_names_by_their_sound():
    said = tt.Phrase("", "{all}; {all:or}")
    lists = [("Ana", "Inés"), ("Ana", "Hilario"), ("Ana", "Óscar"), ("agua", "hielo")]
    assert [tt.explain(said.fill(all=names), "es") for names in lists] == [
        "Ana e Inés; Ana o Inés",
        "Ana e Hilario; Ana o Hilario",
        "Ana y Óscar; Ana u Óscar",
        "agua y hielo; agua o hielo",
    ]


@pytest.mark.parametrize("seed", range(5))
def test_no_refusal_of_an_exchange_names_the_hidden_trump(seed):
    for state in tt.replay(random_deal(tt.Tute(players=2), seed))[:20]:
        for error in filter(None, (tt.why_not(state, f"exchange-{rank}") for rank in (7, 2))):
            reason = tt.explain(error, hide_trump=True).partition(" You may ")[0]
            assert tt.explain(state.trump) not in reason


def test_a_tute_is_told_as_a_win_whatever_the_points():
    state = tute(
        "1-oros 11-oros 11-copas 11-espadas 11-bastos",
        "4-oros 4-copas 5-copas 6-copas 7-copas",
        "5-oros 4-espadas 5-espadas 6-espadas 7-espadas",
    )
    score = tt.score(played(state, "1-oros 4-oros 5-oros tute-knights"))
    assert tt.explain(score, names=NAMES).endswith("The deal goes to Ana, whatever the points.")


def test_a_phrase_says_ranks_in_its_language_and_keeps_its_braces():
    phrase = tt.Phrase("", "{{el}} {rank}").fill(rank=tt.Rank.KNIGHT)
    assert tt.explain(phrase, "es") == "{el} caballo"
