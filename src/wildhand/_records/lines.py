"""A line of a write-up."""

from typing import NamedTuple


class Line(NamedTuple):
    number: int
    text: str
    remark: str = ""  # A comment, which is kept and not read.
    speaker: str = ""  # Who says "I" in a chat.
    greeted: str = ""  # To whom a letter is written.
