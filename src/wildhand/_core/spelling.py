"""One spelling for the characters that keyboards and editors vary."""

import unicodedata

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\t\v\f\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000", " "),
        **dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"),
        **dict.fromkeys("‐‑‒–—―−", "-"),
        **dict.fromkeys("‘’‚′´", "'"),
        **dict.fromkeys("“”„″", '"'),
        **dict(zip("♧♢♡♤❤（）：→", "♣♦♥♠♥():>", strict=True)),
        "…": " ",
    }
)


def plain_text(text: str) -> str:
    """The text with one kind each of space, dash, quote and suit symbol, and nothing invisible."""
    return unicodedata.normalize("NFC", text).translate(_PLAIN)
