"""The two published hands: as printed, saved in other ways, retold with other names, and with one mistake."""

import re
import textwrap
import unicodedata
from decimal import Decimal

import pytest

import wildhand as wh
from replays import example, faults, nets, one_hand, with_line

BASEBALL_NETS = ["0.00", "-9.00", "-17.00", "67.00", "-17.00", "-5.00", "-19.00"]
QUEEN_NETS = ["0.00", "0.00", "-3.00", "0.00", "24.00", "-10.00", "-11.00"]
OPENERS = [(69, "wrong-opener"), (80, "wrong-opener"), (96, "wrong-opener")]
DUPLICATES = [(line, "duplicate-card") for line in (22, 46, 72, 72)]
CARD = re.compile(r"(?<![a-z]{3})([2-9TJQKA])([cdhs])(?![a-z])")


@pytest.fixture
def articles(shared):
    return {
        name: (shared / "articles" / f"{name}.txt").read_text("utf-8")
        for name in ("baseball", "follow-the-queen")
    }


@pytest.fixture(params=["article", "example"])
def published(request):
    if request.param == "article":
        return request.getfixturevalue("articles")
    return {name: example(f"{name}.txt") for name in ("baseball", "follow-the-queen")}


def test_baseball(published):
    hand = one_hand(published["baseball"])
    players = {player.name: player for player in hand.players}
    assert [street.pot for street in hand.streets] == [20, 32, 52, 68, 76, 84]
    assert (hand.winners, hand.dealer, hand.pot_complete) == (("You",), "Mongo", True)
    assert list(nets(hand).values()) == BASEBALL_NETS
    assert (players["You"].high.value, players["You"].low.value) == (7456, 6175)
    assert (players["Moishe"].high.value, players["Cassandra"].high.value) == (7440, 7378)
    assert [finding.code for finding in hand.findings] == ["wrong-opener"] * 3


def test_rain_calls_the_baseball_hand_off(published):
    hand = one_hand(published["baseball"], options={"rain": True})
    assert (hand.outcome, hand.carried, hand.winners) == ("called-off", 32, ())
    assert [code for _, code in faults(hand)] == ["illegal-action"]


def test_follow_the_queen(published):
    hand = one_hand(published["follow-the-queen"])
    assert [street.wild for street in hand.streets] == [("5",), *[("7",)] * 4]
    assert (hand.pot, hand.pot_complete) == (34, False)
    assert list(nets(hand).values()) == QUEEN_NETS
    assert [player.high.value for player in hand.players[4:6]] == [7469, 7462]
    errors = [finding for finding in hand.findings if finding.severity != "note"]
    assert [finding.card for finding in errors] == ["9c", "8c", "5d", "3c"]
    assert ["among the five" in finding.message for finding in errors] == [False, True, False, False]
    assert [finding.code for finding in hand.findings].count("missing-betting") == 2


def test_the_findings_stand_at_the_articles_lines(articles):
    assert faults(one_hand(articles["baseball"])) == OPENERS
    assert faults(one_hand(articles["follow-the-queen"])) == DUPLICATES


def test_an_article_that_only_describes_games_holds_no_hand(shared):
    with pytest.raises(wh.NotationError, match="holds no hand"):
        wh.replay((shared / "articles" / "old-man-poker.txt").read_bytes())


def on_short_lines(change):
    return lambda text: "\n".join(change(line) if len(line) < 100 else line for line in text.split("\n"))


def with_suits(suits):
    return on_short_lines(
        lambda line: CARD.sub(lambda m: m[1] + suits["cdhs".index(m[2])] if _is_card(m) else m[0], line)
    )


def _is_card(match):
    return not re.search(r"(?i)(four|five) $", match.string[: match.start()])


def renamed(*names):
    old = dict(zip(["Huntz", "Schlomo", "Moishe", "Cassandra", "Betty", "Mongo"], names, strict=True))
    return lambda text: re.sub("|".join(old), lambda match: old[match[0]], text)


SAME_LINES = {
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-8 with a mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows-1252": lambda text: text.encode("cp1252", "replace"),
    "windows-1252 with dashes": lambda text: (
        text.replace("\ufffdC", "–").replace("'", "’").encode("cp1252", "replace")
    ),
    "read as latin-1": lambda text: text.encode().decode("latin-1"),
    "lower case": str.lower,
    "upper case": str.upper,
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "em dashes": lambda text: text.replace("\ufffdC", "—").replace(" - ", " — "),
    "suit symbols": with_suits(["♣️", "♦️", "♥️", "♠️"]),
    "hollow suits": with_suits("♧♢♡♤"),
    "suits swapped": with_suits("hcds"),
    "10 for T": on_short_lines(lambda line: re.sub(r"T(?=[cds](?![a-z]))", "10", line)),
    "bullets": on_short_lines(lambda line: f"- {line}"),
    "star bullets": on_short_lines(lambda line: f"* {line}"),
    "bold names": on_short_lines(lambda line: re.sub(r"^(Player \S+:|\w+:?)", r"**\1**", line)),
    "quoted": lambda text: "> " + text.replace("\n", "\n> "),
    "euros and commas": lambda text: re.sub(r"(?<=[\d$])\.(?=\d)", ",", text).replace("$", "€"),
    "euros behind": lambda text: re.sub(r"\$([\d.]*\d)", r"\1 €", text),
    "pounds": lambda text: text.replace("$", "£"),
    "no sign": lambda text: text.replace("$", ""),
    "names like cards": renamed("Jac", "Ash", "A", "Tad", "Kat", "TJ"),
    "seats with names": lambda text: re.sub(r"(?i)player (?:\w|\ufffd+):you", "Eve:You", text),
    "longer names": renamed("Mary Ann", "José", "Mary", "Zoë O'Neil", "Jean-Luc", "Big Jim"),
    "decomposed accents": lambda text: unicodedata.normalize(
        "NFD", renamed(*["Zoë", "Éric", "Íñigo", "Åsa", "René", "Jürgen"])(text)
    ),
}


@pytest.mark.parametrize("change", SAME_LINES.values(), ids=SAME_LINES)
def test_other_ways_to_save_or_spell_them(published, change):
    for name, expected in (("baseball", BASEBALL_NETS), ("follow-the-queen", QUEEN_NETS)):
        hand = one_hand(change(published[name]))
        assert list(nets(hand).values()) == expected
        assert faults(hand) == faults(one_hand(published[name]))


@pytest.mark.parametrize(
    "width", [60, 72, 96, 116, *(pytest.param(n, marks=pytest.mark.slow) for n in range(58, 124, 4))]
)
def test_wrapped_prose_is_still_prose(articles, width):
    for name, expected, codes in (
        ("baseball", BASEBALL_NETS, OPENERS),
        ("follow-the-queen", QUEEN_NETS, DUPLICATES),
    ):
        lines = (
            textwrap.fill(line, width) if len(line) > 90 else line for line in articles[name].split("\n")
        )
        hand = one_hand("\n".join(lines))
        assert list(nets(hand).values()) == expected
        assert [code for _, code in faults(hand)] == [code for _, code in codes]


@pytest.mark.parametrize("factor", ["0.1", "0.5", "5", "1000"])
def test_other_stakes(published, factor):
    def scaled(match):
        return "/".join(
            f"${Decimal(part) * Decimal(factor):,.2f}" for part in match[0].replace("$", "").split("/")
        )

    for name, expected in (("baseball", BASEBALL_NETS), ("follow-the-queen", QUEEN_NETS)):
        hand = one_hand(re.sub(r"\$[\d.]*\d(/\$?[\d.]*\d)?", scaled, published[name]))
        assert [player.net for player in hand.players] == [Decimal(net) * Decimal(factor) for net in expected]
        assert faults(hand) == faults(one_hand(published[name]))


def test_two_articles_in_one_file(published):
    hands = wh.replay("\n\n".join(published.values()))
    assert [(hand.game, list(nets(hand).values())) for hand in hands] == [
        ("baseball", BASEBALL_NETS),
        ("follow-the-queen", QUEEN_NETS),
    ]


@pytest.mark.parametrize(
    ("line", "old", "new", "code"),
    [
        (41, "$20.00", "$21.00", "wrong-pot"),
        (78, "$68", "$70", "wrong-pot"),
        (103, "$84", "$82", "wrong-pot"),
        (105, "Four 8s", "Four 9s", "wrong-hand"),
        (106, "Ace High Flush", "Full House", "wrong-hand"),
        (108, "8 High", "9 High", "wrong-hand"),
        (109, "You win", "Moishe wins", "wrong-winner"),
        (109, "$84", "$80", "wrong-amount"),
        (28, "$1.00", "$1.50", "wrong-amount"),
        (35, "$3.00", "$4.00", "wrong-amount"),
        (50, "$2.00", "$1.00", "wrong-amount"),
        (61, "$4", "$3", "wrong-amount"),
        (21, "Ks", "Qc", "changed-card"),
        (61, "4c", "7s", "changed-card"),
        (76, "3d", "2h", "changed-card"),
        (107, "Kd", "7h", "duplicate-card"),
        (23, " 6d", "", "wrong-card-count"),
        (40, "Ac", "Ac5s", "wrong-card-count"),
        (70, "Tc", "", "wrong-card-count"),
        (105, "9d", "", "wrong-card-count"),
        (33, "Call $2.00", "Check", "illegal-action"),
        (64, "Call $4", "Fold", "illegal-action"),
        (32, "3c", "3z", "unread-line"),
        (60, "Raise", "Rasie", "unread-line"),
        (24, "Betty", "Bety", "unread-line"),
        (54, "Mongo", "Zeus", "unread-line"),
        (82, "Check", "Blorp", "unread-line"),
        (92, "HIGH", "HGIH", "unread-line"),
    ],
)
def test_one_mistake_in_the_baseball_article(articles, line, old, new, code):
    found = faults(one_hand(with_line(articles["baseball"], line, old, new)))
    assert [fault for fault in found if fault not in OPENERS] == [(line, code)]


@pytest.mark.parametrize(
    ("line", "old", "new", "code"),
    [
        (70, "five 8s", "four 8s", "wrong-hand"),
        (71, "royal straight flush", "four kings", "wrong-hand"),
        (72, "Ace high flush", "straight flush", "wrong-hand"),
        (73, "You win!", "Player F wins!", "wrong-winner"),
        (39, "$1", "$3", "wrong-amount"),
        (58, "$3", "$5", "wrong-amount"),
        (57, "Kh", "2h", "changed-card"),
        (39, "7s", "Kc", "changed-card"),
        (47, " 7c", "", "wrong-card-count"),
        (56, "raise to $2", "rise to $2", "unread-line"),
    ],
)
def test_one_mistake_in_the_follow_the_queen_article(articles, line, old, new, code):
    found = faults(one_hand(with_line(articles["follow-the-queen"], line, old, new)))
    assert [fault for fault in found if fault not in DUPLICATES] == [(line, code)]


def test_a_hand_cut_short_anywhere_pays_nobody_and_blames_nobody():
    lines = example("baseball.txt").split("\n")
    for end in range(14, lines.index("Showdown")):
        hand = one_hand("\n".join(lines[:end]))
        assert (hand.outcome, hand.winners, hand.carried) in [
            (o, (), hand.pot) for o in ("unfinished", "unknown")
        ]
        assert {code for _, code in faults(hand)} <= {"wrong-opener"}
