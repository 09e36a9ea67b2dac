from pathlib import Path

import pytest

import chromium
import wildhand as wh

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
STEPS = [f"{n} Street" for n in ("Third", "Fourth", "Fifth", "Sixth", "Seventh")] + ["Declare", "Showdown"]
ATTACK = "<img src=x onerror=document.title=1>"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if not chromium.find():
        pytest.skip("Chromium is not installed")
    opened = chromium.Browser(tmp_path_factory.mktemp("profile"))
    yield opened
    opened.close()


@pytest.fixture
def page_of(cli, tmp_path):
    def make(*args, stdin=None):
        assert cli("replay", *args, "--html", tmp_path / "page.html", stdin=stdin).exit_code == 0
        return (tmp_path / "page.html").as_uri()

    return make


def test_buttons_and_arrow_keys_step_through_the_streets(browser, page_of):
    browser.open(page_of(EXAMPLES / "baseball.txt"))
    browser.press("ArrowLeft")
    seen = []
    for _ in STEPS:
        seen += zip(browser.texts(".step h3"), browser.texts(".pot-is"), strict=True)
        browser.press("ArrowRight")
    assert seen == list(zip(STEPS, (f"Pot {pot}.00" for pot in (20, 32, 52, 68, 76, 84, 84)), strict=True))
    assert browser.texts(".winner strong") == ["You"]
    for button, step in ((".controls .back", 5), (".tabs button", 0), (".controls .next", 1)):
        browser.click(button)
        assert browser.texts(".step h3") == [STEPS[step]]
    assert browser.complaints() == []


def test_the_page_asks_for_nothing_but_itself(browser, page_of):
    url = page_of(EXAMPLES / "baseball.txt")
    browser.open(url)
    asked = {params["request"]["url"] for params in browser.seen("Network.requestWillBeSent")}
    assert asked - {"data:,"} == {url}


def test_wild_cards_are_marked_as_the_wild_rank_moves(browser, page_of):
    browser.open(page_of(EXAMPLES / "follow-the-queen.txt"))
    assert set(browser.texts(".card.wild b")) == {"5"}
    browser.press("ArrowRight")
    assert set(browser.texts(".card.wild b")) == {"7"}


def test_without_scripts_every_street_shows_and_no_dead_buttons(browser, page_of):
    browser.open(page_of(EXAMPLES / "baseball.txt"), scripts=False)
    assert browser.texts(".step h3") == STEPS
    assert browser.texts("button") == []


def test_stepping_runs_on_into_the_next_hand_and_a_street_can_be_linked_to(browser, page_of):
    browser.open(page_of(EXAMPLES / "baseball.txt", EXAMPLES / "follow-the-queen.txt") + "#hand-1-7")
    assert browser.texts(".hand h2, .step h3") == ["1. Baseball", "Showdown"]
    browser.press("ArrowRight")
    assert browser.texts(".hand h2, .step h3") == ["2. Follow the Queen", "Third Street"]
    assert browser.value("[document.querySelector('select').value, location.hash]") == [
        "2. Follow the Queen",
        "#hand-2-1",
    ]


@pytest.mark.parametrize("scripts", [True, False])
def test_every_game_fits_a_phone(browser, page_of, scripts):
    names = ["Al", "Bartholomew" * 3]
    hands = [hand for game in wh.games() for hand in wh.deal(game, names, seed=3)]
    browser.open(page_of("-", stdin=wh.write_up(hands)), width=320, scripts=scripts)
    assert browser.value("document.querySelectorAll('.hand').length") == len(hands)
    assert browser.value("document.documentElement.scrollWidth") == 320


def test_a_board_of_arms_and_a_center_is_drawn_as_a_cross(browser, page_of):
    hand = next(hand for hand in wh.deal("fiery-cross", 4, hands=20, seed=1) if len(hand.board) == 5)
    browser.open(page_of("-", stdin=wh.write_up([hand])) + "#hand-1-6")
    cards = "[...document.querySelectorAll('.step:not([hidden]) .board .card')]"
    top, bottom, left, right, center = browser.value(f"{cards}.map(c => [c.offsetLeft, c.offsetTop])")
    assert left[0] < top[0] == center[0] == bottom[0] < right[0]
    assert top[1] < left[1] == center[1] == right[1] < bottom[1]


def test_dark_and_light_follow_the_reader(browser, page_of):
    url, lightness = page_of(EXAMPLES / "baseball.txt"), []
    for scheme in ("dark", "light"):
        browser.open(url, scheme=scheme)
        lightness.append(
            int(browser.value("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])
        )
    assert lightness[0] < 64 < 192 < lightness[1]


def test_markup_in_names_and_comments_stays_text(browser, page_of):
    history = f"""
        variant = "NT"
        antes = [0, 0]
        blinds_or_straddles = [1, 2]
        min_bet = 2
        starting_stacks = [20, 20]
        players = ["{ATTACK}", "Bo"]
        actions = ["d dh p1 AsAd", "d dh p2 KsKd", "p2 f # </li><script>document.title=1</script>"]
    """
    browser.open(page_of("-", stdin=history))
    assert browser.value("[document.title, document.images.length, document.scripts.length]") == [
        "Texas Hold'em",
        0,
        1,
    ]
    assert browser.texts(".who bdi") == [ATTACK, "Bo"]
    assert browser.texts(".remark") == ["Bo: </li><script>document.title=1</script>"]
