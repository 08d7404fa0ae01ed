import pytest

from rummy500.text.visible import shows_anything

BLANKS = "\u3164\u2800\u115f\u1160\uffa0 \t\u00a0\u3000\u200b\u200d\u202e\ufeff\ufe0f\u034f\u0301\U000e0020"


@pytest.mark.parametrize("text", ["", BLANKS, *BLANKS], ids=ascii)
def test_blank_text_shows_nothing(text):
    assert not shows_anything(text)


@pytest.mark.parametrize("mark", [*"A.北한⠁🂡", "e\u0301", "\U0001fae8"], ids=ascii)
def test_one_mark_among_blanks_shows(mark):
    assert shows_anything(BLANKS + mark + BLANKS)
