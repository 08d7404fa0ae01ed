"""Sentences as the page puts them together, and a language that shows which are left in English."""

import json
import re
from functools import cache

from translating.extraction import sentences

_PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_ACCENTED = str.maketrans(_PLAIN, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_LONGER_BY = 0.4


def in_english(value):
    """JSON that may have sentences in parts, as an English page reads it."""
    if isinstance(value, list):
        return [in_english(part) for part in value]
    if not isinstance(value, dict):
        return value
    if "$say" not in value:
        return {name: in_english(part) for name, part in value.items()}
    key, many, blanks = in_english(value["$say"])

    def blank(found):
        text = str(blanks.get(found[1].lower(), found[0]))
        return text if found[1].islower() else text[:1].upper() + text[1:]

    return re.sub(r"{(\w+)}", blank, many if many and blanks["count"] != 1 else key.rpartition("\x04")[2])


def pseudo(english):
    """No plain letter is left outside the blanks, and each word is longer."""

    def stretched(found):
        word = found[0]
        return word if word[0] == "{" else (word + "o" * round(len(word) * _LONGER_BY)).translate(_ACCENTED)

    return re.sub(r"{\w+}|[A-Za-z]+", stretched, english)


@cache
def pseudo_catalogue():
    forms = {}
    for message in sentences():
        wordings = message.id if message.pluralizable else [message.id]
        forms["\x04".join(filter(None, [message.context, wordings[0]]))] = list(map(pseudo, wordings))
    return json.dumps(forms)


def speak_pseudo(context):
    """For a browser context whose locale is French."""
    context.route("**/languages/fr.json", lambda route: route.fulfill(body=pseudo_catalogue()))
