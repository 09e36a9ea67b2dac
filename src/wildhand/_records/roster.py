"""Who the players are: the words that hold cards or act, and each form that their names take."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby, pairwise

from wildhand._core.limits import MAX_NAME_LENGTH, MAX_PLAYERS
from wildhand._core.text import quoted
from wildhand._errors import LimitError
from wildhand._games.names import entries_in
from wildhand._records.exact import QUOTED, unquoted
from wildhand._records.given_names import GIVEN_NAMES
from wildhand._records.layout import Line
from wildhand._records.mentions import Kind, Mention
from wildhand._records.scan import scan, scan_lines
from wildhand._records.words import NOT_NAMES

NARRATOR = "\0narrator"
NARRATORS = ("Hero", "You", "Me")  # What one with no name is called.
_ACTS = r"(?:bets|calls|checks|folds|raises|posts|brings|stands|discards|draws|passes|wins|is in|is out)\b"
_HEADS_AN_ACTION = re.compile(rf"(\S.{{0,199}}?):? {_ACTS}", re.IGNORECASE)
_HEADS_CARDS = re.compile(
    r"(\S.{0,199}?)(?:: ?| )(?=[(\[]?(?:[xX][ xX)]"
    r"|(?:10|[2-9TJQKA])[cdhsCDHS♣♦♥♠](?![a-z])(?!,? (?i:and|wild|are)\b| &)))"
)
_ORDINARY = re.compile(r"[^\W\d_]+(?:[ '’.-]{1,2}[^\W\d_]+){0,3}\.?[0-9]*|(?:Player|Seat) \w{1,2}")
_DRESSED = re.compile(
    r"^[*_`|].*[*_`|]$|^[-*+|#>•]+ |^[0-9]+[.)] |\*\*|: | - |^\[?[0-9]+:[0-9]"
    r"|\((?:sb|bb|btn|utg\S*|co|mp|hj|d|\w* ?(?:blind|button|deal\w*)|hero|you|me|[$€£0-9].*)\)",
    re.IGNORECASE,
)
_SEAT_AND_NAME = re.compile(
    r"^Seat [0-9]{1,2}: ?(?=[^\W\d]{2,}\b(?<!xx)(?<![TJQKA][cdhs]))|^(?:Player \S{1,2}: ?|\w+:)(?=you\b)"
    r"|^Player \w{1,2}:(?=[^\W\d]{3,} )",
    re.IGNORECASE,
)
_INITIAL_ACTS = re.compile(
    r"(?<![\w'’/-])([A-Z]) (?=(?:bets?|calls?|checks?|folds?|raises?|to|gets|catches|shows|has|[xcf](?=,))\b|[$0-9.]+(?:,|$)"
    r"|(?:10|[2-9TJQKA])[cdhs♣♦♥♠][,.])"
)
_TITLED = re.compile(r"(?:Mrs?|Ms|Dr)\. [A-Z]")
_NUMBERED = re.compile(r"(?:player|seat) (\w{1,2})\b", re.IGNORECASE)
_TELLING = frozenset(
    "check check-call check-fold check-raise bet pot call stay raise raise-to min-raise complete all-in fold "  # noqa: SIM905
    "drop muck pass post bring-in discard draw hit stand".split()
)
_LONGEST_ROW, _WORDS_IN_A_ROW = 80, 5
_LONGEST = 3  # In words.


def name_key(name: str) -> str:
    """Case, accents and punctuation may vary."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if letter.isalnum())


def with_stand_ins(lines: list[Line]) -> tuple[list[Line], dict[str, str]]:
    """The lines with a plain word for each name that could pass for something else, and whose each is."""
    written = {
        token: unquoted(token)
        for line in lines
        if '"' in line.text and re.match(r"\W{0,8}players\W{0,3}:", line.text, re.IGNORECASE)
        for token in re.findall(rf"(?<=[:,*] ){QUOTED}(?=,|$)", line.text)
    }
    acting, holding = (
        {head[1] for line in lines if (head := pattern.match(line.text.lstrip()))}
        for pattern in (_HEADS_AN_ACTION, _HEADS_CARDS)
    )
    bare = [name for name in sorted(acting & holding, key=len, reverse=True) if name not in written]
    written |= {name: name for name in bare[: 4 * MAX_PLAYERS] if _is_odd(name)}
    names = {}
    for number, (form, name) in enumerate(written.items()):
        if len(name) > MAX_NAME_LENGTH:
            raise LimitError(
                f"the name {quoted(name)} is longer than the limit of {MAX_NAME_LENGTH} characters"
            )
        word = f"Zq{''.join('bfgmnprvwy'[int(digit)] for digit in str(number))}zq"
        names[word] = name
        # A word such as "River" is the player only where it heads a row.
        where = (
            rf"^\s*{re.escape(form)}(?=:? {_ACTS}|:? ?[(\[]|:? (?:\S\S\S? ){{3}}\S)" if form.isalpha() else ""
        )
        found = re.compile(where or rf"(?<![^\s,(]){re.escape(form)}(?![^\s,:.!)'(])")
        lines = [
            line._replace(text=found.sub(word, line.text)) if form in line.text else line for line in lines
        ]
    return lines, names


def _is_odd(name: str) -> bool:
    if name.count(" ") > _LONGEST or _DRESSED.search(name) or _SEAT_AND_NAME.match(name):
        return False
    if len(name) > MAX_NAME_LENGTH or not _ORDINARY.fullmatch(name):
        return not any(mention.means(Kind.CARDS) and mention.column > 1 for mention in scan(name))
    first, *rest = scan(name)
    is_a_word = (
        Kind.WORD not in first.senses and first.senses.keys() - {Kind.NAME, Kind.LINK, Kind.PRONOUN}
    ) or name.lower() in NOT_NAMES
    return bool(is_a_word) and not rest and len(name) > 2 and name.lower() not in ("hero", "button")


def without_seat_numbers(lines: list[Line]) -> list[Line]:
    """In "Player E:YOU" and "Seat 1: Al" the second name is the one that is used."""
    return [
        line._replace(text=_SEAT_AND_NAME.sub("", line.text)) if ":" in line.text else line for line in lines
    ]


def _weigh(lines: Sequence[Line], speakers: Sequence[str]) -> tuple[Counter[str], dict[str, Counter[str]]]:
    """By each word's key, how strongly it is used as a name, and the forms that it takes."""
    mentions = scan_lines([(line.number, line.text) for line in lines])
    texts = {line.number: line.text for line in lines}
    in_lower_case = {m.text for m in mentions if m.text.islower()}
    weights, forms = Counter[str](), dict[str, Counter[str]]()
    lists, sure, doing = list[list[str]](), set[str](), Counter[str]()
    for number, run in groupby(mentions, lambda mention: mention.line):
        for form, weight in _candidates(list(run), texts[number], lists):
            is_also_a_word = not form.islower() and form.lower() in in_lower_case and len(form) > 1
            key = name_key(form)
            weight = (
                min(weight, 1)
                if number == lines[0].number and len(lines) > 1 and len(texts[number]) < 70 and weight < 3
                else weight
            )
            weight *= len(texts[number]) < _LONGEST_ROW or not texts[number].isupper()
            weights[key] += weight - (is_also_a_word and weight < 3 and key not in GIVEN_NAMES)
            forms.setdefault(key, Counter())[form] += 1
            sure |= (
                {key}
                if weight > 2 or key in GIVEN_NAMES or not _is_only_first(form, texts[number])
                else set()
            )
            doing[key] += weight > 1
    proper = _proper_nouns(mentions, in_lower_case)
    proper |= _lower_case_names(mentions, texts)
    for form in proper:
        forms.setdefault(name_key(form), Counter([form]))
    known = forms.keys() & {*GIVEN_NAMES, *map(name_key, (*speakers, *proper))}
    weights |= Counter(dict.fromkeys(known, 2))
    for key in forms.keys() - sure if known else ():
        weights[key] *= key in known or doing[key] > 1  # Any word has a capital at the start of a sentence.
    is_cased = any(form.istitle() for key in known for form in forms[key])
    is_cased |= any(form[0].isupper() and weights[key] > 4 for key in forms for form in forms[key])
    for key, written in forms.items():
        if key not in known and all(
            form.islower() and (is_cased or form.endswith(("ed", "ing"))) for form in written
        ):
            weights[key] *= _heads_a_row(key, lines)
    for together in lists:
        is_of_players = any(form == NARRATOR or weights[name_key(form)] >= 2 for form in together)
        for form in together if is_of_players else ():
            if form != NARRATOR and (form.islower() or form.lower() not in in_lower_case):
                weights[name_key(form)] += 2
                forms.setdefault(name_key(form), Counter())[form] += 1
    for key, written in forms.items():
        parts = [name_key(part) for part in next(iter(written)).split()]
        is_a_list = sum(weights[part] >= 2 for part in parts) > 1 or {*parts} <= GIVEN_NAMES.keys()
        if parts[1:] and is_a_list and doing[key] < 2 and not _heads_a_row(next(iter(written)), lines):
            weights[key] = 0  # Several names, with no commas between them.
    return weights, forms


def _proper_nouns(mentions: Sequence[Mention], in_lower_case: set[str]) -> set[str]:
    """Words that always have a capital, and either come again beside a verb or plainly take a turn."""
    counts = Counter(m.text for m in mentions if m.text.istitle() and m.text.lower() not in in_lower_case)
    found = set()
    for at, mention in enumerate(mentions[:-2]):
        text, before, after = mention.text, mentions[at - 1], mentions[at + 1]
        if text not in counts or len(text) < 3 or not _may_be_a_name(mention, is_first=True):
            continue
        is_in_a_title = after.line != mention.line or (after.text.istitle() and not after.means(Kind.CARDS))
        is_in_a_title |= before.text.istitle() and before.line == mention.line
        is_inside = before.line == mention.line and before.text not in ".!?:-(" and at > 0
        verb = mentions[at + 2] if after.text.endswith("ly") else after
        acts = verb.means(Kind.VERB, "fold", "post", "bring-in") and not verb.text.endswith("ing")
        acts |= verb.text in ("dealt", "deals", "anted", "antes")
        soon = [
            each.is_only(Kind.CARDS) or each.text in ("Ah", "Ad", "As") for each in mentions[at + 1 : at + 5]
        ]
        acts |= (verb.means(Kind.VERB, "show", "have", "get") and any(soon)) or (is_inside and soon[0])
        acts |= after.text == "(" and soon[1] and counts[text] == 1
        is_again = counts[text] > 1 and (verb.means(Kind.VERB) or (is_inside and counts[text] > 2))
        if not (is_in_a_title or text.endswith(("ed", "ing")) or entries_in(text)) and (acts or is_again):
            found.add(text)
    return found


def _lower_case_names(mentions: Sequence[Mention], texts: dict[int, str]) -> set[str]:
    """Where a line has no capitals to spare, a word that comes twice, takes a turn and has no article."""
    counts, acting, nouns = Counter[str](), set[str](), set[str]()
    for at, mention in enumerate(mentions[:-3]):
        word, after = mention.text, mentions[at + 1 : at + 4]
        if not (
            word.islower() and word.isalpha() and len(word) > 2 and _may_be_a_name(mention, is_first=True)
        ):
            continue
        counts[word] += 1
        is_beside = after[0].text in ("and", "+") and after[1].text.lower() in {*GIVEN_NAMES, "i"}
        verb = after[2] if is_beside else after[0]
        is_finite = verb.means(Kind.VERB, "check", "call", "fold", "bet", "raise") and (
            is_beside or verb.text.endswith("s")
        )
        is_finite |= (
            mentions[at - 1].line != mention.line and after[0].means(Kind.FACE) and after[1].means(Kind.CARDS)
        )
        acting |= (
            {word}
            if is_finite and texts[mention.line][:1].islower() and not word.endswith(("ed", "ing", "ly"))
            else set()
        )
        nouns |= {word} if mentions[at - 1].means(Kind.LINK, "article", "owner") else set()
    return {word for word in acting - nouns if counts[word] > 1}


def find_names(lines: Sequence[Line], listed: Sequence[str], stand_ins: dict[str, str]) -> dict[str, str]:
    """Each form of a name that the text uses, and the player."""
    speakers = [line.speaker for line in lines if line.speaker]
    weights, forms = _weigh(lines, speakers)
    names = {form: stand_ins.get(form, form) for form in (*listed, *stand_ins, *speakers)}
    players = {name_key(form): name for form, name in names.items()}
    for key in sorted((key for key in weights if weights[key] >= 2), key=len, reverse=True):
        if weights[key] < 4 and key not in players and entries_in(next(iter(forms[key]))):
            continue  # A game's name, though a player may be called Lou.
        *first_words, last_word = next(iter(forms[key])).split()
        if (
            first_words
            and sum(line.text.count(next(iter(forms[key]))) for line in lines) == 1
            and key not in players
            and weights[name_key(last_word)] > 2
            and not any(name_key(word) in GIVEN_NAMES for word in first_words)
        ):
            continue  # As in "Witness Al".
        best = max(forms[key], key=lambda form: (not form.isupper(), not form.islower(), forms[key][form]))
        longer = {
            name for name in players.values() if key in map(name_key, name.split()) and name != best
        } - {*stand_ins.values(), *listed}
        # "Mary" is "Mary Ann" cut short, unless each has a first row of her own.
        is_short = len(longer) == 1 and not _are_rows_apart(best, next(iter(longer)), lines)
        players.setdefault(key, longer.pop() if is_short else _shown(best))
        names |= dict.fromkeys(forms[key], players[key])
    for name in set(players.values()) - {*stand_ins.values()}:
        numbered = _NUMBERED.fullmatch(name)
        parts = (
            [numbered[1]] if numbered else [part for part in name.split() if part.lower() not in NOT_NAMES]
        )
        names |= {
            part: name for part in parts if name_key(part) not in players and (numbered or len(part) > 2)
        }
    short = _nicknames(
        lines, {*players.values()} - {*listed, *stand_ins.values(), *speakers}, {*players.values()}
    )
    names = {form: short.get(name, name) for form, name in names.items()}
    initials = _initials(lines, {*players.values()})
    names = {form: name for form, name in names.items() if form.upper() not in initials} | initials
    if len(players) > 4 * MAX_PLAYERS:
        raise LimitError(
            f"line {lines[0].number}: there are more names than the limit of {MAX_PLAYERS} players"
        )
    return names


def _nicknames(lines: Sequence[Line], unlisted: set[str], players: set[str]) -> dict[str, str]:
    """A name that starts another, where sentences of several names have one or the other but never both."""
    named = [players & {*re.findall(r"\w+", line.text)} for line in lines]
    return {
        short: full
        for short in unlisted
        for full in players
        if len(short) > 1 + (short.lower() in GIVEN_NAMES)
        and full != short
        and full.lower().startswith(short.lower())
        and len(full) > len(short) + 1
        and any(short in names and len(names) > 1 for names in named)
        and any(full in names for names in named)
        and not any({short, full} <= names for names in named)
    }


def _initials(lines: Sequence[Line], players: set[str]) -> dict[str, str]:
    """Those who are named in full, and then act by their first letters."""
    acting = {found[1] for line in lines for found in _INITIAL_ACTS.finditer(line.text)} - {"I"}
    full = [name for name in players if len(name) > 2 and not _NUMBERED.fullmatch(name)]
    owners = {letter: [name for name in full if name[0].upper() == letter] for letter in acting}
    found = {letter: names[0] for letter, names in owners.items() if len(names) == 1}
    return found if len(found) > 1 or found.keys() - {"A"} else {}


def _is_only_first(form: str, text: str) -> bool:
    """Whether the word only ever opens a sentence in a line of several."""
    return ". " in text and not re.search(rf"[^.!?:] {re.escape(form)}\b|{re.escape(form)} fold", text)


def _heads_a_row(name: str, lines: Sequence[Line]) -> bool:
    heading = [line.text for line in lines if line.text.startswith(name)]
    return any(len(re.findall(r"[a-z]{3,}", text)) < _WORDS_IN_A_ROW for text in heading)


def _shown(form: str) -> str:
    numbered = _NUMBERED.fullmatch(form)
    return f"Player {numbered[1].upper()}" if numbered and form[0] in "Pp" else form


def _are_rows_apart(short: str, long: str, lines: Sequence[Line]) -> bool:
    heads = [head[1].casefold() for line in lines if (head := _HEADS_CARDS.match(line.text))]
    first = heads[: next((at for at, head in enumerate(heads) if head in heads[:at]), len(heads))]
    return short.casefold() in first and long.casefold() in first and not _NUMBERED.fullmatch(long)


def is_a_slip(name: str, others: Sequence[str]) -> bool:
    return len(name) > 3 and bool(get_close_matches(name, others, 1, 0.85))


def _may_be_a_name(mention: Mention, *, is_first: bool) -> bool:
    text, senses = mention.text, mention.senses
    if (
        re.fullmatch("[TJQK][zqv]", text)
        or text.lower() in NOT_NAMES
        or not text[0].isalpha()
        or (text.endswith("ly") and is_first and len(text) > 6)
    ):
        return False
    if Kind.WORD in senses and Kind.CARDS in senses:
        return len(text) > 2 and text.istitle() and text.isalpha()  # "Kat" is no king, ace and ten.
    return senses.keys() <= {Kind.NAME, Kind.WORD, Kind.RULE} and " " not in text


def _candidates(line: list[Mention], text: str, lists: list[list[str]]) -> Iterator[tuple[str, int]]:
    """The words of a line that are used as a name is, each with how strongly. Lists of them are kept too."""
    at, run, is_joined = 0, list[str](), False
    while at <= len(line):
        starts = (
            at == 0
            or line[at - 1].text == "dealer"
            or line[at - 1].means(Kind.MARK)
            or line[at - 1].means(Kind.LINK, "and", "turn")
        )
        end = _name_end(line, at, text, starts=starts) if at < len(line) else at
        word = line[at].text.lower() if at < len(line) else "."
        if end > at:
            form = text[line[at].column - 1 : line[end - 1].column - 1 + len(line[end - 1].text)]
            weight, is_common = _weight(line, at, end), form.islower() and form.isalpha()
            if (
                at
                and line[at - 1].text.lower()
                in ("against", "vs", "versus", "v", "so did", "as did", "dealer")
                and (not is_common or line[at - 1].text == "vs")
            ):
                weight = 2
            elif is_common and weight < 3:
                is_plain = (
                    weight == 2
                    and starts
                    and line[end].text.endswith("s")
                    and line[end].means(Kind.VERB, "fold", "post", "call")
                )
                weight = 2 if is_plain and not form.endswith("s") else int(starts and weight == 2)
            yield form, weight
            run = [*run, form] if starts else [form]
        elif word in ("i", "me", "hero", "you", "myself"):
            run = [*run, NARRATOR] if starts else [NARRATOR]
        elif word in (",", "&", ">", "and", "then", "/", "+") or (run and word in ("the", "dealer")):
            is_joined |= bool(run) and word in ("and", "&", ">")
        else:
            is_all = word in ("all", "both") and len(run) > 1
            named = [
                form
                for form in run
                if not (form.islower() and form.isalpha() and form != NARRATOR)
                or (is_all and not form.endswith("ed"))
                or (text.islower() and len(run) > 2)
            ]
            if len(named) > 1 and (is_joined or len(named) > 2):
                lists.append(named + [NARRATOR] * is_all)
            run, is_joined = [], False
        at = max(end, at + 1)


def _name_end(line: list[Mention], at: int, text: str, *, starts: bool) -> int:
    first = line[at]
    if (
        first.text.lower() in ("player", "seat")
        and at + 1 < len(line)
        and _NUMBERED.match(text, first.column - 1)
    ):
        return at + 2 if len(line[at + 1].text) == 1 or line[at + 1].text.isdigit() else at
    if _TITLED.match(text, first.column - 1):
        return at + 3
    head = _HEADS_CARDS.match(text) if at == 0 else None
    if (
        head
        and _ORDINARY.fullmatch(head[1])
        and not (head[1].islower() and head[1].find(".") == len(head[1]) - 1)
    ):
        # Whatever heads a row of cards is a name, if no word of it tells the play.
        words = [m for m in line if m.column <= len(head[1])]
        telling = {Kind.VERB, Kind.STREET, Kind.PRONOUN, Kind.FACE, Kind.CLAIM, Kind.HEDGE, Kind.HAND}
        is_plain = all(m.senses.keys().isdisjoint(telling) and m.text != "'s" for m in words)
        is_plain &= head[1] not in ("AD", "AH", "AS", "AC") or text[2] == ":"
        is_plain &= not (words[0].means(Kind.LINK) and len(words[0].text) > 3)
        is_plain &= not any(
            m.means(Kind.CARDS)
            and len(m.text) == 2 + m.text.startswith("10")
            and text[len(head[1])] == " "
            and not m.text.isupper()
            for m in words
        )
        is_titled = all(word[0].isupper() for word in head[1].split()) or (text.islower() and len(words) < 5)
        is_common = all(m.text.lower() in NOT_NAMES for m in words) and head[1] not in "Aa"
        if (
            is_plain
            and is_titled
            and not is_common
            and (len(words) == 1 or words[0].text.lower() not in ("the", "then", "and"))
        ):
            return (
                len(words)
                if head[1] not in "Aa"
                or text[1:3] in (": ", " (", " [")
                or all(m.means(Kind.CARDS) or m.means(Kind.VERB) for m in line[1:3])
                else at
            )
    end = at
    while end < min(len(line), at + _LONGEST) and _may_be_a_name(line[end], is_first=starts and end == at):
        if end > at and not (
            line[end].text[0].isupper()
            and first.text[0].isupper()
            and not text.isupper()
            and len(first.text) > 1
            and line[end].column == line[end - 1].column + len(line[end - 1].text) + 1
        ):
            break
        end += 1
    return end


def _weight(line: list[Mention], start: int, end: int) -> int:
    """3 for the head of a row, 2 for a plain deed, and 1 for a hint."""
    rest = line[end : end + 12]
    if rest and rest[0].text == "(" and not any(m.means(Kind.CARDS) or m.means(Kind.RANK) for m in rest[1:2]):
        if any(m.means(Kind.POSITION) or m.means(Kind.PRONOUN, "narrator") for m in rest[1:2]):
            return 2
        rest = rest[next((at + 1 for at, m in enumerate(rest) if m.text == ")"), 0) :]
    words = [
        m
        for n, m in enumerate(rest)
        if (m.text not in ":-([{" or (n and m.text == ":" and rest[n - 1].means(Kind.VERB)))
        and m.text.lower()
        not in ("the", "both", "all", "each", "then", "just", "also", "was", "is", "in", "on", "has", "had")
    ]
    if not words:
        return 0
    first, after = words[0], words[1:2]
    is_capital = line[start].text[0].isupper()
    is_inside = is_capital and start > 0 and line[start - 1].text not in ".!?:"
    is_a_card = first.means(Kind.CARDS) and (
        not first.means(Kind.WORD)
        or any(m.means(Kind.CARDS) for m in after)
        or (start == 0 and first.text[0] == "A" and all(m.means(Kind.VERB) for m in after))
    )
    if is_a_card or (
        first.means(Kind.RANK)
        and len(first.text) < 3
        and (rest[0].text in ":([" or (all(m.means(Kind.RANK) for m in words[:3]) and len(words) > 2))
    ):
        is_talk = any(
            m.senses.keys() == {Kind.WORD} and m.text.lower() in ("is", "are", "would") for m in after
        )
        return 1 if is_talk else 3 if start == 0 else 2
    if first.means(Kind.VERB) and (verb := first.senses[Kind.VERB]):
        is_tight = not after or not after[0].senses.keys() <= {Kind.WORD, Kind.NAME}
        is_bare = len(after) == 0 or after[0].means(Kind.SUM) or after[0].means(Kind.MARK)
        if after and after[0].text == ":":
            return 0
        if verb in _TELLING:
            return 3 if start == 0 and is_bare and len(line) - end < 4 else 2 if is_tight or is_inside else 1
        return 2 if any(m.is_only(Kind.CARDS) for m in words[1:4]) else 1
    if (
        first.means(Kind.POSITION)
        and is_capital
        and first.text.lower() not in ("big", "small", "deal")[: 3 * (rest[0] is first)]
    ):
        return 2
    if (
        rest[0].text == ","
        and is_capital
        and any(m.text == "," and n.means(Kind.VERB, *_TELLING) for m, n in pairwise(rest[1:]))
    ):
        return 1 + (not any(m.means(Kind.NAME) or m.means(Kind.PRONOUN) for m in rest[:3]))
    return int(
        first.means(Kind.SUM)
        or first.means(Kind.CLAIM)
        or first.means(Kind.TERM, "ante")
        or first.text == "'s"
    )
