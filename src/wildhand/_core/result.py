"""The base of every result: a frozen dataclass whose fields are its JSON."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Any, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class FrozenMap(Mapping[Key, Value]):
    """An ordered mapping that cannot change, so that a result that holds one still hashes."""

    __module__ = "wildhand"
    __slots__ = ("_items",)

    def __init__(self, items: Mapping[Key, Value]) -> None:
        self._items = dict(items)

    def __getitem__(self, key: Key) -> Value:
        return self._items[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (self._items,)

    def __repr__(self) -> str:
        return repr(self._items)


class LazyTuple(Sequence[Value]):
    """A tuple that is built when first looked at, for a part of a result that most callers never read."""

    __slots__ = ("_source",)

    def __init__(self, build: Callable[[], tuple[Value, ...]]) -> None:
        self._source: Callable[[], tuple[Value, ...]] | tuple[Value, ...] = build

    def _items(self) -> tuple[Value, ...]:
        source = self._source
        if not isinstance(source, tuple):
            source = self._source = source()
        return source

    def __getitem__(self, index: Any) -> Any:
        return self._items()[index]

    def __iter__(self) -> Iterator[Value]:
        return iter(self._items())

    def __len__(self) -> int:
        return len(self._items())

    def __eq__(self, other: object) -> bool:
        return self._items() == other

    def __hash__(self) -> int:
        return hash(self._items())

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self._items(),)

    def __repr__(self) -> str:
        return repr(self._items())


@dataclass(frozen=True, slots=True)
class Result:
    def __init_subclass__(cls) -> None:
        # A pickle must name no private module, so that these can move.
        if cls.__module__.startswith("wildhand."):
            cls.__module__ = "wildhand"

    def to_dict(self) -> dict[str, Any]:
        """The result as plain JSON data, with money as text such as "6.30"."""
        return {f.name: plain(getattr(self, f.name)) for f in fields(self) if not f.name.startswith("_")}


Grown = TypeVar("Grown", bound=type[Result])


def with_later_fields(cls: Grown) -> Grown:
    """Lets an older pickle load: the fields that it lacks come last, and take their defaults."""

    def restore(result: Result, values: list[object]) -> None:
        for place, each in enumerate(fields(result)):
            object.__setattr__(result, each.name, values[place] if place < len(values) else each.default)

    cls.__setstate__ = restore  # type: ignore[attr-defined]
    return cls


def plain(value: object) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list | LazyTuple):
        return [plain(item) for item in value]
    raise TypeError(f"{type(value).__name__} has no JSON form")
