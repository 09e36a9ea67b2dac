"""Random short-stacked hands played by pokerkit, as PHH with pokerkit's own finishing stacks."""

import random
import warnings
from decimal import Decimal

from pokerkit import Automation, BettingStructure, HandHistory, Mode

VARIANTS = ("F7S", "F7S/8", "FR", "FT", "NT", "PO", "FO/8", "NS", "N2L1D", "F2L3D", "FB")
BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.HOLE_CARDS_SHOWING_OR_MUCKING}


def random_history(variant, seed):
    """A finished hand, or None where pokerkit itself pays out wrongly."""
    rng = random.Random(f"{variant} {seed}")
    random.seed(seed)  # pokerkit shuffles with the module's generator.
    unit = rng.choice([1, 1, 1, Decimal("0.25")])
    game, stacks = random_game(variant, rng, unit)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        state = game(stacks, len(stacks))
        play(state, rng, unit)
        history = HandHistory.from_game_state(game, state, rng.random() < 0.8, finishing_stacks=state.stacks)
    history.ante_trimming_status = state.ante_trimming_status
    if rng.random() < 0.3:
        hide_hole_cards(history)
    return None if pays_a_low_that_nobody_holds(state) else history


def random_game(variant, rng, unit):
    is_stud = variant in VARIANTS[:3]
    players = rng.choice([2, 2, 3, 4, 5, 6, 8 if is_stud else 9 if variant in VARIANTS[:8] else 6])
    trims = rng.random() < 0.5
    antes = [rng.choice([0, 1, 3]) * unit] * players
    if not trims and not is_stud and rng.random() < 0.3:
        antes = [0, 4 * unit] + [0] * (players - 2)
    blinds = [rng.choice([2, 2, 2, 4, 0]) * unit, 4 * unit] + [0] * (players - 2)
    if players > 2 and rng.random() < 0.3:
        blinds[rng.choice([2, -1])] = 8 * unit
    if variant == "NS" and rng.random() < 0.7:
        blinds = [0] * (players - 1) + [4 * unit]
    forced = 2 * unit if is_stud else blinds
    bets = (4 * unit, 8 * unit) if variant.startswith("F") else (4 * unit,)
    automations = tuple(set(Automation) - BY_HAND)
    game = HandHistory.game_types[variant](automations, trims, antes, forced, *bets, mode=Mode.CASH_GAME)
    if variant.startswith("F"):
        game.betting_structure = BettingStructure.FIXED_LIMIT  # Its own Omaha hi-lo takes pot-sized bets.
    most = rng.choice([8, 25, 60, 200])
    return game, [rng.randint(1, most) * unit for _ in range(players)]


def play(state, rng, unit):
    folding = rng.choice([0, 0.1, 0.3])
    # Dealing from a few ranks makes ties, and so odd chips.
    ranks = rng.choice(["", "", "A2345K", "TJQKA"])
    while state.status:
        if state.can_deal_hole() or state.can_deal_board():
            liked = [card for card in state.deck_cards if card.rank in ranks]
            (state.deal_hole if state.can_deal_hole() else state.deal_board)(liked[:1] or 1)
        elif (drawer := state.stand_patter_or_discarder_index) is not None:
            state.stand_pat_or_discard([card for card in state.hole_cards[drawer] if rng.random() < 0.5])
        elif state.actor_index is not None:
            act(state, rng, unit, folding)
        else:
            state.show_or_muck_hole_cards(True if rng.random() < 0.5 else None)


def act(state, rng, unit, folding):
    roll, commentary = rng.random(), rng.choice([None] * 9 + ["a # b"])
    if roll < 0.3 and state.can_complete_bet_or_raise_to():
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        amount = rng.choice([least, most, least + rng.randint(0, int((most - least) / unit)) * unit])
        state.complete_bet_or_raise_to(amount, commentary=commentary)
    elif state.can_post_bring_in():
        state.post_bring_in()
    elif roll > 1 - folding and state.checking_or_calling_amount:
        state.fold(commentary=commentary)
    else:
        state.check_or_call(commentary=commentary)


def hide_hole_cards(history):
    """As a spectator sees them: the first two cards are known only when they are shown."""
    hidden = {}
    for index, action in enumerate(history.actions):
        if action.startswith("d dh"):
            _, _, player, cards = action.split()
            count = min(len(cards), 4 - hidden.get(player, 0))
            hidden[player] = hidden.get(player, 0) + count
            history.actions[index] = f"d dh {player} {'?' * count}{cards[count:]}"


def pays_a_low_that_nobody_holds(state):
    """pokerkit halves a side pot whenever anyone at the table has a low, even a player who is not in it."""
    pots = list(state.pots)
    lows = [pots[push.pot_index] for push in state.operations if getattr(push, "hand_type_index", 0) == 1]
    rivals = [pot.player_indices for pot in lows if len(pot.player_indices) > 1]
    return any(all(state.get_up_hand(player, 0, 1) is None for player in players) for players in rivals)
