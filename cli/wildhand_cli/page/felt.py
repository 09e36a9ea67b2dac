"""The table at one step: the pot, the board, the tricks, and a row for each seat."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import wildhand as wh
from wildhand_cli import narration
from wildhand_cli.page.board import board
from wildhand_cli.page.cards import best_five, card, pile
from wildhand_cli.page.markup import Child, Html, classes, tag
from wildhand_cli.page.text import money, typeset
from wildhand_cli.wording import counted

_NEW_CARDS = ("deal", "extra-card", "turn", "draw", "play", "board", "reveal")
_LOST_CARDS = {"discard": "threw", "killed": "lost", "give": "passed"}


class Felt(NamedTuple):
    """The table as a street left it. `faulty` are the cards that the step's findings are about."""

    hand: wh.PlayedHand
    at: int
    faulty: Collection[str | None]

    @property
    def street(self) -> wh.Street:
        return self.hand.streets[self.at]

    @property
    def events_so_far(self) -> list[wh.Event]:
        return [event for street in self.hand.streets[: self.at + 1] for event in street.events]

    def in_play(self) -> Html:
        players = narration.still_in(self.hand, self.at)
        out = [player.name for player in self.street.players if player not in players]
        return self._drawn(self._board(self._new_cards(None)), [*map(self._seat, players)], out)

    def at_the_end(self) -> Html:
        pairs = zip(self.hand.players, self.street.players, strict=True)
        seats = [self._final_seat(player, holding) for player, holding in pairs if not player.folded]
        out = [player.name for player in self.hand.players if player.folded]
        return self._drawn(self._board([], {*self._winning_places()}), seats, out)

    def _drawn(self, common: Child, seats: Child, out: Sequence[str]) -> Html:
        facts = {
            "Pot": narration.pot_words(self.hand, self.street),
            "Wild": narration.what_is_wild(self.hand, self.street),
            "Trump": next((event.detail for event in self.events_so_far if event.kind == "trump"), None),
        }
        pills = [tag(f"p.{k.lower()}-is", tag("em", k), " ", typeset(v)) for k, v in facts.items() if v]
        return tag(
            "div.felt",
            tag("div.middle", pills),
            common,
            tag("ol.tricks", tricks) if (tricks := [*self._tricks()]) else None,
            tag("ul.seats", seats),
            tag("p.out", f"Out: {', '.join(out)}") if out else None,
        )

    def _board(self, new: Sequence[str], winning: Collection[int] = ()) -> Html | None:
        street, game = self.street, self.hand.rules
        cards = [
            card(text, wild=is_wild, new=text in new, faulty=text in self.faulty, plays=at in winning)
            for at, (text, is_wild) in enumerate(zip(street.board, street.board_is_wild, strict=True))
        ]
        cards += [card("x")] * (len(game.board) - len(cards))
        return board(game, cards) if cards else None

    def _winning_places(self) -> Iterator[int]:
        """For each winning hand, the board's cards in it or, where there are lines, its line."""
        lines, players = self.hand.rules.lines, {player.name: player for player in self.hand.players}
        for award in self.hand.awards:
            for name in award.payouts:
                if five := players[name].hands.get(award.share):
                    common = Counter(five.cards) - Counter(players[name].cards)
                    used = [at for at, text in enumerate(self.street.board) if text in common]
                    yield from next((line for line in lines if used and set(used) <= set(line)), used)

    def _tricks(self) -> Iterator[Html]:
        plays: list[wh.Event] = []
        for event in self.events_so_far:
            if event.kind == "play":
                plays.append(event)
            elif event.kind == "trick":
                cards = [
                    tag(
                        "span.played",
                        card(p.cards[0], plays=p.player == event.player),
                        tag("small", p.player),
                    )
                    for p in plays
                ]
                yield tag("li", tag("span.cards", cards), tag("p", "Trick to ", tag("bdi", event.player)))
                plays = []

    def _seat(self, player: wh.Holding) -> Html:
        own = [event for event in self.street.events if event.player == player.name]
        put_in = sum(-e.amount if e.kind == "uncalled" else e.amount for e in own if e.amount)
        states = [e.detail for e in own if e.kind == "declare" or e.detail in ("all in", "frozen")]
        return tag(
            classes("li.seat", folded=player.folded),
            self._name_plate(player.name, narration.worth(player)),
            self._held(player, self._new_cards(player.name), [*map(_lost, own)]),
            tag(
                "div.stake",
                [tag("span.state", state) for state in [*states, *["out"] * player.folded]],
                tag("span.chip", money(put_in), title="Put in on this street") if put_in else None,
            ),
        )

    def _final_seat(self, player: wh.PlayerResult, holding: wh.Holding) -> Html:
        holds = [_holds(player, share) for share in player.holds] if narration.shows_hands(self.hand) else []
        legs = self.hand.legs.get(player.name)
        notes = [player.declared and f"declared {player.declared}", legs and counted(legs, "leg")]
        return tag(
            classes("li.seat", winner=player.name in self.hand.winners),
            self._name_plate(player.name, *(note or None for note in notes)),
            self._held(holding),
            tag("div.stake", tag("span.won", "won ", money(player.won)) if player.won else None),
            tag("div.holds", holds) if holds else None,
        )

    def _name_plate(self, name: str, *under: str | None) -> Html:
        button = tag("abbr.button", "D", title="Dealer") if name == self.hand.dealer else None
        if tricks := sum(event.kind == "trick" and event.player == name for event in self.events_so_far):
            under = (*under, counted(tricks, "trick"))
        notes = [tag("span", note) for note in under if note]
        return tag("div.who", tag("strong", tag("bdi", name), button), notes)

    def _held(self, player: wh.Holding, new: Sequence[str] = (), beside: Child = None) -> Html:
        fresh, drawn = Counter(new), []
        # From the last card back, so that of two unknown cards it is the later that is new.
        for text, face, is_wild in reversed([*zip(player.cards, player.faces, player.is_wild, strict=True)]):
            if face != "unseen":
                is_faulty = text in self.faulty
                drawn.append(
                    card(text, wild=is_wild, down=face == "down", new=fresh[text] > 0, faulty=is_faulty)
                )
                fresh[text] -= 1
        unseen = player.faces.count("unseen")
        return tag("div.cards", reversed(drawn), pile(unseen) if unseen else None, beside)

    def _new_cards(self, player: str | None) -> list[str]:
        own = [e for e in self.street.events if e.kind in _NEW_CARDS and e.player == player]
        passed = [e for e in self.street.events if e.kind == "give" and e.detail == player]
        return [text for event in (*own, *passed) for text in event.cards]


def _lost(event: wh.Event) -> Html | None:
    """Cards that left a hand, small, beside it."""
    if not (event.kind in _LOST_CARDS and event.cards):
        return None
    caption = [_LOST_CARDS[event.kind], [" to ", tag("bdi", event.detail)] if event.kind == "give" else None]
    return tag("span.gone", tag("span.cards", map(card, event.cards)), tag("small", caption))


def _holds(player: wh.PlayerResult, share: str) -> Html:
    five = player.hands.get(share)
    label = [tag("em", share), " "] if len(player.holds) > 1 else None
    return tag("div", tag("p", label, typeset(player.holds[share])), best_five(five) if five else None)
