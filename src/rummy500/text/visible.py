"""Whether text puts any mark on a screen."""

import re
import unicodedata

# Spaces, controls, and marks that need a letter to sit on.
_BLANK_KINDS = frozenset({"Zs", "Zl", "Zp", "Cc", "Cf", "Cs", "Mn", "Me"})
# Letters and symbols whose shape is empty, and the codes that Unicode keeps for more that are never drawn.
_BLANK_SHAPES = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


def shows_anything(text: str) -> bool:
    """False for text that looks empty, such as a name of Hangul fillers or blank Braille cells."""
    return any(unicodedata.category(char) not in _BLANK_KINDS for char in _BLANK_SHAPES.sub("", text))
