"""HTML that is safe by construction: every string that did not come from `tag` is escaped."""

import re
from collections.abc import Iterable
from html import escape
from typing import TypeAlias

Child: TypeAlias = str | Iterable["Child"] | None

# The page may be printed on a terminal, and these would steer it or turn the text round.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Html(str):
    """Text that is already markup."""


def tag(selector: str, *children: Child, **attributes: str | int | None) -> Html:
    """`tag("p.note", "Hello", aria_live="off")`. A child or an attribute that is None is left out."""
    name, *classes = selector.split(".")
    attributes = {"class": " ".join(classes) or None, **attributes}
    pairs = [f' {k.replace("_", "-")}="{_as_text(str(v))}"' for k, v in attributes.items() if v is not None]
    return Html(f"<{name}{''.join(pairs)}>{_joined(children)}</{name}>")


def classes(selector: str, **flags: object) -> str:
    """The selector with a class for each flag that is true."""
    return ".".join([selector, *(name for name, is_set in flags.items() if is_set)])


def _as_text(text: str) -> str:
    return escape(_CONTROLS.sub("", text))


def _joined(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else _as_text(child)
    return "".join(map(_joined, child or ()))
