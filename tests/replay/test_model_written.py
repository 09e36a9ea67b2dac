"""Write-ups that a model composed without sight of the reader."""

import pytest

from retold import FOLDER, load, mark

MISREAD = pytest.mark.xfail(reason="blamed, or wrong in silence", strict=True)
TEXTS = [
    pytest.param(
        each,
        id=each["name"],
        marks=[*[pytest.mark.slow] * bool(at % 16), *[MISREAD] * ("is_misread" in each)],
    )
    for at, each in enumerate(load(FOLDER / "tuned.jsonl"))
]


@pytest.mark.parametrize("each", TEXTS)
def test_it_is_read_right_or_says_that_it_is_not(each):
    allowed = {"right", "said"} if each.get("is_too_hard") else {"right"}
    assert mark(each["text"], each["nets"]) in allowed
