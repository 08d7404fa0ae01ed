"""The puzzles: how far a player is, the next one, and noting an answer. `date` is the player's own."""

from collections import Counter

from rummy500.api import profile
from rummy500.api.routes import Call, Route
from rummy500.coach.sentences import HABITS
from rummy500.history import habits, retries
from rummy500.puzzles import choosing
from rummy500.puzzles.pack import puzzles
from rummy500.table import log
from rummy500.table.features.practice import practice, puzzling
from rummy500.table.refusals import no_table
from rummy500.table.scene import Scene
from rummy500.table.state import Json


def overview(call: Call) -> Json:
    return _standing(_progress(call), _day(call))


def begin(call: Call) -> Json:
    """The new table takes the place of the player's last practice."""
    themes = {puzzle.theme for puzzle in puzzles().values()}
    theme = call.fields.choice("theme", themes) if "theme" in call.fields else None
    own = [each["habit"] for each in habits.coaching(call.store, call.player.id, None)["habits"]]
    puzzle = choosing.following(_progress(call), _day(call), theme, own, call.moment.chance)
    call.changed += call.store.drop_practice(call.player.id)
    return {"id": call.store.create(*retries.puzzle_table(puzzle, call.player, call.moment))}


def note_answer(call: Call) -> Json:
    """Safe to repeat."""
    news = call.store.news(call.game)
    if not news or (seat := news.table.seat_of(call.player.id)) is None:
        raise no_table()
    scene, progress = Scene(news.table, log.replay(news.table.rules, news.events), ()), _progress(call)
    if (puzzle := puzzling.puzzle_at(news.table)) and practice.waits(scene):
        is_right = puzzling.is_right(puzzle, *practice.choice_made(scene, seat))
        progress = choosing.answered(progress, puzzle, is_right, _day(call))
        profile.update(call, None, {"puzzles": progress})
    return _standing(progress, _day(call))


def _standing(progress: choosing.Progress, day: int) -> Json:
    def state(entry: choosing.Entry | None) -> str:
        return "open" if not entry or entry.day != day else "solved" if entry.right else "missed"

    every = puzzles().values()
    solved = Counter(
        each.theme for each in every if (entry := choosing.entry_of(progress, each)) and entry.right
    )
    return {
        "today": [state(choosing.entry_of(progress, puzzle)) for puzzle in choosing.of_the_day(day)],
        "due": len(choosing.due(progress, day)),
        "themes": [
            {"theme": theme, "title": HABITS[theme], "solved": solved[theme], "count": count}
            for theme, count in Counter(puzzle.theme for puzzle in every).most_common()
        ],
    }


def _progress(call: Call) -> choosing.Progress:
    return dict(call.player.settings.get("puzzles", {}))


def _day(call: Call) -> int:
    return call.fields.date("date").toordinal()


ROUTES = [
    Route("GET", "puzzles/{date}", overview),
    Route("POST", "puzzles/{date}", begin, "lookup"),
    Route("POST", "puzzles/{date}/{game}", note_answer),
]
