"""Which game a text is of, where it may name several: one to describe another, or as a person or a place."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wildhand._core.text import listed
from wildhand._drivers.replay.passages import Passage
from wildhand._errors import NotationError
from wildhand._games.game import Game, get_game, rules_of
from wildhand._games.names import entries_in, first_release, namings_in
from wildhand._records.headers import limit_in
from wildhand._records.mentions import Kind
from wildhand._records.sentences import Sentence

_TITLE_WORDS = 12
_ELSEWHERE = frozenset({"if", "would", "elsewhere", "earlier"})
_MASTHEAD = re.compile(r"\b(?:blog|forum|club|corner|news|magazine)\b| [>›»] ", re.IGNORECASE)
_HI_LO = r"\W{0,3}(?:hi(?:gh)?\W{0,3}(?:and )?low?|(?:eight|8)(?:.or.better|\b(?![ -]?(?:hand|max|play))))"
_REWORDINGS = [
    (re.compile(words, re.IGNORECASE), meant)
    for words, meant in (
        ("&", " and "),
        (r"[$€£][0-9.]+|\b[27](?:[♣♦♥♠]|[cdhs]\b)|(?<=1[/-])2\b", ";"),
        # "Friday Night Baseball" is not the game Night Baseball.
        (r"\b(?:\w{3,6}day|poker|game|late|last|one|every|the)(?:'s)?[ -]night\b", ";"),
        (r"\b(5|7|five|seven)[ -]?(?:cd?\.? )?(stud|draw)\b", r"\1 card \2"),
        (r"\b(?:seven|7)[ -]card (?=stud" + _HI_LO + ")", ""),
        (r"\b(stud|omaha|courchevel)" + _HI_LO, r"\1 hi lo"),
        (r"\b(?:hi(?:gh)?\W{0,3}low?)(?: split)? (?:(?:seven|7).card )?(stud|omaha)\b", r"\1 hi lo"),
        (r"(?<!hi[ /-])\b(?:f|p|)lo ?8\b|\bplo" + _HI_LO, "o8"),
        (
            r"\bdraw poker\b(?! \(?(?:7|seven))|(?<=deuces.wild )draw\b"
            r"|(?:^|(?<=- ))draw(?=\W+(?:\w+ )?wild\b)",
            "five card draw",
        ),
        (r"\b(?:lhe|flhe|nlholdem)\b", "holdem"),
        (r"\b6 ?\+(?= ?(?:hold|nl))|(?<=em )\(?6 ?\+", "six plus"),
        (r"\bfollow(?:ing|ed)\b", "follow"),
        (r"\bftq\b", "follow the queen"),
        (r"\blittle chicago\b", "low chicago"),
    )
]
# Each of these is used to describe the games of some families, as in "Razz is stud for low".
_DESCRIBES = {
    "seven-card-stud": ("stud", "no peek", "passing"),
    "five-card-stud": ("stud",),
    "five-card-draw": ("draw", "lowball draw", "common cards", "guts"),
    "holdem": ("hold'em", "omaha"),
    "omaha": ("omaha",),
}
# Names that may as well be a person, a place or plain words.
_EVERYDAY = re.compile(
    r"lou|archie|irish|manila|tahoe|cincinnati|monte carlo|texas tech|elevator|hurricane|jackpots|seven.up"
    r"|7.up"
    r"|(?:2|two|deuce)\W+(?:to.)?(?:7|seven)|cold hands|no.pee?a?k|roll your own|low.(?:in the )?hole"
    r"|bomb pot"
    r"|beat the deck|criss.cross|trips to win|little squeeze|six plus|jacks or better",
    re.IGNORECASE,
)
_A_PERSON = re.compile("loo?u?", re.IGNORECASE)
_IS_PLAYED = re.compile(
    r"\b(?:play(?:s|ed|ing)?|deal(?:s|t|ing)?|call(?:s|ed)?|pick(?:s|ed)?|chose|(?:hand|round|game) of|limit"
    r"|(?:game|it|this|ours)(?: is| was|'s|:))(?: some| your| a little)? \W?$",
    re.IGNORECASE,
)
_IS_COMPARED = re.compile(
    r"\b(?:a\.?k\.?a\.?|known as|(?:also|sometimes) called|some(?: \w+)? call(?: it)?|(?:un)?like|than|not"
    r"|prefers?"
    r"|(?:cousin|variant|variation|instead|tired|break) (?:of|on|from)|similar to) $",
    re.IGNORECASE,
)
_ASKS_WHICH = re.compile(r"\W*\S+\?|\w+ or \w+\??")  # As "holdem?" and "draw or stud" do in a chat.
_GUTS = re.compile(r"(?<!takes )(?<!took )(?<!the )(?<!my )(?<!no )(?<!has )(?<!got )\bguts\b", re.IGNORECASE)
_BY_SHAPE = {
    "flop": {2: "holdem", 4: "omaha"},
    "guts": {2: "two-card-guts", 3: "three-card-guts", 5: "five-card-guts"},
}


class _Naming(NamedTuple):
    game: str
    is_played: bool  # The words around it say that it is a game that is played.
    is_doubtful: bool  # It may be no game at all.


def game_in_header(value: str) -> Game | None:
    games = _likeliest(list(_namings(value)))
    return _with_limit(games[0], value) if len(games) == 1 else None


def game_in_title(passage: Passage) -> Game | None:
    """The game in the title of a later deal."""
    intro = _intro(passage)
    title = _title("".join(intro[:1]) if len(intro) < 3 else "", intro, passage)
    return title and _with_limit(*title)


def game_in_prose(passage: Passage) -> Game:
    """The title decides, unless the text goes on to say which kind of that game it is."""
    intro, start = _intro(passage), passage.start or passage.lines[-1].number
    title = _title("".join(intro[:1]), intro, passage)
    told = [
        (s, list(_namings(s.text, passage))) for s, _ in passage.sentences if not title or s.line <= start
    ]
    early = [(s, found) for s, found in told if s.line <= start]
    firm = [each for s, found in early if not (s.hedges[-1] & _ELSEWHERE or _is_a_guess(s)) for each in found]
    # "If you haven't met Razz, it is stud for low" supposes nothing about the game.
    kinds = [each for s, found in early if "elsewhere" not in s.hedges[-1] for each in found]
    anywhere = [each for _, found in told for each in found]
    games = (
        [title[0]]
        if title
        else _likeliest([each for each in firm if not each.is_doubtful])
        or _likeliest([each for each in anywhere if not each.is_doubtful])
        or _by_shape(passage)
        or _likeliest(anywhere)
    )
    if len(games) == 1 and (games[0] in _DESCRIBES or games[0] not in first_release()):
        closer = _likeliest(
            [each for each in kinds if not each.is_doubtful and _describes(games[0], each.game)]
        )
        games = closer if len(closer) == 1 else games
    if len(games) > 1:
        games = [game for game in games if game in _by_shape(passage)] or games
    if len(games) != 1:
        why = f"the text mentions {listed(games)}, and no title says which" if games else "no game is named"
        raise NotationError(f"{why}; add a line such as 'Game: baseball', or pass --game")
    return _with_limit(_as_guts(games[0], " ".join(s.text for s, _ in early)), title[1] if title else "")


def _is_a_guess(sentence: Sentence) -> bool:
    is_short = sentence.text.endswith("?") and len(sentence.mentions) < 4
    return bool(sentence.speaker and (is_short or _ASKS_WHICH.fullmatch(sentence.text)))


def _as_guts(game: str, text: str) -> str:
    """A game may have a Guts form of the same name."""
    form = f"guts-{game}"
    return form if _GUTS.search(text) and any(entry.name == form for entry in entries_in(form)) else game


def line_naming(passage: Passage, game: Game) -> int | None:
    lines = (line for line in passage.lines if not passage.start or line.number <= passage.start)
    return next(
        (line.number for line in lines if any(n.game == game.extends for n in _namings(line.text))), None
    )


def _intro(passage: Passage) -> list[str]:
    start = passage.start or passage.lines[-1].number
    told = (line for line in passage.lines if line.number < start and line.text)
    return [line.text for line in told if not (line.speaker and _ASKS_WHICH.fullmatch(line.text))]


def _with_limit(name: str, text: str) -> Game:
    game = get_game(name)
    return get_game(game, **limit_in(text)) if rules_of(game).stakes.blinds else game


def _title(first: str, intro: Sequence[str], passage: Passage) -> tuple[str, str] | None:
    """The game in the first line, or else in the first that is short like a title, and that line."""
    short = (text for text in intro if text.count(" ") < _TITLE_WORDS and not text.endswith("."))
    short = (text for text in short if " " in text or not text.endswith("?"))
    # A site's name gives way to the article's, as in "Chicago Poker Blog".
    for text in sorted((first.split(". ")[0], *short), key=lambda text: bool(_MASTHEAD.search(text))):
        namings = [each for each in _namings(text, passage) if not each.is_doubtful]
        if text.count(" ") < 2 * _TITLE_WORDS and (games := _likeliest(namings)):
            return max(games, key=len), text
    return None


def _namings(text: str, passage: Passage | None = None) -> Iterator[_Naming]:
    for words, meant in _REWORDINGS:
        text = words.sub(meant, text)
    for game, start, end in namings_in(text):
        name, before, after = text[start:end], text[max(start - 30, 0) : start], text[end : end + 30]
        is_played = bool(_IS_PLAYED.search(before))
        is_a_player = bool(passage and name in passage.names and (before or after))
        is_a_player |= before.endswith(("I'm ", "I am "))
        is_explained = re.match(r" ?[(:]| is | (?:poker|hand)|, (?:i\.e|a |the |which)", after)
        stands_alone = not re.search(r"\w\W?$", before) and not re.match(r" [a-z]|'s|\W*$", after)
        is_a_game = (
            is_played
            or is_explained
            or (stands_alone and not _A_PERSON.fullmatch(name))
            or name == text.strip("#. ")
        )
        if not is_a_player:
            is_doubtful = bool(_EVERYDAY.fullmatch(name)) and not is_a_game
            is_doubtful |= bool(_IS_COMPARED.search(before)) and not after.startswith(", the ")
            yield _Naming(_as_guts(game, text), is_played, is_doubtful)


def _likeliest(namings: Sequence[_Naming]) -> list[str]:
    sure = [each for each in namings if not each.is_doubtful] or namings
    games = list(dict.fromkeys(each.game for each in sure))
    games = [game for game in games if not any(_describes(game, other) for other in games)] or games
    played = [game for game in games if any(each.is_played and each.game == game for each in sure)]
    at_home = [game for game in games if rules_of(get_game(game)).stakes.dealer_antes]
    return at_home if len(at_home) == 1 else played or at_home or games


def _describes(game: str, other: str) -> bool:
    """Whether the other is a kind of this game, as Crazy Pineapple is of Pineapple."""
    if game == other or (other in _DESCRIBES and (game, other) not in _KINDS):
        return False
    is_in_its_name = game.replace("seven-card-", "") in other or (game, other) in _KINDS
    return is_in_its_name or get_game(other).family in _DESCRIBES.get(game, ())


_KINDS = {
    ("seven-card-stud", "five-card-stud"),
    ("holdem", "omaha"),
    ("omaha-hi-lo", "big-o"),
    ("five-card-omaha", "big-o"),
    ("stud-hi-lo", "stud-declare"),
    ("stud-hi-lo", "super-stud"),
    ("jacks-or-better", "trips-to-win"),
    ("no-peek", "night-baseball"),
    ("no-peek", "old-man-baseball"),
    ("roll-your-own", "chicago"),
    ("chicago", "black-mariah"),
    ("deuce-to-seven-triple-draw", "ace-to-five-triple-draw"),
    ("deuce-to-seven-triple-draw", "deuce-to-seven-single-draw"),
    ("deuce-to-seven-triple-draw", "badugi"),
    ("deuce-to-seven-triple-draw", "badeucy"),
    ("badugi", "badeucy"),
    ("badugi", "badacey"),
    ("badugi", "razzdugi"),
    ("razz", "razzdugi"),
}


def _by_shape(passage: Passage) -> list[str]:
    """With a flop, or in Guts, the number of a player's cards tells the game, and forums seldom name it."""
    items = [item for _, each in passage.sentences for item in each]
    has_a_flop = any(item.means(Kind.STREET, "flop") for item in items)
    is_guts = any(_GUTS.search(line.text) for line in passage.lines)
    games = _BY_SHAPE["flop"] if has_a_flop else _BY_SHAPE["guts"] if is_guts else {}
    return [games[len(item.cards)] for item in items if len(item.cards) in games][:1]
