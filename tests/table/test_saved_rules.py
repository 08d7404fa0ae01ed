import pytest

from rummy500.table.limits import SAVED_RULES
from rummy500.table.refusals import Refusal
from tests.table.hosting import request

SETUP = {"seats": ["easy"], "switches": {"floating": True}}


def names(store):
    return [saved["name"] for saved in request(store, "GET", "session")["settings"]["saved_rules"]]


def test_a_name_is_kept_once_with_the_latest_first(store):
    for name in ("Nana", "Club", " nana "):
        request(store, "POST", "saved-rules", name=name, setup=SETUP)
    assert names(store) == ["nana", "Club"]
    request(store, "POST", "saved-rules/delete", name="Club")
    assert names(store) == ["nana"]


def test_what_cannot_be_kept_is_refused_with_its_cause(store):
    for number in range(SAVED_RULES):
        request(store, "POST", "saved-rules", name=str(number), setup=SETUP)
    unplayable = SETUP | {"switches": {"partners": True}}
    for name, setup, cause in ((" ", SETUP, "a name"), ("0", unplayable, "four"), ("x", SETUP, "Delete one")):
        with pytest.raises(Refusal, match=cause):
            request(store, "POST", "saved-rules", name=name, setup=setup)
    assert len(names(store)) == SAVED_RULES
