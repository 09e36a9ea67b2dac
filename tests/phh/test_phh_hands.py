import json
import random
from pathlib import Path

import pytest

import wildhand as wh
from wildhand._formats.phh.tables import any_tables, plain_tables

# One action to a line, so the action at index i stands on line FIRST + i.
FIRST = 7
HOLDEM = """d dh p1 AsAd, d dh p2 KsKd, d dh p3 7c2h, p3 f, p1 cbr 6, p2 cc, d db 2c9dJh, p1 cbr 10, p2 cc, \
d db 3s, p1 cc, p2 cc, d db 4d, p1 cc, p2 cc, p1 sm AsAd, p2 sm KsKd"""
CHOP = """d dh p1 2c3d, d dh p2 2d3h, d dh p3 2h3s, p3 cbr 99, p1 cc, p2 cc, d db AsKsQdJhTc"""
STUD = {
    "variant": "F7S",
    "blinds_or_straddles": None,
    "min_bet": None,
    "bring_in": 1,
    "small_bet": 2,
    "big_bet": 4,
}


def history(actions=HOLDEM, **fields):
    usual = {"variant": "NT", "antes": [0, 0, 0], "blinds_or_straddles": [1, 2, 0], "min_bet": 2}
    listed = [action.strip() for action in actions.split(",")]
    fields = {**usual, "starting_stacks": [100, 100, 100], "actions": listed, **fields}
    lines = [
        f"{name} = {json.dumps(value, indent=2 if name == 'actions' else None)}"
        for name, value in fields.items()
        if value is not None
    ]
    return "\n".join(lines).replace("Infinity", "inf").replace("NaN", "nan") + "\n"


def played(actions=HOLDEM, **fields):
    [hand] = wh.replay(history(actions, **fields))
    return hand


def nets(hand):
    return [float(player.net) for player in hand.players]


def found(hand):
    return [(finding.code, finding.line - FIRST) for finding in hand.findings]


def test_a_hand_is_played_with_its_names_and_comments():
    hand = played(
        HOLDEM.replace("p2 cc", "p2 cc # Slow # play", 1),
        players=["Al", "", "Al"],
        finishing_stacks=[116, 84, 100],
    )
    assert (hand.game, hand.winners, nets(hand), found(hand)) == ("holdem", ("Al (p1)",), [16, -16, 0], [])
    call, comment = hand.streets[0].events[-2:]
    assert (call.kind, call.player, comment.detail, comment.line) == ("call", "p2", "Slow # play", FIRST + 5)


@pytest.mark.parametrize(
    ("old", "new", "code", "index"),
    [
        ("7c2h", "7cAs", "duplicate-card", 2),
        ("db 4d", "db Kd", "duplicate-card", 12),
        ("d dh p2 KsKd", "d dh p2 KsKd, d dh p2 KsKd", "duplicate-card", 2),
        ("p2 KsKd", "p2 Ks", "wrong-card-count", 1),
        ("sm KsKd", "sm KsKh", "changed-card", 16),
        ("sm KsKd", "sm KsKdKh", "wrong-card-count", 16),
        ("7c2h", "7c", "wrong-card-count", 2),
        ("7c2h", "7c2h5h", "wrong-card-count", 2),
        ("2c9dJh", "2c9d", "wrong-card-count", 6),
        ("2c9dJh", "2c9dJh5h", "wrong-card-count", 6),
        ("db 4d", "db 4d5h", "wrong-card-count", 12),
        ("cbr 6", "cbr 3", "wrong-amount", 4),
        ("cbr 6", "cbr 2", "wrong-amount", 4),
        ("cbr 6", "cbr 600", "wrong-amount", 4),
        ("cbr 10", "cbr 1", "wrong-amount", 7),
        ("p1 cbr 10", "p3 cbr 10", "illegal-action", 7),
        ("p1 cbr 10", "p1 pb", "illegal-action", 7),
        ("p1 cbr 10", "p1 sd As", "illegal-action", 7),
        ("p2 cc, d db 3s", "p2 cc, p1 cbr 30, d db 3s", "illegal-action", 9),
        ("p1 cbr 10", "p1 bets 10", "unread-line", 7),
        ("p1 cbr 10", "p9 cbr 10", "unread-line", 7),
        ("cbr 10", "cbr -10", "unread-line", 7),
        ("2c9dJh", "2c9dJx", "unread-line", 6),
        ("3s, p1 cc, p2 cc", "3s, p2 cc, p1 cc", "wrong-opener", 10),
        ("3s, p1 cc, p2 cc", "3s, p2 cc", "inferred", 10),
        ("p3 f, ", "", "inferred", 3),
        ("10, p2 cc", "10", "inferred", 8),
    ],
)
def test_one_mistake_gives_one_finding_at_its_line(old, new, code, index):
    assert found(played(HOLDEM.replace(old, new, 1), finishing_stacks=[116, 84, 100])) == [(code, index)]


@pytest.mark.parametrize(
    ("stacks", "code", "says"),
    [
        ([116, 85, 100], "wrong-amount", "p2 ends with 84.00, not 85.00"),
        ([84, 116, 100], "wrong-winner", "p1 ends with 116.00, not 84.00; p2 ends with 84.00, not 116.00"),
        ([115.5, 84, 100], "wrong-amount", "0.50 is missing, which may be a rake"),
    ],
)
def test_wrong_finishing_stacks_are_one_finding(stacks, code, says):
    [finding] = played(finishing_stacks=stacks).findings
    assert (finding.code, finding.severity, finding.line) == (code, "error", FIRST + 18)
    assert says in finding.message


@pytest.mark.parametrize(
    ("claimed", "result"),
    [
        (None, [101, 99, 99]),
        ([100, 100, 99], [100, 100, 99]),
        ([99.6667, 99.6667, 99.6666], [99.67, 99.67, 99.66]),
    ],
)
def test_odd_chips_go_together_unless_the_stacks_show_another_way(claimed, result):
    hand = played(CHOP, antes=[0, 1, 1], starting_stacks=[99, 100, 100], finishing_stacks=claimed)
    assert hand.pot == 299
    assert [float(player.stack + player.net) for player in hand.players] == result
    assert found(hand) == []


def test_an_odd_chip_for_the_wrong_player_is_still_wrong():
    hand = played(CHOP, antes=[0, 1, 1], starting_stacks=[99, 100, 100], finishing_stacks=[99, 99, 101])
    assert [finding.code for finding in hand.findings] == ["wrong-amount"]


def test_heads_up_the_button_has_the_first_blind_and_ante():
    two = {"antes": [0, 3], "blinds_or_straddles": [1, 2], "starting_stacks": [50, 50]}
    hand = played("d dh p1 ????, d dh p2 ????, p2 cbr 6, p1 f", **two)
    assert (nets(hand), found(hand)) == ([-5, 5], [])


@pytest.mark.parametrize(("trims", "won"), [(True, 3), (False, 7)])
def test_a_short_ante_wins_all_the_antes_unless_they_are_trimmed(trims, won):
    actions = "d dh p1 KsKd, d dh p2 7c2h, d dh p3 AsAd, p1 cc, p2 cc, d db 2c9dJh3s4d"
    hand = played(
        f"{actions}, p1 sm -", antes=[3, 3, 3], starting_stacks=[5, 50, 1], ante_trimming_status=trims
    )
    assert hand.players[2].won == won


def test_unknown_cards_are_settled_by_a_show_and_a_muck_gives_up_the_best_hand():
    hidden = HOLDEM.replace("p1 AsAd", "p1 ????").replace("p2 KsKd", "p2 K???")
    assert played(hidden).streets[0].players[1].cards == ("Ks", "Kd")
    assert played(HOLDEM.replace("sm AsAd", "sm")).winners == ("p2",)
    assert played(hidden.replace("sm AsAd", "sm ????")).winners == ("p2",)
    assert played(hidden.replace("sm AsAd", "sm Jd??").replace("KsKd", "Ks5d")).winners == ("p1",)
    assert played(hidden.partition(", p1 sm")[0], finishing_stacks=[116, 84, 100]).outcome == "unknown"


def test_the_last_to_muck_in_a_side_pot_has_won_it():
    actions = "d dh p1 ????, d dh p2 ????, d dh p3 AsAd, p3 cbr 10, p1 cbr 20, p2 cc, d db 2c9dJh3s4d"
    assert nets(played(f"{actions}, p1 sm, p2 sm", starting_stacks=[20, 20, 10])) == [-20, 0, 20]


def test_a_hand_that_stops_early_keeps_its_pot_and_its_stacks_are_checked():
    hand = played(HOLDEM.partition(", p2 cc, d db 3s")[0], finishing_stacks=[84, 94, 100])
    assert (hand.outcome, hand.carried, found(hand)) == ("unfinished", 22, [])


def test_stud_has_no_cap_and_the_small_bet_stands_against_a_short_stack():
    raises = "p3 pb, p1 cbr 2, p2 cbr 4, p3 f, p1 cbr 6, p2 cbr 8, p1 cbr 10, p2 cbr 12, p1 cc"
    actions = (
        f"d dh p1 ????Ks, d dh p2 ????9d, d dh p3 ????2c, {raises}, d dh p1 Kd, d dh p2 3h, p1 cbr 2, p2 f"
    )
    hand = played(actions, **STUD, starting_stacks=[float("inf"), 13, 50])
    assert (nets(hand), found(hand)) == ([13, -12, -1], [])


def test_omaha_hi_lo_is_read_as_pot_limit_only_if_the_stacks_bear_that_out():
    limit = {"variant": "FO/8", "min_bet": None, "small_bet": 2, "big_bet": 4}
    actions = "d dh p1 ????????, d dh p2 ????????, d dh p3 ????????, p3 cbr 7, p1 f, p2 f"
    assert [f.code for f in played(actions, **limit).findings] == ["wrong-amount"]
    assert [f.code for f in played(actions, **limit, finishing_stacks=[99, 98, 103]).findings] == ["inferred"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_many_hands_with_user_fields_keep_their_lines(encoding):
    extras = '_note = """\n[not a header]\nactions = ["p1 f"] # \\"""\n"""\n'
    extras += '[1._stats]\nvariant = [[1], {a = "]"}]\n'
    second = history(HOLDEM.replace("cbr 10", "cbr 1")).replace('"p3 f",', "'p3 f', # it's \"over\" [")
    text = f"# A night\n[1]\n{history()}{extras}[1] # joined on\n{second}"
    first, last = wh.replay(text.replace("\n", "\r\n").encode(encoding))
    lines = text.split("\n")
    assert (first.line, first.findings, lines[last.line - 1]) == (2, (), "[1] # joined on")
    assert [lines[finding.line - 1].strip() for finding in last.findings] == ['"p1 cbr 1",']


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (history(variant="F5S"), r"line 1: .*'F5S' is not supported"),
        (history(variant="XX"), "'XX' is not supported"),
        (history(min_bet=None), "no min_bet field"),
        (history(min_bet="2"), "line 4: min_bet: expected a number"),
        (history(min_bet=0.001), "finer than a cent"),
        (history(antes=[0, 0]), "line 2: antes: .* 3 players, not 2"),
        (history(antes=[0, -1, 0]), "cannot be negative"),
        (history(antes=[0, float("nan"), 0]), "not an amount"),
        (history(starting_stacks=[0, 1, 1]), "more than nothing"),
        (history(starting_stacks=[1]), "takes 2 to 23 players, not 1"),
        (history(finishing_stacks=[float("nan"), 1, 1]), "not a possible stack"),
        (history(players=["Al", 2, "Cy"]), "each name is text"),
        (history(ante_trimming_status=1), "true or false"),
        (history(**{**STUD, "bring_in": 3}), "more than the small bet"),
        (history().replace('"p3 f"', "3"), "each action is text"),
        (history().replace('"p3 f",', '"p3 f"'), "line 11: PHH must be valid TOML"),
        (history() + "x = " + "[" * 5000, "nested more than"),
        (history() + "a." * 5000 + "a = 1", "nested more than"),
        (history() + "x = " + "9" * 5000, "far too large"),
        (history() + "x = 1e" + "9" * 50, "far too large"),
        (history("#," * 2000), "actions: a hand has at most 2,000"),
        (history(starting_stacks=[1] * 27), "starting_stacks: a hand has at most 26"),
        ("# Nothing yet", "no hand in it"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_what_cannot_be_used_is_refused_with_its_cause(text, says):
    with pytest.raises(wh.WildhandError, match=says):
        wh.replay(text, file="hand.phh")


@pytest.mark.parametrize("fields", [{}, STUD, {"variant": "PO", "starting_stacks": [3, 9, 30]}])
def test_shuffled_actions_never_crash_or_lose_money(fields):
    rng = random.Random(1)
    spare = [
        *HOLDEM.split(","),
        "p1 sm",
        "p2 sm",
        "p3 sm ??",
        "p3 pb",
        "p2 cbr 4",
        "p2 f",
        "d dh p3 ??????",
        "#",
    ]
    for _ in range(300):
        actions = HOLDEM.split(",")
        for _ in range(rng.randint(1, 12)):
            at = rng.randrange(len(actions))
            actions[at : at + rng.randint(0, 1)] = [rng.choice(spare)]
        hand = played(",".join(actions), **fields)
        assert sum(player.net for player in hand.players) + hand.carried == 0
        assert all(player.stack + player.net >= 0 for player in hand.players)


def test_the_fast_reader_agrees_with_tomllib_or_leaves_the_text_to_it():
    text = "a = 1\n\n[1]\nb = [0, 2.50]\nc = [\"p1 f\", 'it\"s # x']\n[2]\nb = true\nd = []\ne = ''\n"
    rng, read = random.Random(1), 0
    for _ in range(3000):
        at = rng.randrange(len(text))
        changed = text[:at] + rng.choice(["", *"ab01.,_- \t\n\"'[]#\\é\x7f"]) + text[at + rng.randint(0, 1) :]
        if tables := plain_tables(changed.split("\n")):
            assert tables == list(any_tables(changed)), changed
            read += 1
    assert 300 < read < 2700


def faults(hand):
    return [finding.code for finding in hand.findings if finding.severity != "note"]


@pytest.mark.parametrize("claimed", [[97, 9, 97], [98, 9, 96]])
def test_a_short_big_blind_is_called_as_posted_or_in_full(claimed):
    actions = "d dh p1 KsKd, d dh p2 AsAd, d dh p3 7c2h, p3 cc, p1 cc, d db 2c9dJh, p1 cc, p3 cc, d db 3s"
    actions += ", p1 cc, p3 cc, d db 4d, p1 cc, p3 cc"
    hand = played(
        actions,
        blinds_or_straddles=[2, 4, 0],
        min_bet=4,
        starting_stacks=[100, 3, 100],
        finishing_stacks=claimed,
    )
    assert (nets(hand), faults(hand)) == ([claimed[0] - 100, 6, claimed[2] - 100], [])


@pytest.mark.parametrize(("opening", "codes"), [(7, []), (8, []), (9, ["wrong-amount"])])
def test_a_pot_limit_opening_may_be_four_blinds(opening, codes):
    actions = f"d dh p1 ????????, d dh p2 ????????, d dh p3 ????????, p3 cbr {opening}, p1 f, p2 f"
    assert faults(played(actions, variant="PO")) == codes


@pytest.mark.parametrize(("total", "codes"), [(20, []), (25, []), (30, ["wrong-amount"])])
def test_a_short_bet_is_completed_or_raised(total, codes):
    limit = {"variant": "FT", "min_bet": None, "small_bet": 20, "big_bet": 40}
    actions = "d dh p1 ????, d dh p2 ????, d dh p3 ????, p3 cc, p1 cc, p2 cc, d db 2c9dJh, p1 cbr 5"
    hand = played(
        f"{actions}, p2 cbr {total}", **limit, blinds_or_straddles=[10, 20, 0], starting_stacks=[25, 99, 99]
    )
    assert faults(hand) == codes


def tied_stud(first, second):
    streets = (f"d dh p1 {a}, d dh p2 {b}, {first} cc, {second} cc" for a, b in TIED_CARDS)
    return f"d dh p1 AhKh9d, d dh p2 AsKs9h, d dh p3 ????2c, p3 pb, p1 cc, p2 cc, {', '.join(streets)}"


TIED_CARDS = [("Qd", "Qs"), ("7c", "7d"), ("4c", "4d"), ("3c", "3d")]


@pytest.mark.parametrize("order", [("p1", "p2"), ("p2", "p1")])
@pytest.mark.parametrize("claimed", [[101, 100, 99], [100, 101, 99]])
def test_seats_or_suits_decide_studs_opener_and_odd_chip(order, claimed):
    actions = tied_stud(*order).replace("p1 cc, p2 cc", "p1 cbr 2, p2 cc, p3 f", 1)
    hand = played(actions, **STUD, finishing_stacks=claimed)
    assert (nets(hand), found(hand)) == ([stack - 100 for stack in claimed], [])


def test_winnings_short_of_the_pot_are_a_rake(cli):
    fields = {"finishing_stacks": [114, 84, 100], "winnings": [30, 0, 0]}
    hand = played(**fields)
    assert (hand.pot, hand.rake, hand.awards[0].amount, nets(hand)) == (32, 2, 30, [14, -16, 0])
    assert [(f.severity, "2.00" in f.message and "rake" in f.message) for f in hand.findings] == [
        ("note", True)
    ]
    assert played(winnings=[30, 0, 0]).rake == 2
    night = wh.ledger([hand, hand])
    assert (night.rake, night.carried) == (4, 0)
    named = {"players": ["Al", "Bo", "Cy"]}
    told = cli("replay", "-", stdin=f"[1]\n{history(**fields, **named)}[2]\n{history(**named)}").stdout
    assert "of which the house keeps 2.00" in told
    assert "Bo pays 2.00 in rake." in told


@pytest.mark.parametrize("winnings", [[32, 0, 0], [29, 0, 0], [0, 30, 0], [30, 0], "much"])
def test_winnings_that_do_not_explain_the_stacks_excuse_nothing(winnings):
    hand = played(finishing_stacks=[114, 84, 100], winnings=winnings)
    assert (faults(hand), hand.rake, nets(hand)) == (["wrong-amount"], 0, [16, -16, 0])


@pytest.mark.parametrize("shows", ["AsAd, p1 sm ????", "As??, p1 sm ??Ad", "????, p1 sm AsAd"])
def test_cards_once_shown_stand(shows):
    hand = played(HOLDEM.replace("p1 AsAd", "p1 ????").replace("sm AsAd", f"sm {shows}"))
    assert (hand.winners, hand.players[0].cards, found(hand)) == (("p1",), ("As", "Ad"), [])


def test_too_small_a_raise_from_an_unknown_stack_is_all_in_unless_the_player_bets_again():
    unknown = {"starting_stacks": [float("inf")] * 3}
    actions = (
        "d dh p1 KsKd, d dh p2 7c2h, d dh p3 AsAd, p3 cbr 3, p1 cbr 10, p2 cc, d db 2c9dJh, p1 cc, p2 cc"
    )
    hand = played(f"{actions}, d db 3s, p1 cc, p2 cc, d db 4d, p1 cc, p2 cc", **unknown)
    assert (nets(hand), found(hand)) == ([4, -10, 6], [("inferred", 3)])
    assert faults(played(HOLDEM.replace("cbr 6", "cbr 3"), **unknown)) == ["wrong-amount"]


BROKEN = [
    history(variant="XX"),
    history(min_bet=None),
    history(antes=[0, 0]),
    history(starting_stacks=5),
    history().replace('"p3 f",', '"p3 f"'),
    history().removesuffix("]\n") + "\n",
    history().replace('"NT"', '"NT'),
]


@pytest.mark.parametrize("broken", BROKEN, ids=range(len(BROKEN)))
def test_one_unreadable_hand_leaves_the_rest(broken, cli):
    text = f"[1]\n{history()}[2]\n{broken}[3]\n{history()}"
    first, unread, last = hands = wh.replay(text, game="holdem")
    assert nets(first) == nets(last) == [16, -16, 0]
    [finding] = unread.findings
    assert (finding.code, finding.severity, unread.players) == ("unread-line", "error", ())
    assert unread.line <= finding.line < last.line
    assert (wh.ledger(hands).nets["p1"], wh.ledger(hands).complete) == (32, False)
    assert len(wh.replay(wh.write_up(hands))) == 2
    assert cli("check", "-", stdin=text).exit_code == 1
    assert "could not be read" in cli("odds", "--from", "-", "--hand", 2, stdin=text).stderr
    for flags in ([], ["--json"], ["--html", "-"]):
        assert "this hand is left out" in cli("replay", "-", *flags, stdin=text).stdout


def test_numbers_are_read_as_programs_write_them():
    for ten in ("1e1", "1E+1", "100e-1", "10.000000000000002", "9.999999999999998"):
        hand = played(HOLDEM.replace("cbr 10", f"cbr {ten}"))
        assert (nets(hand), found(hand)) == ([16, -16, 0], [])
    stacks = {
        "starting_stacks": [100, 100, 0.1 + 0.2],
        "finishing_stacks": [116.00000000000001, 84, 0.1 + 0.2],
    }
    hand = played(**stacks)
    assert (str(hand.players[2].stack), found(hand)) == ("0.30", [])
    assert faults(played(HOLDEM.replace("cbr 10", "cbr 10.0001"))) == ["unread-line"]


def test_stud_for_nine():
    deals = [f"d dh p{seat} ????{rank}c" for seat, rank in enumerate("23456789T", 1)]
    folds = [f"p{seat} f" for seat in (3, 4, 5, 6, 7, 8, 9, 1)]
    hand = played(
        ",".join([*deals, "p1 pb", "p2 cbr 2", *folds]), **STUD, antes=[1] * 9, starting_stacks=[9] * 9
    )
    assert (hand.winners, hand.pot, found(hand)) == (("p2",), 11, [])


def test_the_example_file_is_clean():
    hands = wh.replay((Path(__file__).resolve().parents[2] / "examples" / "mixed-games.phhs").read_bytes())
    assert [(hand.winners, hand.findings) for hand in hands] == [
        (("Al", "Cy"), ()),
        (("Cy",), ()),
        (("Al",), ()),
    ]


DRAW = {"variant": "N2L1D", "antes": [0, 0], "blinds_or_straddles": [1, 2], "starting_stacks": [50, 50]}


@pytest.mark.parametrize(
    ("first", "draws", "codes"),
    [
        ("KsQs7c4d2h", "p1 sd KsQs; p2 sd; d dh p1 5c3d", []),
        ("KsQs7c4d2h", "p1 sd KsQs; d dh p1 5c3d; p2 sd", []),
        ("7c4dKs2hQs", "p1 sd ????; p2 sd; d dh p1 ????", []),
        ("??????????", "p1 sd ????; p2 sd; d dh p1 5c??", []),
        ("??????????", "p1 sd KsQs; p2 sd; d dh p1 ????", []),
        ("KsQs7c4d2h", "p1 sd KsQs; d dh p1 5c3d", ["inferred"]),
        ("KsQs7c4d2h", "p1 sd KsJs; p2 sd; d dh p1 5c3d", ["changed-card"]),
    ],
)
def test_a_draw_however_it_is_written(first, draws, codes):
    actions = f"d dh p1 {first}; d dh p2 8c6d5h4s2c; p2 cc; p1 cc; {draws}; p1 cc; p2 cc"
    hand = played(f"{actions}; p1 sm 7c5c4d3d2h; p2 sm 8c6d5h4s2c".replace(";", ","), **DRAW)
    assert ([finding.code for finding in hand.findings], hand.winners) == (codes, (hand.players[0].name,))
