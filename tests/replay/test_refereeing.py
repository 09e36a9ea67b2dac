"""Small hands that each show one ruling of the referee."""

import pickle

import pytest

import wildhand as wh
from replays import example, faults, nets, one_hand, with_line

HEADERS = "Game: follow-the-queen\nAnte: 1\nDealer: Cy\n"
CARDS = "Al (x x) Ks\nBo (x x) 7h\nCy (x x) 2c\n"
FOLDS = "Al bets 1\nBo folds\nCy folds\n"


def third_street(*rows, stakes="none"):
    """The rows start on line 8."""
    return one_hand(f"{HEADERS}Stakes: {stakes}\n{CARDS}" + "\n".join(rows))


def notes(hand, code):
    return [finding.message for finding in hand.findings if finding.code == code]


@pytest.mark.parametrize(
    ("rows", "pot"),
    [
        (["Al bets 1", "Bo raise 2", "Cy calls", "Al calls"], 7),
        (["Al bets 1", "Bo raise 2", "Cy calls 3", "Al calls 2"], 10),
        (["Al bets 1", "Bo raise 2", "Cy calls", "Al calls", "Pot is 10"], 10),
        (["Al bets 1", "Bo raises 1", "Cy calls 2", "Al calls 2"], 7),
        (["Al 2", "Bo 2", "Cy 2"], 7),
        (["Al bets", "Bo calls 3", "Cy calls 3"], 10),
        (["Al checks", "Bo bets 1", "Al and Cy call"], 4),
        (["Al bets 1, Bo calls, Cy calls.", "Al bet 1 and they called."], 4),
        (["Al bets 1", "Bo raises to 3 because he feels lucky", "Cy calls 3", "Al calls 2"], 10),
        (["Al bets 1", "* Bo raises to 5", "# Pot is 99", "Bo calls", "Cy calls"], 4),
    ],
)
def test_amounts_are_read_as_the_betting_shows(rows, pot):
    hand = third_street(*rows)
    assert (hand.pot, faults(hand)) == (pot, [])


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (["Bo bets 1", "Cy calls", "Al calls"], (8, "wrong-opener")),
        (["Al bets 1", "Cy calls", "Bo calls"], (9, "out-of-turn")),
        (["Al bets 1", "Bo checks", "Cy calls"], (9, "illegal-action")),
        (["Al calls 1", "Bo calls 1", "Cy calls 1"], (8, "illegal-action")),
        (["Al bets 1", "Bo calls", "Bo calls", "Cy calls"], (10, "illegal-action")),
        (["Al bets 1", "Bo folds", "Cy raises to 2", "Al calls", "Bo calls"], (12, "illegal-action")),
        (["Al bets 3", "Bo calls 3", "Cy calls 3", "Pot is 10"], (8, "wrong-amount")),
        (["Al bets 3", "Bo calls 1", "Cy calls 1", "Pot is 4"], (8, "wrong-amount")),
        (["Al bets 1", "Bo calls 2", "Cy calls 1", "Pot is 5"], (9, "wrong-amount")),
        (["Al bets 1", "Bo calls", "Cy calls", "Pot is 5", "Pot is still 5"], (11, "wrong-pot")),
        (
            ["Al bets 1", *(f"{n} raises to {t}" for t, n in enumerate(["Bo", "Cy", "Al", "Bo"], 2))],
            (12, "illegal-action"),
        ),
        (["Al bets 1", "Bo folds", "Cy folds", "Bo wins 1"], (11, "wrong-winner")),
        (["Al bets 1", "Bo pays 2", "Bo folds", "Cy folds"], (9, "illegal-action")),
    ],
)
def test_one_mistake_gives_one_finding(rows, fault):
    assert faults(third_street(*rows, stakes="1/2")) == [fault]


def test_bets_are_checked_only_against_stated_stakes():
    text = HEADERS + CARDS + "Al bets 7\nBo raises to 8\nCy folds\nAl folds"
    assert faults(one_hand(text)) == []
    assert faults(one_hand(text, options={"stakes": "1/2"})) == [(7, "wrong-amount")]


def test_turns_that_are_left_out_are_supplied_and_noted():
    hand = third_street("Al bets 1", "Al (x x) Ks 3c", "Bo (x x) 7h 4c", "Al bets 1", "Bo folds")
    assert nets(hand) == {"Al": "2.00", "Bo": "-1.00", "Cy": "-1.00"}
    assert [word for note in notes(hand, "inferred") for word in ("called", "folded") if word in note] == [
        "called",
        "folded",
    ]


def test_a_pot_with_gaps_is_a_floor():
    rows = ["Al Ks 3c", "Bo 7h 4c", "Cy 2c 5d", "Al bets 2", "Bo calls", "Cy calls"]
    assert faults(third_street(*rows, "Pot is 12")) == []
    assert faults(third_street(*rows, "Pot is 5")) == [(14, "wrong-pot")]
    assert not third_street(*rows).pot_complete


def test_an_all_in_with_no_stated_stack_makes_a_side_pot():
    hand = third_street(
        *("Al bets 5", "Bo calls 2 (all in)", "Cy calls"),
        *("Al (As Ad) Ks Kd 3c 4c (9d)", "Bo (7s 7d) 7h 7c 2d 3d (9s)", "Cy (5s 6d) 2c 8c Jd Th (Ah)"),
    )
    assert [str(player.won) for player in hand.players] == ["6.00", "7.00", "0.00"]


@pytest.mark.parametrize(
    "rows",
    [
        "Al (x x) Ks Kd 3c 4c (x)\nBo (As Ad) 7h 8d 9c 2d (9s)",
        "Al (A K) 9 5 3 2 (J)\nBo (Q Q) 8 7 4 2 (T)",
    ],
)
def test_a_result_that_depends_on_what_is_not_given_is_unknown(rows):
    hand = one_hand(f"Game: seven-card-stud\nAnte: 1\n{rows}\nBo wins 2")
    assert (hand.outcome, hand.winners, faults(hand)) == ("unknown", (), [])


def test_a_draw_that_never_says_which_cards_went_is_not_guessed():
    checks = "Al checks\nBo checks"
    rows = f"Al As Ad Ah 2c 3d\nBo Ks Kd 9h 5c 4d\n{checks}\nAl draws 2\nBo stands pat\n{checks}"
    assert one_hand(f"Game: five-card-draw\nAnte: 1\n{rows}").outcome == "unknown"


def test_a_fifth_card_of_a_rank_is_a_duplicate():
    assert faults(one_hand("Game: baseball\nAl (7 7) 7\nBo (7 x) 7")) == [(3, "duplicate-card")]


def test_cards_are_dealt_from_the_left_of_the_dealer():
    rows = "Al (x x) Qs\nBo (x x) 7h\nCy (x x) 2c"
    assert one_hand(f"Follow the Queen\n{rows}").wild == ("7",)
    assert one_hand(f"Follow the Queen\nAl is dealing.\n{rows}").wild == ()


@pytest.mark.parametrize(
    ("prose", "options"),
    [
        ("Everyone antes a quarter.", {"ante": "0.25", "ante_by": "all"}),
        ("Bo antes $2 for the table, instead of 25 cents each.", {"ante": "2.00", "ante_by": "dealer"}),
        (
            "We played with a nickel ante. Tonight there is a $1 dealer ante.",
            {"ante": "1.00", "ante_by": "dealer"},
        ),
        (
            "It is $1 on the early rounds and $2 on the later ones.",
            {"ante": "0.00", "stakes": "1.00/2.00", "limit": "fixed"},
        ),
        ("There is a $1 ante, which you can skip if you are broke.", {"ante": "1.00"}),
        ("The limits are $1-$5.", {"ante": "0.00", "stakes": "1.00/5.00", "limit": "spread"}),
        ("Some people play with rain and a $5 ante. After it came a 5/25 game.", {"ante": "0.00"}),
    ],
)
def test_facts_in_prose(prose, options):
    assert dict(one_hand(f"Baseball\n{prose}\n{CARDS}").options) == options


def test_flags_override_headers_and_headers_override_prose():
    text = f"Baseball\nThe dealer antes $3.\n{HEADERS}{CARDS}{FOLDS}"
    assert (one_hand(text).game, one_hand(text).pot) == ("follow-the-queen", 1)
    flagged = one_hand(text, game="baseball", options={"ante": 5})
    assert (flagged.game, flagged.pot) == ("baseball", 5)


def test_an_ante_above_the_first_game_serves_every_game():
    hands = wh.replay(
        f"Ante: 2\n\nGame: baseball\n{CARDS}{FOLDS}Game: chicago\nAl 2c\nBo 3c\nBo bets 1\nAl folds"
    )
    assert [(hand.game, hand.pot) for hand in hands] == [("baseball", 2), ("chicago", 2)]


def test_comments_are_kept_on_their_street():
    hand = third_street(
        "Al bets 1 (a probe)", "Bo calls", "Cy calls * loosely", "Al Ks 3c", "Bo 7h 4c", "Cy 2c 5d"
    )
    comments = [(event.player, event.detail) for event in hand.streets[0].events if event.kind == "comment"]
    assert comments == [("Al", "a probe"), ("Cy", "loosely")]
    assert pickle.loads(pickle.dumps(hand)) == hand


@pytest.mark.parametrize(
    ("name", "line", "old", "new", "code"),
    [
        ("lou.txt", 13, "Bea Qh", "Bea Ah", "changed-card"),
        ("lou.txt", 17, "0.75", "1.00", "wrong-amount"),
        ("lou.txt", 24, "draws 1", "draws 3", "illegal-action"),
        ("dime-store-draw.txt", 17, "8s 2d", "8s 7d", "changed-card"),
        ("dime-store-draw.txt", 19, "draws 2s", "draws 2s 6s", "wrong-card-count"),
        ("five-twenty-five.txt", 38, "24.5", "25", "wrong-hand"),
        ("five-twenty-five.txt", 41, "Finn", "Gil", "wrong-winner"),
        ("old-man-baseball.txt", 11, "0.10", "0.15", "wrong-amount"),
        ("holdem.txt", 12, " 3c", "", "wrong-card-count"),
        ("holdem.txt", 31, "Lu", "Max", "wrong-winner"),
        ("chicago.txt", 34, "hog", "low", "illegal-action"),
    ],
)
def test_one_mistake_in_another_kind_of_game(name, line, old, new, code):
    assert faults(*wh.replay(with_line(example(name), line, old, new))) == [(line, code)]


def test_a_house_rule_file_must_stand_beside_the_write_up(tmp_path):
    (tmp_path / "ours.toml").write_text('format = 1\nextends = "baseball"\n[options]\nwild = "K"\n')
    (tmp_path / "hands").mkdir()
    for path in (tmp_path / "a.txt", tmp_path / "hands" / "b.txt"):
        path.touch()
    assert "K" in one_hand(f"Game: ours.toml\n{CARDS}", file=str(tmp_path / "a.txt")).wild
    for name, file in (("../ours.toml", str(tmp_path / "hands" / "b.txt")), (tmp_path / "ours.toml", None)):
        with pytest.raises(wh.GameError, match="beside the write-up"):
            wh.replay(f"Game: {name}\n{CARDS}", file=file)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no hand"),
        ("Baseball is a fine game.\nWe play it every week.", "holds no hand"),
        (CARDS, "no game is named; add a line such as 'Game: baseball'"),
        (
            f"Our night\nWe like both Baseball and Chicago.\n{CARDS}",
            "mentions",
        ),
        (f"Game: basebal\n{CARDS}", "line 1: unknown game 'basebal'; did you mean"),
        (f"Game: baseball\nAnte: 1\nOptions: rian=on\n{CARDS}", "line 3: .* did you mean 'rain'"),
        (f"Game: baseball\nOptions: rain\n{CARDS}", "line 2: cannot read the option"),
        (f"Game: baseball\nAnte: -1\n{CARDS}", "line 2: cannot read the ante"),
        (f"Game: baseball\nStakes: lots\n{CARDS}", "line 2: cannot read the stakes"),
        (f"Game: baseball\nStacks: Al lots\n{CARDS}", "line 2: cannot read the stack"),
        (f"Game: baseball\nDealer: Zeus\n{CARDS}", "line 2: the dealer, 'Zeus', is not one of the players"),
        ("Game: baseball\n" + "".join(f"P{n} (x x) x\n" for n in range(9)), "takes 2 to 8 players, not 9"),
        ("Game: baseball\n" + "a" * 20_001, "line 2: is longer than the limit"),
        ("\n" * 250_001, "more lines than the limit"),
        ("Game: baseball\n" + "Al checks\n" * 10_001, "this game has more lines than the limit"),
        (b"\x00\x01\x02" * 9, "not a text file"),
        (7, "not int"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_text_that_cannot_be_used_names_the_cause(text, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        wh.replay(text)
