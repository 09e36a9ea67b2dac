"""The course of the night: whose call it is, each deal, and the record."""

from collections.abc import Callable, Sequence
from itertools import count, islice
from random import Random

import wildhand as wh
from wildhand_cli.output import ask, say, styled
from wildhand_cli.playing import keys, screen
from wildhand_cli.results import INDENT, sentence
from wildhand_cli.wording import agreeing

_GIVING_UP = ("check", "fold", "out")
_MOST_DEALS_IN_A_GAME = 1000  # Some house rules never let a game end.


class Night:
    """The first of the names is the person, and the others are bots."""

    def __init__(
        self,
        games: Sequence[wh.Game],
        names: Sequence[str],
        seed: int | None,
        keep: Callable[[wh.PlayedHand], None],
    ) -> None:
        self.hands: list[wh.PlayedHand] = []
        self._games, self._names, self._you, self._keep = games, names, names[0], keep
        self._seed, self._rng, self._bot = seed, Random(seed), wh.Bot(seed=seed)
        self._explained: set[wh.Game] = set()
        self._has_left = False

    def play(self, hands: int | None, stacks: str | None) -> None:
        """Until so many games are over, the person leaves, or they or all the others have no money."""
        last: wh.Table | None = None
        try:
            for number in islice(count(1), hands):
                names = last.next_hand().players if last else self._names
                if self._you not in names:
                    say(f"{agreeing([self._you], 'has|have no money left')}.")
                    return
                if not (game := self._call(names[-1])):
                    return
                table = (
                    last.next_hand(game) if last else wh.Table(game, names, seed=self._seed, stacks=stacks)
                )
                last = self._play_game(table, number)
                if self._has_left:
                    return
        except wh.PositionError as too_few_have_money:
            say(sentence(str(too_few_have_money)))
        except (EOFError, KeyboardInterrupt):
            say()

    def _call(self, dealer: str) -> wh.Game | None:
        """The next game, or None if the person has had enough."""
        if dealer != self._you or len(self._games) == 1:
            if self.hands and ask("Enter for the next hand, or [q]uit > ").lower() in ("q", "quit"):
                return None
            return self._rng.choice(self._games)
        offer = ", ".join(f"[{number}] {game.title}" for number, game in enumerate(self._games, 1))
        while (line := ask(f"Your deal. Call {offer}, or [q]uit > ").lower()) not in ("q", "quit"):
            for number, game in enumerate(self._games, 1):
                if line in ("", str(number), game.name, game.title.lower(), *game.aliases):
                    return game
        return None

    def _play_game(self, table: wh.Table, number: int) -> wh.Table:
        """Plays on through restarts and burns, and returns the last deal."""
        if table.game not in self._explained:
            say()
            screen.say_rules(table.game)
            if not self._explained:
                say("Type a move's letter, or hint (?), undo, rules or quit. A * marks a wild card.")
            self._explained.add(table.game)
        screen.say_deal(table, number)
        for _ in range(_MOST_DEALS_IN_A_GAME):
            self._play_deal(table)
            following = None if self._has_left else table.next_deal()
            if following is None:
                break
            table = following
            screen.say_deal(table, None)
        return table

    def _play_deal(self, table: wh.Table) -> None:
        """If the person leaves, they put in no more, and the deal is finished so that it can be recorded."""
        shown, viewer = screen.Screen(table.game), self._you if self._you in table.players else None
        while pending := table.pending:
            try:
                shown.follow(table.view(viewer))
                if pending.player != self._you:
                    table.apply(self._bot.choose(table.view(pending.player)))
                elif self._has_left:
                    meek = (action for action in pending.actions if action.kind in _GIVING_UP)
                    table.apply(next(meek, pending.actions[0]))
                else:
                    self._take_turn(table, shown)
            except (EOFError, KeyboardInterrupt):
                say("\n" + INDENT + agreeing([self._you], "leaves|leave the table") + ".")
                self._has_left = True
        assert table.result
        self._keep(table.result)
        self.hands.append(table.result)
        shown.follow(table.view(viewer))
        shown.show_result(table.view(viewer))
        screen.say_standings(wh.ledger(self.hands))

    def _take_turn(self, table: wh.Table, shown: screen.Screen) -> None:
        hinted = ""
        while True:
            view = table.view(self._you)
            shown.show_table(view)
            line = ask(f"{INDENT}{keys.prompt(view)} > ")
            command = keys.command(line, view)
            if command == "quit":
                raise EOFError
            if command == "rules":
                screen.say_rules(table.game)
            elif command == "hint":
                advice = wh.advise(view, seed=self._seed)
                screen.say_hint(advice)
                hinted = advice.choices[0].action
            elif command == "undo":
                hinted = ""
                self._undo(table, shown)
            else:
                try:
                    table.apply(keys.action(line or hinted, view))
                    return
                except wh.WildhandError as error:
                    say(INDENT + styled(sentence(str(error)), "yellow"))

    def _undo(self, table: wh.Table, shown: screen.Screen) -> None:
        if all(player != self._you for player, _ in table.history):
            say(f"{INDENT}There is no move of yours to take back in this deal.")
            return
        player, action = table.undo()
        while player != self._you:
            player, action = table.undo()
        say(f"{INDENT}Taken back: {screen.action_words(str(action))}.")
        shown.rewind(table.view(self._you))
