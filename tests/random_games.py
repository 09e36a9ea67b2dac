"""Random games that nobody wrote, made from every phrase of the game-file language."""

import json

import wildhand as wh

RANKINGS = {
    "high": ["pair of jacks or better", "two pair or better", "trips or better"],
    "low": ["8 or better", "9 or better"],
    "deuce-to-seven": ["9 or better"],
    "ace-to-six": ["10 or better"],
    "badugi": ["jack or better"],
    "badugi-ace-high": [],
    "short-deck": ["pair of kings or better"],
    "three-card": ["pair of 5s or better"],
    "soko": [],
    "manila": ["two pair or better"],
}
DECKS = ["2-A"] * 8 + ["6-A", "7-A", "9-A"]
WILDS = [
    "deuces", "3,9", "one-eyed jacks", "suicide king", "aces", "lowest card", "lowest down card", "the bug",
    "kings and lowest other card", "kings and lowest other down card, for whoever holds one",
    "lowest down card, aces low",
]  # fmt: skip
UP_WILDS = ["follow Q", "follow the jack, nothing if it is last", "first up card", "second up card"]
EVENTS = [
    "up 4 earns another card", "up 8 earns another card down", "up 3 or 9 costs 0.25", "up 10 costs 1.00",
    "up 7 matches the pot", "up 6 matches the pot, at most 3.00", "up queen of spades calls the hand off",
    "third up king calls the hand off", "no up ace, king, queen or jack calls the hand off",
    "up 5 costs 2 small bets",
]  # fmt: skip
ENDINGS = [
    "one player must win every share",
    "those in share an unwon pot",
    "2 legs win the pot",
    "all ante every deal",
]
BETS = (
    ["bet"] * 3
    + ["bet big"] * 3
    + [
        "bet, big on a pair",
        "bet small, even on a pair",
        "bet, dealer's left opens",
        "bet, pair of 6s or better to open",
    ]
)
OPTIONS = {
    "ante": ["0", "0.25", "2"],
    "ante_by": ["dealer"],
    "limit": ["spread", "pot", "none"],
    "stakes": ["0.25/0.50", "2/4"],
    "max_raises": ["1"],
    "heads_up_cap": ["off"],
    "blinds": ["0.50/1"],
    "straddle": ["on"],
    "button_blind": ["on"],
    "chip": ["0.25"],
    "short": ["plays-free"],
    "opener": ["low-card"],
    "wild": ["5", "Jh"],
    "bug": ["on"],
    "natural_wins": ["on"],
    "split": ["declare", "cards-speak", "high-only"],
    "both_tie": ["loses"],
    "locked": ["call-only", "side-pot"],
    "under": ["always"],
    "over_low": ["plays-high"],
}


def random_game_text(rng, *, core=False):
    """The TOML of a valid game. With `core`, only the core phrases and no options."""
    while True:
        keys = (_tricks if not core and rng.random() < 0.06 else _poker)(rng, core)
        text = "format = 2\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
        if "if twist" in text:
            text += '[own_options.twist]\nmeaning = "a twist"\nchoices = ["on", "off"]\n'
        if _is_valid(text):
            return text if core else _with_options(rng, text)


def _is_valid(text):
    try:
        wh.define_game(text)
    except wh.GameError as error:
        # A game may be unplayable by chance, but no phrase here is faulty.
        assert "did you mean" not in str(error), error
        return False
    return True


def _with_options(rng, text):
    text += "[options]\n"
    for name, values in OPTIONS.items():
        if rng.random() < 0.15 and name in wh.define_game(text).options:
            longer = f'{text}{name} = "{rng.choice(values)}"\n'
            text = longer if _is_valid(longer) else text
    return text


def _tricks(rng, core):
    cards = rng.randint(1, 5)
    middle = ["dealer names trump", "turn a card for trump", "in or out", "bet", "draw 2", "pass 1 left"]
    steps = [f"deal {cards} down", *rng.sample(middle, rng.randint(0, 4))]
    keys = {"deck": rng.choice(DECKS), "steps": [*steps, f"play {rng.randint(1, cards)} tricks"]}
    return keys | ({"events": ["losers match the pot"]} if "in or out" in steps else {})


def _poker(rng, core):
    steps = [_deal(rng, core)]
    for _ in range(rng.randint(0, 6)):
        steps += [rng.choice(BETS[:6] if core else BETS)] * (rng.random() < 0.6) + _step(rng, core)
    steps += ["declare"] * (rng.random() < 0.2) + ["bet big"] * (rng.random() < 0.7)
    if not core and rng.random() < 0.08:
        steps = [step for step in steps if "board" not in step]
        steps.insert(rng.randint(1, len(steps)), f"board {rng.randint(1, 3)} to beat")
    told = " ".join(map(str, steps))
    if "up or down" in told:
        steps.append(f"end with {rng.randint(1, 2)} down")
    board = sum(int(step.split()[1]) for step in steps if str(step).startswith("board"))
    shows = any(word in told for word in (" up", "reveal", "turn", "hit"))
    keys = {
        "name": "Random",
        "deck": rng.choice(DECKS),
        "jokers": rng.choice([0] * 5 + [1, 2]),
        "steps": steps,
    }
    if board > 1 and not core:
        places = [str(place) for place in range(1, board + 1)]
        keys["lines"] = [", ".join(rng.sample(places, min(3, board - 1))) for _ in range(rng.randint(1, 3))]
    wilds = WILDS[: 7 if core else None] + UP_WILDS[: 1 if core else None] * (2 * shows)
    if board:
        reach = "" if core else rng.choice(["", ", alone", ", and its rank in hands"])
        wilds += ["lowest board card", f"board card {rng.randint(1, board)}{reach}"] * 2
    keys["wild"] = rng.sample(wilds, rng.choice([0, 0, 1, 1, 2, 3]))
    keys["pot"] = [
        _share(rng, core, board, "lines" in keys) for _ in range(rng.choice([1, 1, 2, 2, 2, 3, 4]))
    ]
    if not core:
        keys["events"] = rng.sample(EVENTS, rng.choice([0, 0, 1, 2])) * shows
        keys["events"] += rng.sample(ENDINGS, rng.choice([0, 0, 0, 1, 2]))
        if "in or out" in told and rng.random() < 0.7:
            keys["events"].append(rng.choice(["losers match the pot", "losers match the pot, at most 2.00"]))
    return keys


def _deal(rng, core):
    if not core and rng.random() < 0.05:
        return f"share out {rng.randint(12, 30)} unseen"
    faces = ["down"] * 5 + ["up"] * 3 + ["unseen"] + ["up or down", "outward"] * (not core)
    return "deal " + ", ".join(f"{rng.randint(1, 3)} {rng.choice(faces)}" for _ in range(rng.randint(1, 2)))


def _step(rng, core):
    few = rng.choice([1, 1, 2, 3])
    steps = [
        [_deal(rng, core)],
        [f"deal 1 {rng.choice(['up', 'down'])}"],
        [f"board {few}"],
        [f"board {few}"],
        [f"draw {few}"],
        [f"discard {few}"],
        [f"pass {few} {rng.choice(['left', 'right'])}"],
        [f"reveal {few}"],
    ]
    if core or rng.random() < 0.7:
        return ["declare"] if rng.random() < 0.03 else rng.choice(steps)
    big = rng.choice(["", " big", ", big from round 2"])
    return rng.choice(
        [
            [f"draw {few}, or {few + 1} beside an ace"],
            ["draw 2, 1, 0 by round"],
            [f"discard {few} down"],
            [f"board 1 called {rng.choice(['center', 'top', 'corner'])}"],
            [f"deal {few} unseen", f"turn 1 each and bet{big}"],
            [f"deal {few} unseen", f"turn until best and bet{big}"],
            [f"hit until {few} passes{rng.choice(['', ' in a row'])} and bet{big}"],
            [rng.choice(["in or out", "in or out, after the first round"])],
            [["2 times", "deal 1 up", "bet"]],
            [f"replace {few}{rng.choice(['', ' for a big bet', ' for 0.25 each'])}"],
            [f"draw {few} for a small bet each"],
            [f"fix the order of {few}", "reveal 1"],
            [f"hit until all pass and bet{big}"],
            ["board 1", "discard the rank of board card 1"],
            ["board 1", "whoever shows the rank of board card 1 folds"],
            ["Last Chance: draw 1"],
            [f"if twist is {rng.choice(['on', 'off'])}: deal 1 down"],
        ]
    )


def _share(rng, core, board, has_lines):
    if rng.random() < 0.15:
        card = "spade down" if core else rng.choice(["spade down", "spade down", "heart"])
        ace = ", aces low" * (not core and rng.random() < 0.3)
        return rng.choice([f"highest {card}", f"lowest {card}{ace}"])
    if not core and rng.random() < 0.08:
        return f"closest to {rng.choice([7, 21, 27.5])}{rng.choice(['', ', not over'])}"
    ranking = rng.choice(["high"] * 6 + ["low"] * 3 + list(RANKINGS))
    uses = [""] * 3 + [", using own cards"]
    if board:
        uses += [f", using {rng.randint(1, 2)} own and {rng.randint(1, min(board, 3))} board"] * 2
        uses += [", using at most 2 own"] * (not core)
    uses += [", using one line", ", using 2 own and 1 board from line 1"] * has_lines
    least = f", {rng.choice(RANKINGS[ranking])}" if RANKINGS[ranking] and rng.random() < 0.3 else ""
    return ranking + rng.choice(uses) + least
