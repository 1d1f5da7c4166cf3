"""The web table in real Chromium, as a person uses it."""

import shutil

import pytest

import tricktaking as tt
from tests.catalogue import played

pytest.importorskip("starlette")
pytest.importorskip("uvicorn")

from tests.web.harness import EXAMPLE, PATIENCE, TUTE_WITH_CALLS, new_site, serving, table

playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
expect = playwright.expect

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
CORNER = {"x": 9, "y": 20}  # of a card, which the next one does not cover


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def site():
    with new_site() as site, serving(site) as site.address:
        yield site


@pytest.fixture
def visit(browser, site):
    """Opens browsers. In every test, none may fail, look elsewhere or be sent a hidden card."""
    contexts, errors, requests = [], [], []

    def visit(link=site.address, width=1024, **options):
        viewport = {"width": width, "height": 700}
        contexts.append(browser.new_context(viewport=viewport, reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(link)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
    assert [url for url in requests if not url.startswith(site.address)] == []
    assert not [token for token in site.lobby.seats if token in " ".join(site.heard)]
    assert site.leaks() == set()


def start(page, game, friends=(), target=None):
    page.check(f"[value={game}]")
    for seat in friends:
        page.locator("#players select").nth(seat - 1).select_option("friend")
    if target:
        page.fill("#target", str(target))
    page.click("#lobby .primary")
    page.wait_for_selector("#table")
    return page


def link(host, n=0):
    return host.locator("#links input").nth(n).input_value()


def click(page, move):
    page.click(f'[data-move="{move}"]', position=CORNER)


def click_first_legal(page):
    # Playwright's own click waits for several frames, which adds up over a deal.
    corner = page.evaluate(
        """() => {
            const button = document.querySelector(".legal");
            button.scrollIntoView({ block: "nearest" });
            return button.getBoundingClientRect().toJSON();
        }"""
    )
    page.mouse.click(corner["x"] + CORNER["x"], corner["y"] + CORNER["y"])


def press_enter(page):
    page.keyboard.press("Enter")


def take_turn(page, act=click_first_legal):
    """Wait for this person's turn and move, or return False at the end of the deal."""
    turn = page.wait_for_function(
        """() => {
            const [table, legal, result] = ["#table", ".legal", "#result:not([hidden])"]
                .map((selector) => document.querySelector(selector));
            return (legal || result) && [table.dataset.version, !!legal];
        }"""
    )
    version, may_move = turn.json_value()
    if may_move:
        act(page)
        page.wait_for_function(
            "(old) => document.querySelector('#table').dataset.version !== old", arg=version
        )
    return may_move


def play_deal(page, act=click_first_legal):
    while take_turn(page, act):
        pass


def expect_hand(page, hand):
    expect(page.locator("#own .card")).to_have_count(len(hand))
    names = page.locator("#own .card").evaluate_all("cards => cards.map((c) => c.ariaLabel)")
    assert names == [tt.explain(card) for card in hand]


def expect_score(page, state, lang="en", names=("Player 1", "Bot 2", "Bot 3", "Bot 4")):
    assert state.is_over
    score = tt.score(state)
    items = [tt.explain(item, lang, names=names) for item in score.items]
    expect(page.locator("#result ul:not(.sums) li")).to_have_text(items)
    expect(page.locator("#totals td:nth-child(2)")).to_have_text(list(map(str, score.points)))


# Whole deals


def test_a_deal_of_tootatoo_and_then_the_dealer_plays_the_dummy(site, visit):
    page = start(visit(), "tootatoo", target=20)
    play_deal(page)
    expect_score(page, site.state)
    page.click("#next")
    expect(page.locator("#status")).to_have_text("Your turn: play a card from the dummy.")
    chosen = page.locator(".dummy .legal").last.get_attribute("data-move")
    take_turn(page, lambda page: click(page, chosen))
    assert str(site.state.history[1]) == chosen


def test_a_match_of_tute_for_three_by_keyboard_alone(site, visit):
    page = visit()
    page.wait_for_selector("#lobby")
    for key in ["Tab"] * 4 + ["ArrowRight"] * 2 + ["Tab", "A", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#own .card").first).to_be_focused()
    for key in "ArrowRight", "ArrowRight", "ArrowLeft":
        page.keyboard.press(key)
    second = list(site.state.hands[0])[1]
    play_deal(page, press_enter)
    assert (site.state.game, site.state.history[0]) == (tt.Tute(players=3), second)
    expect_score(page, site.state, names=["A", "Bot 2", "Bot 3"])
    expect(page.locator("#result h2")).to_contain_text("The match goes to")
    press_enter(page)
    expect(page.locator("#lobby")).to_be_visible()


def test_a_match_of_tute_for_four_in_spanish_on_a_phone(site, visit):
    page = start(visit(width=360, locale="es-ES", is_mobile=True, has_touch=True), "tute-4")
    take_turn(page, lambda page: page.locator(".legal").first.tap(position=CORNER))
    play_deal(page)
    expect_score(page, site.state, "es", ["Jugador 1", "Bot 2", "Bot 3", "Bot 4"])
    expect(page.locator("#result .primary")).to_be_in_viewport()


def test_two_browsers_play_a_deal_of_tute_for_two(site, visit):
    host = start(visit(), "tute-2", friends=[1], target=3)
    pages = host, visit(link(host))
    for page, hand in zip(pages, site.state.hands, strict=True):
        expect_hand(page, hand)
    expect(pages[1].locator("#invite")).to_be_hidden()
    while not (state := site.state).is_over:
        assert take_turn(pages[state.actor])
    for page in pages:
        expect_score(page, state, names=["Player 1", "Player 2"])
    host.click("#next")
    expect(host.locator("#result")).to_contain_text("Waiting for the others")
    pages[1].click("#next")
    expect(host.locator("#result")).to_be_hidden()
    assert {seat for *_, seat in site.answers} == {0, 1}


# At the table


def test_a_refused_card_is_explained_and_a_trick_stays_to_be_seen(site, visit):
    site.deals, site.pace.held = [played(EXAMPLE, "QD 4D KD")], {table.TRICK_SECONDS}
    page = visit(link(start(visit(), "tootatoo", friends=[1, 2, 3]), 2))
    click(page, "9H")
    expect(page.locator("#message")).to_contain_text("you must follow suit")
    click(page, "2D")
    end_pause = site.pace.next_wait()
    expect(page.locator("#status")).to_contain_text("wins the trick with the king of diamonds")
    expect(page.locator("#trick .card")).to_have_count(4)
    end_pause()
    expect(page.locator("#trick .card")).to_have_count(0)


def test_hints_declarations_and_exchanges_in_either_language(site, visit):
    site.deals = [played(TUTE_WITH_CALLS, "1-copas 5-copas")]
    page = start(visit(), "tute-2")
    expect(page.locator("#calls button")).to_have_text(["declare coins", "exchange the seven"])
    page.click("#hint")
    expect(page.locator("#message")).to_have_text("Hint: declare coins.")
    page.dblclick(".hinted")
    expect(page.locator("#items")).to_contain_text("40 for a declaration")
    page.select_option("#lang", "es")
    expect(page.locator("#news")).to_contain_text("las cuarenta")
    page.get_by_role("button", name="cambiar el siete").click()
    expect(page.locator('#own [data-move="1-oros"]')).to_be_visible()
    expect(page.locator("#trump .card")).to_have_attribute("aria-label", "siete de oros")
    page.get_by_role("button", name="Reglas").click()
    expect(page.locator("#rules li")).to_have_text(tt.explain(site.state.game, "es").splitlines())


def test_a_reload_or_a_lost_connection_resumes_the_game_until_the_table_closes(site, visit):
    page = start(visit(), "tute-2")
    take_turn(page)
    page.wait_for_selector(".legal")
    state = site.state
    page.route("**/api/table?*", lambda route: route.abort())
    page.reload()
    expect(page.locator("#trouble")).to_have_text("The server does not answer.")
    page.unroute("**/api/table?*")
    expect_hand(page, state.hands[0])
    expect(page.locator("#log p")).to_have_count(len(tt.view(state, 0).events))
    assert site.state == state
    assert take_turn(page)
    page.goto(page.url[:-1])
    expect(page.locator("#trouble")).to_contain_text("That table has closed")
    expect(page.locator("#lobby")).to_be_visible()


def test_the_dummy_is_told_so_and_names_stay_text_and_the_trump_can_be_banned(site, visit):
    site.deals = [played(EXAMPLE, "QD")]
    name = "<img src=x><b>{who}"
    host = visit()
    host.locator("#players input").nth(3).fill(name)
    host.check("#hide-trump")
    dummy = visit(link(start(host, "tootatoo", friends=[1, 3])))
    expect(dummy.locator("#status")).to_contain_text(f"You are the dummy: {name} plays your cards")
    expect(host.locator(".seat.right bdi")).to_have_text(name)
    for page in host, dummy:
        expect(page.locator("#trump b")).to_have_text("hidden")
        expect(page.locator("img, #trick .best")).to_have_count(0)


def test_on_a_narrow_phone_every_card_of_both_hands_can_be_tapped(site, visit):
    site.deals = [played(EXAMPLE, "QD")]
    host = visit(width=320)
    for seat in range(4):
        host.locator("#players input").nth(seat).fill("W" * 20)
    assert host.evaluate("document.documentElement.scrollWidth") == 320
    dealer = visit(link(start(host, "tootatoo", friends=[3])), width=320)
    dealer.wait_for_selector(".legal")
    # A square of 24 pixels is the smallest target that WCAG 2.2 allows.
    reachable = dealer.locator("button.card").evaluate_all(
        """(cards) => cards.filter((card) => {
            const { x, y } = card.getBoundingClientRect();
            return [[3, 3], [27, 27]].every(([dx, dy]) =>
                card.contains(document.elementFromPoint(x + dx, y + dy)));
        }).length"""
    )
    assert reachable == 26
    for page in host, dealer:
        assert page.evaluate("document.documentElement.scrollWidth") == 320
