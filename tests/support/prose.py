"""Finds English that a page could not translate, in what a host would send it."""

import re

from rummy500.text.sentences import in_parts

_LEFT_FOR_THE_PAGE = "{name}"
_WORD = re.compile("[a-z]{2}")
_PROSE = re.compile("[A-Z][a-z]|[a-z] | [a-z]")  # a code such as "early_take" has neither capitals nor spaces


def plain_english(value, names=(), skipped=()):
    """The texts that are no sentences, less the players' `names` and all under the `skipped` keys."""

    def found(part, pattern):
        if isinstance(part, str):
            if pattern.search(part) and part not in (*names, _LEFT_FOR_THE_PAGE):
                yield part
        elif isinstance(part, list):
            for each in part:
                yield from found(each, pattern)
        elif isinstance(part, dict) and "$say" in part:
            yield from found(list(part["$say"][2].values()), _WORD)
        elif isinstance(part, dict):
            yield from found([each for key, each in part.items() if key not in skipped], pattern)

    return sorted(set(found(in_parts(value), _PROSE)))
