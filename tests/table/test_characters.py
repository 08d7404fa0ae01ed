from rummy500.bots.levels import LEVELS
from rummy500.table.names import SPARE_NAMES
from rummy500.table.storage.memory import MemoryStore
from tests.table.hosting import sit


def names(table):
    return [seat.name for seat in table.seats]


def test_no_two_computers_share_an_initial():
    everyone = [*SPARE_NAMES, *(level.name for level in LEVELS.values())]
    assert len({name[0] for name in everyone}) == len(everyone)


def test_a_levels_first_seat_has_its_name():
    seats = ["hard", "easy", "hard", "hard", "easy", "hard", "medium"]
    found = names(sit(MemoryStore(), "custom", setup={"seats": seats}).scene.table)
    assert (found[1], found[2], found[7]) == ("Vera", "Pip", "Bruno")
    assert len({name[0] for name in found}) == 8


def test_only_a_namesake_makes_a_character_step_aside():
    assert names(sit(MemoryStore(), "medium", name="Bob").scene.table) == ["Bob", "Bruno"]
    assert names(sit(MemoryStore(), "medium", name="Bruno").scene.table)[1] in SPARE_NAMES


def test_a_seat_that_changes_level_changes_character():
    lobby = sit(MemoryStore(), "friends", name="Ann", setup={"seats": ["easy", None]})
    for level, name in (("tough", "Otto"), ("easy", "Pip")):
        lobby.ask({"type": "seat", "id": level, "seat": 1, "level": level, "after": 0})
        assert names(lobby.scene.table) == ["Ann", name, ""]
