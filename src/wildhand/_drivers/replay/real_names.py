"""Puts players' own names back where stand-ins were read."""

import re
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from wildhand._core.result import FrozenMap, LazyTuple, Result


class RealNames:
    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self._stand_in = re.compile("|".join(names))

    def restore(self, value: Any) -> Any:
        """A result or a message, with every stand-in in it replaced."""
        if not self._names:
            return value
        if isinstance(value, str):
            return self._stand_in.sub(lambda found: self._names[found[0]], value)
        if isinstance(value, Result):
            public = (field.name for field in fields(value) if not field.name.startswith("_"))
            return replace(value, **{name: self.restore(getattr(value, name)) for name in public})
        if isinstance(value, FrozenMap):
            return FrozenMap({self.restore(key): self.restore(item) for key, item in value.items()})
        if isinstance(value, LazyTuple):
            return LazyTuple(lambda: tuple(map(self.restore, value)))
        return tuple(map(self.restore, value)) if isinstance(value, tuple) else value
