"""What the coach and the past games say reaches a page in parts, with no plain English left."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from rummy500 import Game, Rules
from rummy500.coach import hint
from rummy500.coach.sentences import DEEDS, HABITS, RATINGS, SENTENCES, filled
from rummy500.coach.wording import in_words
from rummy500.history import stats
from rummy500.rules.model.game import board_of, deal
from rummy500.rules.notation.reading import read_move
from rummy500.table.modes import lesson
from rummy500.table.storage.memory import MemoryStore
from rummy500.text.sentences import Sentence, in_parts, say, spaced
from tests.hard.positions import sensible_hand
from tests.support.catalogues import in_english
from tests.support.prose import plain_english
from tests.table.hosting import PLAYER, ask, request
from tests.table.test_practice import played, retry

# Moves in notation, and the review's summary, which only the terminal shows.
NOT_SHOWN = {"moves", "played", "better", "history", "legal_moves", "summary"}


def assert_translatable(value, names=()):
    assert plain_english(value, names, NOT_SHOWN) == []
    assert in_english(in_parts(value)) == json.loads(json.dumps(value))


def sent(store, method, address, file=b""):
    slices = request(store, method, address, file).data
    slices.wants_parts = True
    return json.loads([*slices][-1])


def sentences_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [sentence for part in value for sentence in sentences_in(part)]
    return [value] if isinstance(value, Sentence) else []


def test_the_check_finds_english_beside_sentences_and_in_their_blanks():
    value = {
        "kind": "early_take",
        "title": "Better",
        "text": spaced([say("Keep {cards}.", cards="joker 4♥")]),
    }
    assert plain_english(value) == ["Better", "joker 4♥"]


def test_every_reason_with_every_deed():
    cards = {"card": "JK", "rival_card": "QH", "mate": "JK", "cards": ["4H", "JK"], "meld": ["JK=5H", "6H"]}
    deeds = [dict.fromkeys(("other", "deed"), cards | {"kind": deed, "cards_count": 2}) for deed in DEEDS]
    counts = dict.fromkeys(["points", "rival_points", "cards_count", "ways", "count", "often", "seldom"], 0)
    facts = [cards | counts | deed | {"when": when} for deed in deeds for when in ("soon", "end")]
    wordings = [*SENTENCES.values(), *RATINGS.values(), *HABITS.values()]
    assert_translatable([filled(wording, fact) for wording in wordings for fact in facts])


def test_hints():
    for game in sensible_hand(Game.new(Rules(jokers=2), 2, seed=1))[0][-7:-1]:
        view = game.view(game.turn)
        advice = hint(view, view.hand[:1])
        options = [option._asdict() for option in (*advice.options, *advice.selection)]
        assert_translatable([advice.words, advice.reason, options])


def test_every_kind_of_move():
    rules, moves = Rules(jokers=2, joker_swap=True), {}
    for seed in range(6):
        for game in sensible_hand(Game.new(rules, 3, seed))[0][:-1]:
            view = game.view(game.turn)
            moves |= {move: in_words(view, [move]) for move in view.legal_moves()}
    call = read_move("rummy 1 JK=5H")
    moves[call] = in_words(view, [call])
    assert {move.kind for move in moves} == {"draw", "take", "meld", "layoff", "swap", "rummy", "discard"}
    assert_translatable([*moves.values()])


def test_the_guided_hand():
    game, texts = deal(Rules(), lesson.DECK, (0, 0), 1, False), []
    while game.turn is not None:
        step = lesson.next_step(board_of(game))
        game, texts = game.play(step.move), [*texts, step.text]
    assert len(sentences_in(list(filter(None, texts)))) == lesson.STEPS
    assert_translatable(texts)


@pytest.fixture(scope="module")
def past():
    store = MemoryStore()
    game = played(store)
    return store, game, [*request(store, "GET", f"records/{game}/view")["players"]]


def test_a_review_is_stored_as_facts_and_worded_for_each_reader(past, haste):
    store, game, names = past
    fresh, stored = (sent(store, "GET", f"records/{game}/review") for _ in range(2))
    assert fresh == stored
    assert plain_english(stored, names, NOT_SHOWN) == []
    facts = store.reviews(PLAYER, game)
    assert facts
    assert sentences_in(facts) == plain_english(facts, (), NOT_SHOWN) == []

    coaching = request(store, "GET", "coaching")
    assert coaching["habits"]
    assert_translatable(coaching)

    mistake = stored["review"]["mistakes"][0]
    table = retry(store, game, mistake["hand"], mistake["move"])
    for move in mistake["better"]:
        ask(table, "move", move=move)
    grade = ask(table, "grade")
    assert grade["then"]["mistake"]
    assert_translatable(grade, names)


def test_replays_and_statistics(past):
    store, game, names = past
    for address in (f"records/{game}/view", "records", "stats", "ladder", "daily/2026-01-01?calendar"):
        assert_translatable(request(store, "GET", address), names)
    assert_translatable(stats.KINDS)


def test_an_import_names_its_problems_in_parts(past):
    store, game, _ = past
    record = request(store, "GET", f"records/{game}/text").data
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("a.rummy", record.replace(b"custom", b"unheard-of"))
    report = sent(MemoryStore(), "POST", "records/archive", file.getvalue())
    assert report["refused"] == 1
    assert plain_english(report) == []
