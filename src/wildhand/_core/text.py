"""Files as people save them, and their text made safe to show."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from wildhand._core.limits import MAX_FILE_BYTES
from wildhand._errors import FileError, LimitError

# UTF-32 comes first because its little-endian mark starts like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_BINARY = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_SAMPLE = 4096
_LONGEST_QUOTE = 60


def read_file(path: str | os.PathLike[str]) -> str:
    """The text of a file. The caller puts the file's name before any error."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileError(f"cannot be read: {(error.strerror or str(error)).lower()}") from None
    except ValueError:
        raise FileError("is not a possible file name") from None
    return decode(data)


def decode(data: bytes | str) -> str:
    """Text with plain newlines from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if len(data) > MAX_FILE_BYTES:
        raise LimitError(f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    text = data if isinstance(data, str) else _decode_bytes(data)
    sample = text[:_SAMPLE]
    if "\0" in text or len(_BINARY.findall(sample)) > 4 + len(sample) // 50:
        raise FileError("is not a text file; save it as plain text")
    return _with_plain_newlines(text)


def decode_in_parts(opening: bytes, rest: Iterable[bytes]) -> Iterator[str]:
    """As `decode`, for a file of any length, and one that may be cut off in the middle of a character."""
    encoding = _wide_encoding(opening)
    decoder = codecs.getincrementaldecoder(encoding or "utf-8")("replace" if encoding else "surrogateescape")
    returns = ""  # A line's end may lie across two parts.
    for data in chain([opening], rest):
        text = returns + _STRAY_BYTE.sub(_windows_character, decoder.decode(data))
        returns = text[len(text.rstrip("\r")) :][-2:]
        yield _with_plain_newlines(text.removesuffix(returns))
    yield _with_plain_newlines(returns)


def _with_plain_newlines(text: str) -> str:
    # A mark can also stand mid-text, where saved files were joined.
    return text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """The text with each character that could steer a terminal replaced."""
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)


def quoted(text: str) -> str:
    """A user's text for a message: short, printable and in quotes."""
    short = text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
    return f"'{printable(short)}'"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message that names the choice nearest to a misspelt word, if one is near."""
    import difflib  # Only errors need it, and it is slow to import.

    typed = word[:_LONGEST_QUOTE].lower()
    spellings = {choice.lower(): choice for choice in choices}
    # One slip in three letters leaves two thirds alike; a longer word must keep more.
    close = difflib.get_close_matches(typed, spellings, n=1, cutoff=0.66 if len(typed) < 4 else 0.72)
    close += [choice for choice in spellings if len(typed) > 3 and choice.startswith(typed)]
    return f"; did you mean '{spellings[close[0]]}'?" if close else ""


def possessive(name: str) -> str:
    """`Al's`, and for the writer or the reader `my` or `your`."""
    return {"me": "my", "i": "my", "you": "your"}.get(name.casefold(), f"{name}'s")


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def _decode_bytes(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise FileError(f"is not a text file, or is damaged {encoding.upper()}") from None
    # Byte by byte, so that UTF-8 with a Windows character pasted in keeps both.
    return _STRAY_BYTE.sub(_windows_character, data.decode("utf-8", "surrogateescape"))


def _windows_character(stray: re.Match[str]) -> str:
    return bytes([ord(stray[0]) & 0xFF]).decode("cp1252", "replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero beside nearly every letter.
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros) and letters.count(0) * 20 < len(letters):
            return encoding
    return None
