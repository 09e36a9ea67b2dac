"""Which game a text is of, for what money, and how it is laid out."""

import pytest

import wildhand as wh
from replays import faults, nets, one_hand

FOLDS = "Players: Al, Bo, Cy\nDealer: Cy\nAl folds\nBo folds"
STUD = "Al (x x) 2d\nBo (x x) 9s\nCy (x x) Ks\nAl bets 1\nBo folds\nCy folds"


@pytest.mark.parametrize("game", wh.games(), ids=lambda game: game.name)
def test_a_game_is_known_by_its_title_and_its_own_rules_change_nothing(game):
    hand = one_hand(f"A good night\n\nCy dealt {game.title}. {' '.join(game.summary()[1:3])}\n{FOLDS}")
    assert (hand.game, dict(hand.options)) == (game.name, {"ante": "0.00"})
    assert "unsure-rule" not in [code for _, code in faults(hand)]


GAMES = [
    ("Dr Pepper (7 stud, 10-2-4 wild).", "dr-pepper"),
    ("A stud hand\nIf you haven't met Low Chicago, it's seven-card stud with a spade.", "low-chicago"),
    ("Razz, the stud game in which the lowest hand wins, is grim.", "razz"),
    ("Five card stud\nCy had just watched The Cincinnati Kid.", "five-card-stud"),
    ("We played Cincinnati, which is like hold'em with more cards.", "cincinnati"),
    ("Hold'em with the Irish guy", "holdem"),
    ("Subject: news\nLou -\nCy deals Dime Store, seven stud with 5s and 10s wild.", "dime-store"),
    ("Every hold'em player learns this once.\nIt was pot-limit Omaha.", "omaha"),
    ("5-stud. Nothing wild.", "five-card-stud"),
    ("Omaha 8 or better", "omaha-hi-lo"),
    ("PLO hi-lo", "omaha-hi-lo"),
    ("High-low seven-card stud", "stud-hi-lo"),
    ("6+ hold'em", "short-deck"),
    ("A pineapple hand\nWe play Crazy Pineapple.", "crazy-pineapple"),
    ("It was Big O (five-card Omaha hi-lo, eight or better).", "big-o"),
    ("Badugi is a triple draw lowball game.", "badugi"),
    ("2-7 triple draw lowball", "deuce-to-seven-triple-draw"),
    ("We played Anaconda, which some call Pass the Trash.", "anaconda"),
    ("It was a round of Guts, Spit in the Ocean style.", "guts-spit-in-the-ocean"),
    ("Spit in the Ocean takes guts", "spit-in-the-ocean"),
    ("Iron Cross (Criss Cross), like Cincinnati with a cross.", "iron-cross"),
    ("Black Mariah is Chicago for masochists.", "black-mariah"),
    ("Woolworth, aka Dime Store, has fives and tens wild.", "woolworth"),
    ("Jacks or Better, five-card draw.", "jacks-or-better"),
    ("Baseball\nIt's seven-card stud. My wife prefers Razz.", "baseball"),
    ("Game: Follow the Queen. The rank after a queen is wild.", "follow-the-queen"),
    ("Game: No-limit Texas hold'em, blinds $1/$2, no ante", "holdem"),
    ("Game: Dr Pepper (seven-card stud)", "dr-pepper"),
    ("Game: Omaha, high-low split", "omaha-hi-lo"),
]


@pytest.mark.parametrize(("words", "game"), GAMES)
def test_the_game_that_is_meant(words, game):
    hand = one_hand(f"{words}\n{FOLDS}")
    assert (hand.game, "unsure-rule" in [code for _, code in faults(hand)]) == (game, False)


ANTES = [
    ("Only the dealer antes, and that was Cy, for $3.", "3.00", "dealer"),
    ("Cy, dealing, put up the only ante, $3.", "3.00", "dealer"),
    ("The dealer antes. Cy tossed in his three dollars and dealt.", "3.00", "dealer"),
    ("Cy dealt and put in the dealer's quarter.", "0.25", "dealer"),
    ("PENNY ANTE\nIt starts with twenty-five cents, supplied by the dealer.", "0.25", "dealer"),
    ("Cy's deal, so he fronted the $3 ante for all of us.", "3.00", "dealer"),
    ("Dealer (Cy) antes $3; no other antes.", "3.00", "dealer"),
    ("The ante is $3. Only the dealer pays it.", "3.00", "dealer"),
    ("Cy dealt to Al and Bo and supplied the ante, a quarter.", "0.25", "dealer"),
    ("$3 ante, paid by the dealer.", "3.00", "dealer"),
    ("Ante: $3, dealer only", "3.00", "dealer"),
    ("Ante: 3 (Cy)", "3.00", None),
    ("Dealer: Cy. Everyone antes £0.50.", "0.50", "all"),
    ("Cy's deal / $3 ante all round / $1-$2", "3.00", "all"),
    ("Al, Bo, Cy in for $3 each.", "3.00", "all"),
    ("Al, Bo and Cy ante $3.", "3.00", "all"),
    ("$3 each in the pot ($9).", "3.00", "all"),
    ("ante 3 x3, limit 1/2", "3.00", "all"),
    ("Cy dealt it last week, all three players anteing $3.", "3.00", "all"),
    ("Everybody kicks in a quarter.", "0.25", "all"),
    ("Quarter antes, and the dealer is Cy.", "0.25", "all"),
    ("The dealer picks the game and everybody antes $3.", "3.00", "all"),
    ("The dealer is Cy and we all ante $3.", "3.00", "all"),
    ("Antes are $3 a head, the bring-in half a dollar.", "3.00", "all"),
    ("Stakes: $3 ante each; $1/$2 limit", "3.00", "all"),
    ("We all 3 ante 50c.", "0.50", "all"),
    ("A 5c ante from each of us.", "0.05", "all"),
    ("We bought in for $20 each.", "0.00", None),
    ("Some people ante $5.", "0.00", None),
    ("No ante, $1/$2.", "0.00", None),
]


@pytest.mark.parametrize("game", ["Baseball", "Stud"])
@pytest.mark.parametrize(("words", "ante", "by"), ANTES)
def test_the_ante_and_who_pays_it(game, words, ante, by):
    options = one_hand(f"{game}\n{words}\n{STUD}").options
    usual = wh.get_game(game).options["ante_by"]
    assert (options["ante"], options.get("ante_by", usual)) == (ante, by or usual)


STAKES = [
    ("stud", "Limits 3 and 6.", {"stakes": "3.00/6.00"}),
    ("stud", "Stakes: $1 ante each, $3/$6 fixed limit", {"stakes": "3.00/6.00", "limit": "fixed"}),
    ("stud", "ante $1 bring-in .75 limit 3/6", {"ante": "1.00", "bring_in": "0.75", "stakes": "3.00/6.00"}),
    ("stud", "$1 ante 75c bring-in", {"ante": "1.00", "bring_in": "0.75"}),
    ("stud", "Bets are $3 on the first two rounds and $6 after.", {"stakes": "3.00/6.00"}),
    ("stud", "Three-six limit.", {"stakes": "3.00/6.00"}),
    ("five-card-draw", "$3 bets before the draw and six after.", {"stakes": "3.00/6.00"}),
    ("chicago", "Bets are 10-75c.", {"stakes": "0.10/0.75"}),
    ("chicago", "Bet anything from 5c to 75c.", {"stakes": "0.05/0.75"}),
    ("chicago", "Nickel-to-sixty-cent bets.", {"stakes": "0.05/0.60"}),
    ("holdem", "Blinds of 2 and 4.", {"blinds": "2.00/4.00"}),
    ("holdem", "LIMIT (fixed 2/4, not NL).", {"limit": "fixed", "stakes": "2.00/4.00"}),
    ("holdem", "Fixed limit, $2/$4 with 50 cent and $2 blinds.", {"blinds": "0.50/2.00", "limit": "fixed"}),
    ("holdem", "I have reached my limit.", {"limit": None}),
    ("holdem", "We play it limit, 2/4.", {"limit": "fixed"}),
    ("woolworth", "A Bargain at the Five-and-Ten", {"stakes": None}),
    ("seven-twenty-seven", "Six and a half!", {"stakes": None}),
    ("stud", "Game night, 10/14.", {"stakes": None}),
]


@pytest.mark.parametrize(("game", "words", "options"), STAKES)
def test_the_stakes(game, words, options):
    hand = one_hand(f"Game: {game}\n{words}\n{FOLDS}")
    assert {name: hand.options.get(name) for name in options} == options


def test_the_usual_ante_needs_a_sum_to_bear_it_out():
    text = f"Stud. It is the usual ante.\n{STUD}"
    assert (faults(one_hand(f"{text}\nAl wins $3")), faults(one_hand(text))) == ([], [(1, "unread-line")])


def test_a_stated_pot_shows_who_antes():
    hand = one_hand("Baseball, $1 ante.\nAl 2d\nBo 8s\nCy Ks\nCy bets 1\nAl folds\nBo folds\nCy wins $4")
    assert (hand.options["ante_by"], faults(hand)) == ("all", [])


CHAT = [
    ("Al", "stud, $1 ante each, Cy dealt"),
    ("Di", "go on"),
    ("Al", "I had the 2d up, Bo 9s, Cy Ks"),
    ("Al", "I bet $1, Bo folded and Cy folded"),
]


@pytest.mark.parametrize(
    "form",
    [
        "{}: {}",
        "> {}: {}",
        "**{}:** {}",
        "[{}] {}",
        "<{}> {}",
        "21:42 <{}> {}",
        "[Sat 23:05] {}: {}",
        "[3/14/25, 11:02:33 PM] {}: {}",
        "[11:02 PM, 3/14/2025] {}: {}",
        "10/14, 23:52 - {}: {}",
        "2025-03-14 23:52 {}: {}",
        "{} (9:14 PM): {}",
        "{} [9:14 PM] {}",
        "{}, 9:12 pm: {}",
        "{} 9:12pm: {}",
        "{} (9pm): {}",
        "{}, 10:12\n{}",
        "{} — Today at 9:14 PM\n{}",
        "{}, [14 Mar 2025 at 21:14]\n{}",
        "{}:\n{}",
    ],
)
def test_a_chat(form):
    hand = one_hand("\n".join(form.format(*said) for said in CHAT))
    assert (nets(hand), faults(hand)) == ({"Al": "2.00", "Bo": "-1.00", "Cy": "-1.00"}, [])


UP = "Al 2d, Bo 9s, Cy Ks"
PLAY = "Al bets $1, Bo folds, Cy folds."


@pytest.mark.parametrize(
    "text",
    [
        f"From: Lou <lou@example.com>\nTo: Di\nSubject: cards\nDear Di,\nIt was stud, $1 ante.\n{UP}\n{PLAY}",
        f"| | |\n|--|--|\n| Game | Stud |\n| Ante | $1 each |\n| Dealer | Cy |\n\n{UP}\n{PLAY}",
        f"| Setting | Value |\n|--|--|\n| Game | Stud |\n| Ante | $1 each |\n\n{UP}\n{PLAY}",
        "Stud, $1 ante\n| Seat | Player | Hole | Up |\n|-|-|-|-|\n| 1 | Al | ? ? | 2d |\n| 2 | Bo | ? ? "
        "| 9s |\n"
        f"| 3 | Cy (dealer) | ? ? | Ks |\n\n{PLAY}",
        f"Stud, $1 ante\nPlayer | Up\n--- | ---\nAl | 2d\nBo | 9s\nCy | Ks\n\n{PLAY}",
        f"Stud, $1 ante\nStreet | Al | Bo | Cy\n--- | --- | --- | ---\n3rd | 2d | 9s | Ks\n\n{PLAY}",
        f"Stud, $1 ante\n{UP}\n| Street | Al | Bo | Cy |\n|-|-|-|-|\n| Third | bets $1 | folds | folds |",
        f"Stud, $1 ante\n{UP}\n| # | Player | Action | Pot |\n|-|-|-|-|\n| 1 | Al | bets $1 | $4 |\n"
        "| 2 | Bo | folds | $4 |\n| 3 | Cy | folds | $4 |",
        f"Stud, $1 ante\n{UP}\n| Street | Player | Action | Amount |\n|-|-|-|-|\n| Third | Al | bets | $1 |\n"
        "| | Bo | folds | |\n| | Cy | folds | |",
        f"Stud, $1 ante\n{UP}\n{PLAY}\n\n| Player | Net |\n|-|-|\n| Al | +$2 |\n| Bo | -$1 |\n| Cy | -$1 |",
        f"Stud, $1 ante\n{UP}\n{PLAY}\n\n-- \nDi\nSent from my phone, call me on 555-0100",
    ],
)
def test_mail_and_tables(text):
    hand = one_hand(text)
    assert (nets(hand), faults(hand)) == ({"Al": "2.00", "Bo": "-1.00", "Cy": "-1.00"}, [])


HOLDEM = (
    "1/2 no-limit hold'em. Cy folds the button, Al calls, and Bo checks. "
    "The flop is 3h 5d Ts. Al bets $2 and Bo calls.\n"
    "The turn is the Qc. Al bets $4 and Bo calls. The river is the 9d. Al checks and Bo checks.\n"
)


def test_a_winner_who_is_not_paid_is_reported():
    hand = one_hand(f"{HOLDEM}Some hands are better than others. That was $16 for the better one.")
    assert (hand.outcome, faults(hand)) == ("unknown", [(3, "unread-line")])


def test_prose_that_stops_early_gets_only_notes():
    hand = one_hand(HOLDEM.split("\n")[0] + " The pot is $8. What now?")
    assert (hand.outcome, faults(hand)) == ("unfinished", [])
