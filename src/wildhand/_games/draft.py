"""From clauses to the parts that they stand for, each with the clause to blame for it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from wildhand._core.text import quoted, suggestion
from wildhand._errors import GameError
from wildhand._games.clauses import FileClause
from wildhand._games.phrases import VOCABULARIES, FromLine, Line, Places, Setting, WildPlace, ordinal
from wildhand._games.rankings import is_low
from wildhand._parts.shares import Nearest, Ranked, Scorer, Share, SuitCard
from wildhand._parts.steps import Board, KillRank, NewStreet
from wildhand._parts.triggers import Trigger
from wildhand._parts.wilds import BoardCard

Part = TypeVar("Part")

_LABEL = re.compile(r"[^\W\d_][\w '’-]{0,29}")
_BOTH_WAYS = ("both", "hog", "all")


class Draft:
    """The parts that the clauses make, in order."""

    def __init__(self, clauses: Iterable[FileClause]) -> None:
        self.found = [(part, clause) for clause in clauses for part in _parts(clause)]

    def placed(self, kind: Callable[..., Part]) -> list[tuple[Part, FileClause]]:
        """`kind` is a class, typed loosely so that it may be an abstract one."""
        return [(part, clause) for part, clause in self.found if isinstance(part, kind)]  # type: ignore[arg-type, misc]

    def parts(self, kind: Callable[..., Part]) -> list[Part]:
        return [part for part, _ in self.placed(kind)]

    def setting(self, name: str) -> int:
        return next((part.value for part in reversed(self.parts(Setting)) if part.name == name), 0)

    def clause_of(self, name: str) -> FileClause | None:
        return next((clause for part, clause in reversed(self.placed(Setting)) if part.name == name), None)

    def look_up_places(self) -> None:
        """Turns the names and numbers of board cards into places, wherever a part has one."""
        places = self._places()
        lines = [tuple(sorted(line)) for line in self.lines()]
        for at, (part, clause) in enumerate(self.found):
            if isinstance(part, WildPlace):
                self.found[at] = BoardCard(*_named_place(part.place, places, clause), part.reach), clause
            elif isinstance(part, KillRank):
                self.found[at] = KillRank(*_named_place(part.called, places, clause), part.folds), clause
            elif isinstance(part, Share) and isinstance(choice := self.found[at - 1][0], FromLine):
                used = lines[choice.number - 1 : choice.number] if choice.number else lines
                if not used:
                    raise clause.refusal(
                        'there is no such line; list them, as in lines = ["1, 2, 5", "3, 4, 5"]'
                    )
                self.found[at] = replace(part, uses=replace(part.uses, lines=tuple(used))), clause

    def board(self) -> tuple[str, ...]:
        # A name is met before the number of its place.
        called = {place: name for name, place in reversed(self._places().items())}
        return tuple(called[place] for place in range(len(called)))

    def lines(self) -> tuple[tuple[int, ...], ...]:
        """Each in the order in which it is written."""
        places = self._places()
        return tuple(
            tuple(dict.fromkeys(_place(name, places, clause) for name in line.places))
            for line, clause in self.placed(Line)
        )

    def _places(self) -> dict[str, int]:
        places: dict[str, int] = {}
        size = 0
        for part, clause in self.found:
            if isinstance(part, Places):
                for place, name in enumerate(part.names, start=size):
                    if places.setdefault(name, place) != place:
                        raise clause.refusal(f"two board cards are called {quoted(name)}")
            elif isinstance(part, Board):
                places |= {str(place + 1): place for place in range(size, size + part.count)}
                size += part.count
        return places


def _parts(clause: FileClause) -> list[object]:
    label, colon, phrase = clause.text.partition(":")
    if not (colon and clause.key in ("steps", "pot")):
        label, phrase = "", clause.text
    elif not _LABEL.fullmatch(label := label.strip()):
        raise clause.refusal("the name before the colon must be a few plain words")
    made = _meaning(clause, phrase.strip())
    parts = list(made) if isinstance(made, tuple) else [made]
    if label and isinstance(share := parts[-1], Share):
        name = label.lower().replace(" ", "-")
        if name in _BOTH_WAYS:
            raise clause.refusal(f"{quoted(name)} is kept for a player who declares for every share")
        return [*parts[:-1], replace(share, name=name)]
    # An option may leave an event with no cards.
    parts = [part for part in parts if not isinstance(part, Trigger) or part.cards]
    return [NewStreet(label), *parts] if label else parts


def _meaning(clause: FileClause, phrase: str) -> object:
    try:
        return VOCABULARIES[clause.key].read(phrase)
    except GameError as error:
        homes = (key for key in ("steps", "pot", "events", "wild") if VOCABULARIES[key].understands(phrase))
        home = next(homes, None)
        raise clause.spot.refusal(f"{error} Or move it to {home}." if home else str(error)) from None


def _place(name: str, places: Mapping[str, int], clause: FileClause) -> int:
    if name not in places:
        size = len({*places.values()})
        hint = suggestion(name, filter(str.isalpha, places)) or f"; the board has {size or 'none'}"
        raise clause.refusal(f"board card {quoted(name)} is never dealt{hint}")
    return places[name]


def _named_place(name: str, places: Mapping[str, int], clause: FileClause) -> tuple[int, str]:
    place = _place(name, places, clause)
    return place, name if name.isalpha() else f"{ordinal(place + 1)} board"


def with_names(shares: Sequence[Share]) -> tuple[Share, ...]:
    """Each share by its kind where it is the only one of that kind, and otherwise by what sets it apart."""
    targets = sorted(share.scorer.target for share in shares if isinstance(share.scorer, Nearest))
    names = [_names(share.scorer, targets) for share in shares]
    kinds = Counter(kind for kind, _ in names)
    named: dict[str, Share] = {}
    for share, (kind, exact) in zip(shares, names, strict=True):
        name = share.name or (kind if kinds[kind] == 1 else exact)
        name = next(n for n in (name, *(f"{name}-{n + 2}" for n in range(len(shares)))) if n not in named)
        named[name] = replace(share, name=name)
    return tuple(named.values())


def _names(scorer: Scorer, targets: Sequence[int]) -> tuple[str, str]:
    if isinstance(scorer, Ranked):
        return "low" if is_low(scorer.ranking) else "high", scorer.ranking
    if isinstance(scorer, SuitCard):
        return scorer.suit_word, f"{scorer.pick.removesuffix('est')}-{scorer.suit_word}"
    assert isinstance(scorer, Nearest)
    kind = "total" if len(targets) != 2 else "low" if scorer.target == targets[0] else "high"
    return kind, f"total-{scorer.target // 2}"
