"""How strongly a whole text uses each word as a name."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from wildhand._records.given_names import GIVEN_NAMES
from wildhand._records.layout import Line
from wildhand._records.roster.candidates import candidates
from wildhand._records.roster.forms import NARRATOR, name_key
from wildhand._records.roster.signs import lower_case_names, proper_nouns
from wildhand._records.scan import scan_lines

_LONGEST_ROW, _WORDS_IN_A_ROW = 80, 5
_TAKES_A_TURN = re.compile(
    r"(?:, [^,.]{1,40},| \([^()]{1,20}\))? (?:fold|(?:had to )?br(?:ing|ought)|was on \w+ left|"
    r"threw|post(?:s|ed) the|\w{1,2}s (?:in |on )?the (?:big|small|button)"
    r"|(?:call|check|bet|raise|limp)(?:s|e?d)?(?: (?:to )?[$€£0-9]|[.,;]| with)|complete[sd] (?:the|from|to))"
)


class Tally:
    """By each word's key, its weight and the forms that it takes. A weight of 2 makes a name."""

    def __init__(self, lines: Sequence[Line], speakers: Sequence[str]) -> None:
        self.weights, self.forms = Counter[str](), dict[str, Counter[str]]()
        mentions = scan_lines([(line.number, line.text) for line in lines])
        self._lines, self._texts = lines, {line.number: line.text for line in lines}
        self._in_lower_case = {m.text for m in mentions if m.text.islower()}
        self._sure, self._deeds = set[str](), Counter[str]()
        lists: list[list[str]] = []
        for number, run in groupby(mentions, lambda mention: mention.line):
            for form, weight in candidates(list(run), self._texts[number], lists):
                self._count(form, weight, number)
        proper = proper_nouns(mentions, self._in_lower_case) | lower_case_names(mentions, self._texts)
        for form in proper:
            self.forms.setdefault(name_key(form), Counter([form]))
        known = self.forms.keys() & {*GIVEN_NAMES, *map(name_key, (*speakers, *proper))}
        self.weights |= Counter(dict.fromkeys(known, 2))
        self._drop_common_words(known)
        for together in lists:
            self._count_list(together)
        self._drop_runs_of_names()

    def _count(self, form: str, weight: int, number: int) -> None:
        key, text = name_key(form), self._texts[number]
        is_a_title = number == self._lines[0].number and len(self._lines) > 1 and len(text) < 70
        if len(text) >= _LONGEST_ROW and text.isupper():
            weight = 0
        elif is_a_title and weight == 2:
            weight = 1
        is_also_a_word = not form.islower() and form.lower() in self._in_lower_case and len(form) > 1
        self.weights[key] += (
            weight - 1 if is_also_a_word and weight < 3 and key not in GIVEN_NAMES else weight
        )
        self.forms.setdefault(key, Counter())[form] += 1
        if weight > 2 or key in GIVEN_NAMES or not _is_only_first(form, text):
            self._sure.add(key)
        if weight > 1:
            self._deeds[key] += 1

    def _drop_common_words(self, known: set[str]) -> None:
        weights, forms = self.weights, self.forms
        for key in forms.keys() - self._sure - known:
            if known and self._deeds[key] < 2:
                weights[key] = 0  # Any word has a capital at the start of a sentence.
        is_cased = any(form.istitle() for key in known for form in forms[key])
        is_cased |= any(form[0].isupper() and weights[key] > 4 for key in forms for form in forms[key])
        for key, written in forms.items():
            is_common = all(form.islower() and (is_cased or form.endswith(("ed", "ing"))) for form in written)
            if is_common and key not in known and not _heads_a_row(key, self._lines):
                weights[key] = 0

    def _count_list(self, together: list[str]) -> None:
        """Those who are listed with a player are players."""
        if not any(form == NARRATOR or self.weights[name_key(form)] >= 2 for form in together):
            return
        for form in together:
            if form != NARRATOR and (form.islower() or form.lower() not in self._in_lower_case):
                self.weights[name_key(form)] += 2
                self.forms.setdefault(name_key(form), Counter())[form] += 1

    def _drop_runs_of_names(self) -> None:
        """Several names, with no commas between them."""
        for key, (form, *_) in self.forms.items():
            parts = [name_key(part) for part in form.split()]
            is_a_list = sum(self.weights[part] >= 2 for part in parts) > 1 or {*parts} <= GIVEN_NAMES.keys()
            if parts[1:] and is_a_list and self._deeds[key] < 2 and not _heads_a_row(form, self._lines):
                self.weights[key] = 0


def _is_only_first(form: str, text: str) -> bool:
    """Whether the word only ever opens a sentence in a line of several."""
    if ". " not in text:
        return False
    for before, after in pairwise(text.split(form)):
        is_inside = before.endswith(" ") and before[-2:-1] not in ".!?:" and not after[:1].isalnum()
        if is_inside or _TAKES_A_TURN.match(after):
            return False
    return True


def _heads_a_row(name: str, lines: Sequence[Line]) -> bool:
    heading = [line.text for line in lines if line.text.startswith(name)]
    return any(len(re.findall(r"[a-z]{3,}", text)) < _WORDS_IN_A_ROW for text in heading)
