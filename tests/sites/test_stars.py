import io
import os
import subprocess
import sys
import tracemalloc
from decimal import Decimal
from pathlib import Path

import pytest

import wildhand as wh

NIGHT = (Path(__file__).resolve().parents[2] / "examples" / "home-game.log").read_text(encoding="utf-8")
HAND = NIGHT.partition("\n\n")[0] + "\n"
USUAL = {"Al": 14.5, "Bo": -0.5, "Cy": -15}
STUD, DRAW, TWICE = (
    (Path(__file__).parent / "histories" / f"{name}.txt").read_text(encoding="utf-8")
    for name in ("stud", "draw", "twice")
)


def changed(*pairs, text=HAND):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def result(text):
    [hand] = wh.replay(text)
    assert sum(player.won for player in hand.players) + hand.carried + hand.rake == hand.pot
    return {p.name: float(p.net) for p in hand.players}, [finding.code for finding in hand.findings]


def test_a_hand_has_its_rake_and_its_shown_cards_from_the_start():
    [hand] = wh.replay(HAND)
    assert (hand.game, hand.dealer, hand.pot, hand.rake) == ("holdem", "Al", Decimal("30.50"), 1)
    assert [holding.cards for holding in hand.streets[0].players] == [("x", "x"), ("Kc", "Qc"), ("As", "Kd")]
    assert [(e.kind, e.line) for e in hand.streets[1].events[1:]] == [
        ("check", 14),
        ("bet", 15),
        ("call", 16),
    ]
    assert result(HAND) == (USUAL, [])


def test_stud_draw_and_two_boards():
    assert result(STUD) == ({"Al": 7.25, "Bo": -6.25, "Cy": -1.25}, [])
    assert result(DRAW) == ({"Al": -60, "Bo": 60}, [])
    assert result(TWICE) == ({"Al": -1.5, "Bo": -1.5}, [])


def test_a_show_after_a_hidden_draw_does_not_say_what_was_dealt():
    [hand] = wh.replay(DRAW)
    assert hand.streets[0].players[0].cards == ("x",) * 5
    assert (
        set(hand.players[0].cards) == set(hand.streets[-1].players[0].cards) == {"8d", "6s", "4c", "3d", "2h"}
    )


DI = ("Bo: posts small", "Seat 5: Di ($9 in chips)\nBo: posts small")
FIRST_TURN = "*** HOLE CARDS ***\nDealt to Al [As Kd]\n"


@pytest.mark.parametrize(
    ("pairs", "nets"),
    [
        (
            (
                *DI,
                FIRST_TURN,
                f"Di: posts small & big blinds $1.50\n{FIRST_TURN}Di: folds\n",
                "29.50",
                "31",
                "30.50",
                "32",
            ),
            {"Al": 16, "Di": -1.5},
        ),
        (
            (
                *DI,
                FIRST_TURN,
                f"Di: posts small blind $0.50\n{FIRST_TURN}Di: folds\n",
                "29.50",
                "30",
                "30.50",
                "31",
            ),
            {"Al": 15, "Di": -0.5},
        ),
        (
            (
                *DI,
                FIRST_TURN,
                f"Di: posts straddle $2\n{FIRST_TURN}",
                "raises $2 to $3",
                "raises $2 to $4",
                "calls $2\n",
                "calls $3\nDi: folds\n",
                "29.50",
                "33.50",
                "30.50",
                "34.50",
            ),
            {"Al": 17.5, "Cy": -16, "Di": -2},
        ),
        (("Bo: posts small", "Seat 5: Di ($9 in chips) is sitting out\nBo: posts small"), {}),
        (("Seat #1 is", "Seat #6 is", "Seat 1: Al", "Seat 5: Al"), {}),
        (("Al: raises $2 to $3\nBo: folds", "Bo: folds\nAl: raises $2 to $3"), {}),
        (
            (
                "Bo: folds",
                'Bo: folds [9d]\nBo said, "Al: bets $5"\nEd [observer] said, "Cy collected $9 from pot"',
            ),
            {},
        ),
        (
            (
                "Cy: shows [Kc Qc] (a pair of Kings)",
                "Cy: mucks hand",
                "showed [Kc Qc] and lost",
                "mucked [Kc Qc]",
            ),
            {},
        ),
        (("Cy: shows [Kc Qc]", "Cy: shows [Kc]", "showed [Kc Qc]", "showed [Kc]"), {}),
        (
            (
                "Al collected $29.50 from pot",
                "Al cashed out the hand for $25 | Cash Out Fee $0.25",
                " and won ($29.50)",
                "",
            ),
            {"Al": 10},
        ),
        (("Al collected", "Cy cashed out the hand for $4\nAl collected"), {"Cy": -11}),
        (
            ("Al collected", "Al: Chooses to EV Cashout\nAl: Pays Cashout Risk ($3)\nAl collected"),
            {"Al": 11.5},
        ),
        (("Al collected", "Cy: Receives Cashout ($0.4)\nAl collected"), {"Cy": -14.6}),
        (
            (
                "Bo: posts small",
                "Cash Drop to Pot : total $5\nBo: posts small",
                "29.50",
                "34.50",
                "30.50",
                "35.50",
            ),
            {"Al": 19.5},
        ),
        (("$", "€"), {}),
        (("\n", "  \r\n"), {}),
        (("PokerStars Home", "*********** # 1 **************\nPokerStars Home"), {}),
    ],
    ids=[
        "both blinds",
        "dead small blind",
        "straddle",
        "sitting out",
        "dead button",
        "fold out of turn",
        "chat",
        "muck",
        "part shown",
        "winner cashes out",
        "loser cashes out",
        "risk paid",
        "cash-out received",
        "cash drop",
        "euros",
        "line ends",
        "mailed",
    ],
)
def test_what_real_files_hold(pairs, nets):
    assert result(changed(*pairs)) == (USUAL | nets, [])


@pytest.mark.parametrize(
    "name",
    ["Al: folds", "Seat 2", "a [b]", "$5 (x)", "=1+1", "Dealt to Al", "Bo said", "Žofie 王", "Al collected"],
)
def test_odd_names(name):
    assert result(HAND.replace("Cy", name)) == ({"Al": 14.5, "Bo": -0.5, name: -15}, [])


@pytest.mark.parametrize(
    ("text", "old", "new", "code"),
    [
        (HAND, "29.50", "29.40", "wrong-amount"),
        (HAND, "won ($29.50)", "won ($39.50)", "wrong-amount"),
        (HAND.partition("Board")[0], "Al collected", "Cy collected", "wrong-winner"),
        (HAND, "Total pot $30.50", "Total pot $31", "wrong-pot"),
        (HAND, "Rake $1", "Rake $2", "wrong-amount"),
        (HAND, "Cy: calls $4", "Cy: calls $3", "wrong-amount"),
        (HAND, "Kc Qc", "Kc Ks", "wrong-winner"),
        (HAND, "Kc Qc", "Kh Qc", "duplicate-card"),
        (HAND, "Dealt to Al [As", "Dealt to Al [Ac", "changed-card"),
        (HAND, "FLOP *** [Kh 7c", "FLOP *** [Kh 7d", "changed-card"),
        (HAND, "[3h]", "[4h]", "changed-card"),
        (HAND, "Al: bets $4", "Al: bets four", "unread-line"),
        (HAND, "Al: checks", "Zed: bets $1\nAl: checks", "unread-line"),
        (STUD, "[5h 9c] [Td]", "[5d 9c] [Td]", "changed-card"),
        (DRAW, "1 card [Kd]", "1 card [Ks]", "changed-card"),
        (DRAW, "Al: mucks hand", "Al: shows [Kd 7c 5h 3s 2d]", "changed-card"),
        (DRAW, "[8d 6s", "[9h 6s", "duplicate-card"),
        (TWICE, "[5c]", "[4s]", "duplicate-card"),
        (TWICE, "[5c]", "[As]", "wrong-winner"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_one_alteration_gives_one_finding(text, old, new, code):
    assert result(changed(old, new, text=text))[1] == [code]


def test_a_name_may_start_with_a_space():
    assert result(HAND.replace("Cy", " Cy")) == (USUAL, [])


def test_an_absent_player_who_is_all_in_may_be_folded():
    short = (
        "Bo ($100 in chips)",
        "Bo ($0.50 in chips) is sitting out",
        "blind $0.50",
        "blind $0.50 and is all-in",
    )
    assert result(changed(*short)) == (USUAL, [])


def test_a_big_blind_whom_the_ante_put_all_in_is_called_in_full():
    text = """PokerStars Hand #1: Tournament #1, Freeroll  HOLD'EM LIMIT - Level V (100/200)
Table '1 1' 9-max Seat #1 is the button
Seat 1: Al (900 in chips)
Seat 2: Bo (900 in chips)
Seat 3: Cy (4 in chips)
Al: posts the ante 10
Bo: posts the ante 10
Cy: posts the ante 4 and is all-in
Bo: posts small blind 50
*** HOLE CARDS ***
Al: calls 100
Bo: folds
Uncalled bet (50) returned to Al
*** FLOP *** [Kh 7c 2d]
*** TURN *** [Kh 7c 2d] [9s]
*** RIVER *** [Kh 7c 2d 9s] [3h]
*** SHOW DOWN ***
Al: shows [Qs Qd] (a pair of Queens)
Al collected 112 from side pot
Cy: shows [As Ad] (a pair of Aces)
Cy collected 12 from main pot
*** SUMMARY ***
Total pot 124 Main pot 12. Side pot 112. | Rake 0
"""
    assert result(text) == ({"Al": 52, "Bo": -60, "Cy": 8}, [])
    assert wh.replay(text)[0].options["limit"] == "fixed"


def test_stud_turns_a_common_card_when_the_deck_is_out():
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    names = [f"P{seat}" for seat in range(8)]
    lines = ["PokerStars Hand #1:  7 Card Stud Limit ($2/$4 USD) - 2025/03/07 20:00:00 ET"]
    lines += [f"Seat {seat + 1}: {name} (${2 + seat // 7} in chips)" for seat, name in enumerate(names)]
    for up, street in enumerate(("3rd", "4th", "5th", "6th")):
        lines += [f"*** {street} STREET ***"]
        lines += [f"Dealt to {name} [{deck[8 * up + seat]}]" for seat, name in enumerate(names)]
        lines += ["P0: bets $2", *(f"{name}: calls $2" for name in names[1:])] * (up == 0)
    lines += ["*** RIVER *** [As]", "P7: shows [Ac Ad 3s 5s 7s 9s]", "P7 collected $16 from pot"]
    [hand] = wh.replay("\n".join([*lines, "*** SUMMARY ***", "Total pot $16 | Rake $0", ""]))
    assert (hand.board, hand.winners, hand.findings) == (("As",), ("P7",), ())


def test_odd_cents_go_as_the_site_says():
    tie = changed("Kc Qc", "Kc Ac", "Rake $1", "Rake $0.99").partition("Board")[0]
    for al, cy, codes in [("14.75", "14.76", []), ("14.76", "14.75", []), ("16.51", "13", ["wrong-amount"])]:
        paid = f"Al collected ${al} from pot\nCy collected ${cy} from pot"
        [hand] = wh.replay(changed("Al collected $29.50 from pot", paid, text=tie))
        assert [finding.code for finding in hand.findings] == codes
        assert hand.players[-1].won == Decimal("15.25" if codes else al)


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        (changed("Hold'em", "Pinochle"), "unread-line"),
        (changed("Seat 2: Bo", "Seat 2: Al"), "unread-line"),
        (HAND.partition("*** HOLE")[0] + "Hand cancelled\n*** SUMMARY ***\n", "inferred"),
        ("Full Tilt Poker Game #1: Table Friday - $1/$2 - Limit Razz\nSeat 1: Al ($20)\n", "unread-line"),
    ],
    ids=["game", "seats", "cancelled", "another site"],
)
def test_one_bad_hand_costs_only_that_hand(bad, code):
    first, lost, last = wh.replay(f"{HAND}\n{bad}\n{HAND}")
    assert (first.findings, last.findings, last.winners) == ((), (), ("Al",))
    assert ([finding.code for finding in lost.findings], lost.players) == ([code], ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_last_hand_that_is_cut_off_anywhere_pays_rightly_or_not_at_all(encoding):
    data = f"{HAND}\n{HAND}".encode(encoding)
    for end in range(len(data) // 2 + 9, len(data), 7):
        first, *rest = wh.replay(data[:end])
        assert first.findings == ()
        for hand in (hand for hand in rest if hand.players):
            assert {finding.severity for finding in hand.findings} <= {"note"}, data[:end].decode(
                encoding, "replace"
            )
            assert hand.winners in ((), ("Al",))
            assert hand.findings or hand.rake == 1


def test_a_game_or_options_are_refused():
    assert wh.replay(HAND, game="holdem")
    for flags in ({"game": "omaha"}, {"options": {"wild": "2"}}):
        with pytest.raises(wh.NotationError, match="states its own game"):
            wh.replay(HAND, **flags)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_stream_reads_as_the_whole_text_does(encoding):
    text = f"{HAND}\n".replace("Cy", "Zoë").replace("$", "€") * 150
    hands = list(wh.replay_each(io.BytesIO(text.replace("\n", "\r\n").encode(encoding))))
    assert hands == wh.replay(text)
    assert (len(hands), hands[-1].line) == (150, 149 * 33 + 1)


def test_memory_does_not_grow_with_a_stream():
    def peak(hands):
        source = io.BytesIO(f'{HAND}Al said, "{"nice hand " * 500}"\n\n'.encode() * hands)
        tracemalloc.start()
        try:
            assert sum(1 for _ in wh.replay_each(source)) == hands
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    wh.replay(HAND)
    assert peak(200) < 1.5 * peak(40)


def test_odds_and_the_page_read_a_site_file(cli):
    assert "Cy" in cli("odds", "--from", "-", "--street", 2, stdin=HAND).stdout
    page = cli("replay", "-", "--odds", "--html", "-", stdin="\n".join((NIGHT, STUD, DRAW, TWICE)))
    assert (page.exit_code, page.stdout.count('class="panel chart"')) == (0, 5)


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")
def test_a_long_file_shows_a_progress_bar_on_a_terminal_only(tmp_path):
    import pty

    path = tmp_path / "long.txt"
    path.write_text((HAND + f'Al said, "{"nice hand " * 1000}"\n') * 110, encoding="utf-8")
    command, (ours, theirs) = [sys.executable, "-m", "wildhand_cli", "check", path], pty.openpty()
    subprocess.run(command, stderr=theirs, check=True)
    os.close(theirs)
    with os.fdopen(ours, "rb") as terminal:
        assert b"100%" in terminal.read1()
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""


def test_a_hand_that_is_cut_off_before_a_show_has_no_winner():
    [hand] = wh.replay(HAND.partition("Cy: shows")[0])
    assert (hand.outcome, hand.winners, hand.carried) == ("unfinished", (), hand.pot)
    assert not wh.ledger([hand]).complete


def test_a_hand_that_is_cut_off_between_two_payouts_has_no_error():
    text = TWICE[: TWICE.rindex("\n", 0, TWICE.rindex(" collected $")) + 1]
    assert result(text) == ({"Al": 0, "Bo": 0}, ["missing-betting"])
    part = changed("29.50 from pot", "20 from side pot").partition("*** SUMMARY")[0]
    assert result(part) == (USUAL | {"Al": 15.5}, ["missing-betting"])


def test_a_write_up_among_the_hands_is_not_lost_in_silence():
    write_up = "Hold'em\nAl: (As Ks)\nBo: (2c 2d)\nAl bets 2\nBo folds\n"
    for text in (f"{HAND}\n{write_up}", f"{write_up}\n{HAND}"):
        assert [f.code for hand in wh.replay(text) for f in hand.findings] == ["unread-line"]


def test_the_ante_is_not_that_of_a_player_who_is_short_of_it():
    antes = "Al: posts the ante $1\nBo: posts the ante $0.25\nCy: posts the ante $1\n"
    text = changed("Bo ($100", "Bo ($0.25", "Bo: posts small blind $0.50\n", antes)
    assert wh.replay(text)[0].options["ante"] == "1.00"


def test_a_ledger_warns_of_chips_added_to_money_and_of_a_hand_that_comes_twice(cli):
    tournament = changed("{The Garage}", "Tournament #7, Freeroll", "[3h]", "[4h]", "3h]", "4h]")
    assert "chips" in cli("ledger", "-", stdin=f"{HAND}\n{tournament}").stdout
    assert not wh.ledger(wh.replay(tournament)).mixes_chips
    assert "also at <stdin>:1" in cli("ledger", "-", stdin=f"{HAND}\n{HAND}").stderr
    assert cli("ledger", "-", stdin=NIGHT).stderr == ""


def test_convert_leaves_out_what_the_notation_would_pay_differently(cli):
    done = cli("convert", "-", "--to", "notation", stdin=TWICE)
    assert (done.exit_code, done.stdout, "board 2" in done.stderr) == (2, "", True)


def test_a_cash_out_that_costs_the_house_is_no_rake(cli):
    text = changed("Al collected", "Cy cashed out the hand for $4\nAl collected")
    assert "the house adds 3.00" in cli("replay", "-", "--summary", stdin=text).stdout


def test_a_log_is_found_in_its_folder_and_never_overwritten_by_a_page(cli, tmp_path):
    (log := tmp_path / "night.log").write_text(NIGHT, encoding="utf-8")
    (tmp_path / "build.log").write_text("all is well", encoding="utf-8")
    done = cli("ledger", tmp_path)
    assert (done.exit_code, "+13.50" in done.stdout) == (0, True)
    assert cli("replay", "-", "--html", log, stdin=HAND).exit_code == 2
    assert log.read_text(encoding="utf-8") == NIGHT


def test_six_card_omaha_hi_lo_has_a_low_of_eight_or_better():
    text = changed("Hold'em No", "6 Card Omaha Hi/Lo No", "As Kd", "As Kd Ks Qh Jh Jd")
    nine_low = changed("Kc Qc", "Kc Qc Qd Qs 9c 4c", text=text)
    assert result(nine_low) == (USUAL, [])
    assert result(nine_low.replace("9c 4c", "8c 4c")) == (
        {"Al": 0.25, "Bo": -0.5, "Cy": 0.25},
        ["wrong-winner"],
    )
