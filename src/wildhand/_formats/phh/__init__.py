"""PHH, the open format for poker hand histories: TOML with one table of fields for each hand."""

import re

_SUFFIXES = (".phh", ".phhs")
_VARIANT = re.compile(r"""^[ \t]{0,80}["']?variant["']?[ \t]*+=[ \t]*+["']""", re.MULTILINE)
_LIST = re.compile(r"""^[ \t]{0,80}["']?(?:actions|starting_stacks)["']?[ \t]*+=[ \t]*+\[""", re.MULTILINE)


def is_phh(text: str, file: str | None = None) -> bool:
    """Whether the file's name, or else the text itself, says that it is a hand history."""
    if file and file.lower().endswith(_SUFFIXES):
        return True
    return "variant" in text and bool(_VARIANT.search(text) and _LIST.search(text))
