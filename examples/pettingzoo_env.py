"""Any wildhand game as a PettingZoo environment. An episode is one deal, and its reward a player's net."""

from collections import Counter
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

import wildhand as wh

CARDS = [*(rank + suit for rank in "23456789TJQKA" for suit in "cdhs"), "Joker", "x"]
WORDS = "check call fold bring-in pay up down hit pass in out clubs diamonds hearts spades".split()  # noqa: SIM905
# Cards are chosen one at a time, until "done". Declarations go by their place in the game's list.
ACTIONS = [*WORDS, "bet least", "bet most", *(f"declare {n}" for n in range(9)), *CARDS, "done"]
ASKS = "bet fee face draw discard give reveal hit in-or-out trump trick declare".split()  # noqa: SIM905


class PokerEnv(AECEnv):
    metadata = {"name": "wildhand_v0", "render_modes": [], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, game: Any = "holdem", players: int = 2, stacks: int = 100) -> None:
        super().__init__()
        self.game, self.stacks, self.rng = wh.get_game(game), stacks, Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.reset()
        size = len(self.observe(self.agent_selection)["observation"])
        observation = {
            "observation": spaces.Box(0, players + len(CARDS), (size,), np.float32),
            "action_mask": spaces.Box(0, 1, (len(ACTIONS),), np.int8),
        }
        self.observation_spaces = {agent: spaces.Dict(observation) for agent in self.agents}
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.agents}

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self.rng.seed(seed)
        self.agents, self.chosen = self.possible_agents[:], []
        deals = (
            wh.Table(self.game, self.agents, seed=self.rng.getrandbits(128), stacks=self.stacks)
            for _ in range(1000)
        )
        # A deal may be called off before anyone has acted.
        self.table = next((table for table in deals if table.pending), None)
        if self.table is None:
            raise ValueError(f"nobody has a choice to make in {self.game.title}")
        self.agent_selection = self.table.pending.player
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        """Made from the agent's view alone, with the seats starting from their own. Money is in stacks."""
        view, seat = self.table.view(agent), self.table.players.index(agent)
        pending, wild = view.pending, [card for card in CARDS if card in view.wild or card[0] in view.wild]
        declared = {event.player: event.detail for event in view.events if event.kind == "declare"}
        seen = [card for event in view.events for card in event.cards if card != "x"]
        parts = [counts(cards) for cards in (view.board, wild, set(seen), self.chosen if pending else ())]
        for held in view.players[seat:] + view.players[:seat]:
            up = [card for card, face in zip(held.cards, held.faces, strict=True) if face == "up"]
            facts = [held.folded, view.stacks[held.name] / self.stacks]
            facts += [declared.get(held.name) == word for word in ("high", "low", "both")]
            parts += [counts(held.cards), counts(up), facts]
        parts.append([view.pot / self.stacks, pending.to_pay / self.stacks if pending else 0])
        parts.append([bool(pending) and pending.kind == ask for ask in ASKS])
        parts.append([view.trump == suit for suit in WORDS[-4:]])
        legal = self.legal(pending) if pending else {}
        return {
            "observation": np.array([float(value) for part in parts for value in part], np.float32),
            "action_mask": np.array([name in legal for name in ACTIONS], np.int8),
        }

    def legal(self, pending: wh.Pending) -> dict[str, wh.Action | None]:
        """Each name's action, or None for a card that can be added to those chosen."""
        legal: dict[str, wh.Action | None] = {}
        for place, action in enumerate(pending.actions):
            if pending.kind == "declare":
                legal[f"declare {place}"] = action
            elif action.amount is not None:
                legal["bet most" if "bet least" in legal else "bet least"] = action
            elif action.kind in WORDS:
                legal[action.kind] = action
            elif Counter(self.chosen) <= Counter(action.cards):
                rest = Counter(action.cards) - Counter(self.chosen)
                legal |= dict.fromkeys(rest) if rest else {"done": action}
        return legal

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        name, legal = ACTIONS[action], self.legal(self.table.pending)
        if name not in legal:
            raise wh.IllegalActionError(f"{agent} may not choose {name}: see the action mask")
        if legal[name] is None:
            self.chosen.append(name)
            return
        self.table.apply(legal[name], player=agent)
        self.chosen = []
        if self.table.pending:
            self.agent_selection = self.table.pending.player
        else:
            self.rewards = {player.name: float(player.net) for player in self.table.result.players}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()


def counts(cards: Any) -> list[int]:
    held = Counter(cards)
    return [held[card] for card in CARDS]
