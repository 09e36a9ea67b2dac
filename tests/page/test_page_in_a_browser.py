import html
import json
import re
from pathlib import Path

import pytest

import chromium
import wildhand as wh
from wildhand_cli.chances import replayed
from wildhand_cli.page import page

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
STEPS = [f"{n} Street" for n in ("Third", "Fourth", "Fifth", "Sixth", "Seventh")] + ["Declare", "Result"]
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


@pytest.fixture(params=["desktop", "phone", "frame"])
def show(request, browser, tmp_path):
    """Opens a page as a reader meets it. The frame is a blog's, with the page pasted into it."""

    def open_page(url):
        if request.param == "frame":
            pasted = html.escape((tmp_path / "page.html").read_text(encoding="utf-8"))
            frame = f'<body style="margin:0"><iframe style="border:0" width=600 height=500 srcdoc="{pasted}">'
            (tmp_path / "blog.html").write_text(f'<meta charset="utf-8">{frame}</iframe>', encoding="utf-8")
            url = (tmp_path / "blog.html").as_uri()
        browser.open(url, width=360 if request.param == "phone" else 1200, framed=request.param == "frame")
        browser.click("h1")

    return open_page


def page_with(hands, folder):
    text = "".join(page([replayed(hand, with_odds=False) for hand in hands]))
    (folder / "page.html").write_text(text, encoding="utf-8")
    return (folder / "page.html").as_uri()


def shown_down(game):
    return next(h for seed in range(99) for h in wh.deal(game, 4, seed=seed) if h.outcome == "showdown")


def labels(browser, selector):
    found = f"[...document.querySelectorAll({json.dumps(f'.step:not([hidden]) {selector}')})]"
    return browser.value(f"{found}.map(card => card.getAttribute('aria-label'))")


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
    assert browser.texts(".hand h2, .step h3") == ["1. Baseball · Mongo deals", "Result"]
    browser.press("ArrowRight")
    assert browser.texts(".hand h2, .step h3") == ["2. Follow the Queen · G deals", "Third Street"]
    assert browser.value("[document.querySelector('select').value, location.hash]") == [
        "2. Follow the Queen · G deals",
        "#hand-2-1",
    ]


@pytest.mark.parametrize(
    "games",
    [
        pytest.param({(game.family, game.lines): game for game in wh.games()}.values(), id="of each look"),
        pytest.param(wh.games(), id="all", marks=pytest.mark.slow),
    ],
)
def test_every_step_fits_a_phone(browser, tmp_path, games):
    names = ["Al", "Bartholomew" * 3]
    hands = [hand for game in games for hand in list(wh.deal(game, names, seed=3))[:1]]
    browser.open(page_with(hands, tmp_path), width=320, scripts=False)
    assert browser.value("document.querySelectorAll('.hand[id]').length") == len(hands)
    assert browser.value("document.documentElement.scrollWidth") == 320


def test_every_finding_shows_at_its_step_and_the_list_leads_there(browser, page_of, show):
    text = (EXAMPLES / "follow-the-queen.txt").read_text() + "\nF wins with four kings\n"
    (hand,) = wh.replay(text)
    show(page_of("-", stdin=text))
    at_steps = {}
    for _ in range(len(hand.streets) + 1):
        (step,) = browser.texts(".step h3")
        for source in browser.texts(".story .findings small"):
            at_steps |= {(source.split(",")[0], int(line)): step for line in re.findall("[0-9]+", source)}
        browser.press("ArrowRight")
    assert set(at_steps) == {(finding.code, finding.line) for finding in hand.findings}
    assert [at_steps["duplicate-card", line] for line in (17, 36)] == ["Fourth Street", "Sixth Street"]
    assert {step for (code, _), step in at_steps.items() if code == "wrong-winner"} == {"Result"}
    browser.click(".panel .findings .error b a")
    assert browser.texts(".step h3") == ["Fourth Street"]
    assert "it went to D at Third Street" in browser.texts(".story .error")[0].replace("\ufe0e", "")
    assert browser.complaints() == []


def test_every_share_can_be_read_as_text(browser, page_of, show):
    (hand,) = wh.replay((EXAMPLES / "holdem.txt").read_bytes())
    found = [wh.odds_at(hand, street.number, seed=0).players for street in hand.streets]
    show(page_of(EXAMPLES / "holdem.txt", "--odds"))
    for players in found:
        assert browser.texts(".shares li") == [f"{p.name}{p.equity:.1%}" for p in players if not p.folded]
        assert "%" not in browser.texts(".felt")[0]
        browser.press("ArrowRight")
    cells = ["out" if p.folded else f"{p.equity:.1%}" for players in found for p in players]
    assert browser.texts(".chart td") == cells
    browser.click(".bars li:nth-child(2) svg")
    assert browser.texts(".step h3") == [hand.streets[1].name]


def test_large_amounts_have_separators_and_never_wrap(browser, tmp_path, show):
    game = wh.get_game("holdem", blinds="40000.50/80001", ante=12_000)
    show(page_with([shown_down(game)], tmp_path))
    broken = "[...document.querySelectorAll('.amount')].filter(a => a.getClientRects().length > 1).length"
    for _ in range(5):
        assert browser.value(broken) == 0
        assert not re.search("[0-9]{4}", " ".join(browser.texts(".step li, .step td, .middle p")))
        browser.press("ArrowRight")
    assert len(browser.texts(".figures .amount")) == 12


def test_the_keyboard_alone_gets_through_a_night(browser, tmp_path, show):
    hands = [hand for game in ("lou", "razz", "anaconda") for hand in wh.deal(game, 4, seed=4)]
    show(page_with(hands, tmp_path))
    for _ in range(20):
        if browser.value("document.activeElement.className") != "next":
            browser.press("Tab")
    seen = browser.texts(".step h3")
    while browser.value("document.activeElement.getAttribute('aria-disabled')") == "false":
        browser.press("Enter")
        seen += browser.texts(".step h3")
    names = [name for hand in hands for name in (*(street.name for street in hand.streets), "Result")]
    assert seen == [*names, "Who pays whom"]
    browser.value("document.querySelector('.tabs button').focus()")
    browser.press("ArrowLeft")
    assert browser.value("document.activeElement.textContent") == "Result"
    choices = browser.texts("select")[0]
    assert "2. Lou, deal 2" in choices


def test_next_returns_to_the_top_of_the_step(browser, page_of):
    browser.open(page_of(EXAMPLES / "baseball.txt"), width=360, height=600)
    browser.value("scrollTo(0, 9999)")
    browser.press("ArrowRight")
    boxes = "['.controls', '.step:not([hidden])'].map(s => document.querySelector(s).getBoundingClientRect())"
    assert 0 <= browser.value(f"(([controls, step]) => step.top - controls.bottom)({boxes})") < 80


def test_the_ending_is_kept_for_the_last_step_and_paper_gets_every_step(browser, page_of):
    browser.open(page_of(EXAMPLES / "follow-the-queen.txt", EXAMPLES / "lou.txt"))
    for _ in range(5):
        assert not re.search(r"\bwinner|\bwon |Showdown|pays", browser.value("document.body.innerText"))
        browser.press("ArrowRight")
    assert "won 34.00" in browser.value("document.body.innerText")
    browser.call("Emulation.setEmulatedMedia", media="print")
    assert len(browser.texts(".step")) == browser.value("document.querySelectorAll('.step').length") > 12


def test_a_cross_lies_face_down_until_turned_and_shows_its_winning_line(browser, tmp_path):
    text = """Game: fiery-cross
        Al: Ah Kh 2c 3d
        Bo: 9s 9d 4c 7d
        Top: Qh
        Bottom: Jh
        Left: 9c
        Right: 2s
        Center: Th"""
    browser.open(page_with(wh.replay(text), tmp_path))
    assert labels(browser, ".board .card") == ["unknown card"] * 5
    for _ in range(6):
        browser.press("ArrowRight")
    cards = "[...document.querySelectorAll('.step:not([hidden]) .board .card')]"
    top, left, center, right, bottom = browser.value(
        f"{cards}.map(c => c.getBoundingClientRect()).map(box => [box.x, box.y])"
    )
    assert left[0] < top[0] == center[0] == bottom[0] < right[0]
    assert top[1] < left[1] == center[1] == right[1] < bottom[1]
    assert labels(browser, ".plays") == [f"{rank} of hearts, winning" for rank in ("queen", "10", "jack")]


def test_tricks_passes_and_counts_are_on_the_table(browser, tmp_path):
    lou, anaconda = shown_down("lou"), shown_down("anaconda")
    counting = wh.replay((EXAMPLES / "five-twenty-five.txt").read_bytes())
    url = page_with([lou, anaconda, *counting], tmp_path)
    browser.open(f"{url}#hand-1-99")
    takers = [event.player for street in lou.streets for event in street.events if event.kind == "trick"]
    assert browser.texts(".tricks p") == [f"Trick to {name}" for name in takers]
    browser.open(f"{url}#hand-2-2")
    gifts = [event for event in anaconda.streets[1].events if event.kind == "give"]
    assert browser.texts(".gone small") == [f"passed to {event.detail}" for event in gifts]
    browser.open(f"{url}#hand-3-2")
    assert browser.texts(".who span") == ["counts 15 or 5", "counts 24", "counts 16.5"]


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
