import pytest

from rummy500.rules.model.fingerprints import fingerprint
from tests.support.stage import stage

DATE = "2026-12-25"


@pytest.mark.parametrize(
    ("mode", "levels", "target"),
    [
        ("easy", ["easy"], 500),
        ("medium", ["medium"], 500),
        ("daily", ["medium"], 250),
        ("quick", ["medium"], 250),
        ("three", ["medium", "medium"], 500),
    ],
)
def test_a_mode_deals_at_once(ann, mode, levels, target):
    table = ann.play(mode, date=DATE).table
    assert [seat["level"] for seat in table["seats"]] == [None, *levels]
    assert len({seat["name"][0] for seat in table["seats"]}) == len(levels) + 1
    assert (table["status"], table["rules"]["target"], table["view"]["turn"]) == ("playing", target, 0)
    assert table["date"] == (DATE if mode == "daily" else None)
    assert len(table["view"]["hand"]) == 7


def test_a_whole_game_adds_up(ann):
    tab = ann.play("custom", setup={"switches": {"target": 100}, "seats": ["medium", "easy"]})
    end = tab.finish_game()
    totals = end["view"]["totals"]
    assert end["winners"] == end["view"]["winners"] == [totals.index(max(totals))]
    assert [event["number"] for event in tab.events] == list(range(2, end["number"] + 1))
    hands = ann.http.get(f"/api/tables/{end['id']}/sheet").json()["hands"]
    assert [sum(hand["scores"][seat] for hand in hands) for seat in range(3)] == totals == hands[-1]["totals"]
    for seat, score in zip(end["result"]["seats"], hands[-1]["scores"], strict=True):
        assert sum(points for _, points in seat["down"]) - sum(points for _, points in seat["held"]) == score
    assert ann.session()["unfinished"] == []


def test_eight_seats_with_jokers_play_a_hand_whose_deck_matches_its_fingerprint(ann):
    tab = ann.play("custom", setup={"preset": "jokers", "seats": ["easy", "medium"] * 3 + ["easy"]})
    first = tab.table["view"]
    result = tab.finish_hand()["result"]
    assert fingerprint(result["deck"], result["salt"]) == first["fingerprint"]
    assert result["deck"][:56:8] == first["hand"]
    assert ann.session()["settings"]["custom"]["preset"] == "jokers"


def test_a_setup_that_cannot_be_played_is_explained(ann):
    setup = {"switches": {"partners": True}, "seats": ["easy"]}
    assert ann.post("setups", **setup)["problem"] == "Partners needs exactly four players, not 2."
    assert ann.post("tables", mode="custom", setup=setup)["error"]["code"] == "bad_setup"
    assert ann.post("tables", mode="custom", setup={"seats": [None]})["error"]["code"] == "bad_setup"
    assert ann.post("tables", mode="daily")["error"]["code"] == "bad_setup"
    idle = ["hand_size", "big_sets", "joker_swap", "joker_points", "joker_as_card"]
    home = ann.post("setups", preset="home", seats=["easy"])
    assert home == {"problem": None, "idle": idle}
    assert "two_decks" in ann.post("setups", seats=["hard"] * 4)["idle"]


def test_a_move_sent_twice_is_played_once_and_both_tabs_see_it(ann):
    tab = ann.play("easy")
    other = ann.join(tab.table["id"])
    for sender in (tab, tab, other):
        assert sender.ask("move", id="once", move="draw", after=1) == {"type": "reply", "id": "once"}
    assert tab.refusal("move", move="draw", after=1) == "stale"
    assert tab.table == other.table
    assert (tab.table["number"], len(tab.table["view"]["hand"])) == (2, 8)
    assert tab.table["event"]["cards"] == tab.table["view"]["hand"][-1:]


def test_a_refused_move_says_why_and_changes_nothing(ann):
    tab = ann.play("easy")
    assert tab.refusal("move", move="fly", after=1) == "unreadable"
    assert tab.refusal("move", move="take 9", after=1) == "illegal"
    assert tab.refusal("undo", after=1) == "illegal"
    assert tab.refusal("next", hand_number=1) == "illegal"
    assert tab.refusal("rematch") == "illegal"
    assert tab.refusal("move", move="draw", after=7) == "stale"
    assert tab.table["number"] == 1


def test_undo_takes_back_a_take_but_not_a_draw(ann):
    tab = ann.play("custom", setup={"preset": "home", "seats": ["easy"]})
    before = tab.table["view"]
    tab.move("take 1")
    assert tab.table["options"]["undo"]
    tab.do("undo", after=2)
    assert (tab.table["view"], tab.table["event"]["kind"]) == (before, "undo")
    tab.move("draw")
    assert not tab.table["options"]["undo"]
    assert tab.refusal("undo", after=4) == "illegal"


def test_the_hands_order_lasts_for_that_hand(ann):
    tab = ann.play("custom", setup={"switches": {"target": 5000}, "seats": ["medium"]})
    cards = tab.table["view"]["hand"][::-1]
    tab.do("arrange", hand_number=1, cards=cards)
    assert ann.join(tab.table["id"]).table["order"] == cards
    tab.finish_hand()
    for _ in range(2):
        tab.do("next", hand_number=1)
    assert (tab.table["view"]["hand_number"], tab.table["order"]) == (2, [])


def test_resigning_loses_and_reveals_nothing(ann):
    tab = ann.play("medium")
    assert [game["your_turn"] for game in ann.session()["unfinished"]] == [True]
    for _ in range(2):
        tab.do("resign")
    table = tab.table
    assert (table["status"], table["winners"], table["resigned"], table["number"]) == ("over", [1], 0, 2)
    assert table["result"] is table["options"] is table["view"]["revealed"] is None
    assert tab.refusal("move", move="draw", after=2) == "illegal"
    assert ann.session()["unfinished"] == []


def test_the_daily_is_shared_resumes_and_is_followed_by_a_random_deal(ann, bob):
    tab = ann.play("daily", date=DATE)
    assert ann.create("daily", date=DATE) == tab.table["id"]
    theirs = bob.play("daily", date=DATE).table["view"]
    assert theirs["hand"] == tab.table["view"]["hand"]
    assert theirs["fingerprint"] != tab.table["view"]["fingerprint"]
    assert bob.play("daily", date="2026-12-26").table["view"]["hand"] != theirs["hand"]
    tab.do("resign")
    again = ann.join(tab.do("rematch")["table"]).table
    assert tab.do("rematch")["table"] == again["id"]
    assert (again["mode"], again["date"], again["rules"]["target"]) == ("quick", None, 250)
    assert again["view"]["hand"] != theirs["hand"]


def test_the_lesson_leads_from_the_first_draw_to_going_out(ann):
    tab, asked = ann.play("lesson"), []
    assert ann.session()["unfinished"] == []
    while step := tab.wait_for_turn()["lesson"]:
        astray = tab.ask("move", move="discard 9C", after=tab.table["number"])
        assert astray["error"] == {"code": "lesson", "message": step["text"]}
        assert not tab.table["options"]["undo"]
        asked.append((step["step"], step["kind"]))
        tab.move(step["move"])
        steps = step["steps"]
    assert [number for number, _ in asked] == list(range(1, steps + 1))
    assert {kind for _, kind in asked} == {"draw", "meld", "discard", "layoff", "take"}
    assert (tab.table["status"], tab.table["winners"], tab.table["result"]["ending"]) == ("over", [0], "out")


def test_previews_and_takes_show_the_meld_or_say_why_not(ann):
    tab = ann.play("lesson")
    while (step := tab.wait_for_turn()["lesson"])["kind"] != "take":
        tab.move(step["move"])
    takes = dict(zip(tab.table["view"]["pile"], tab.table["options"]["takes"], strict=True))
    assert takes["9S"] == {"plays": [{"move": "meld 9S 9D 9C", "cards": ["9S", "9D", "9C"]}], "why": None}
    assert takes["JC"]["why"].startswith("To take the jack of clubs")
    tab.move("take 3")
    assert tab.table["event"] == {
        "kind": "take",
        "seat": 0,
        "cards": ["9S", "2C", "8H"],
        "meld": None,
        "deed": "You took 9♠ 2♣ 8♥.",
    }
    preview = tab.do("preview", cards=["8H"])
    assert preview["layoffs"][0]["plays"] == [
        {"move": "layoff 1 8H", "cards": ["4H", "5H", "6H", "7H", "8H"]}
    ]
    assert preview["meld"]["why"]
    assert preview["layoffs"][1]["why"]
    assert [choice["fits"] for choice in preview["layoffs"]] == [True, False]


def test_a_card_can_fit_a_meld_and_yet_be_refused(server, ann):
    melds = [{"cards": ["4H", "5H", "6H"], "by": [1, 1, 1]}]
    position = {"hands": [["7H"], ["2C"]], "melds": melds, "stock": ["3C"], "phase": "play"}
    tab = ann.join(stage(server, ann.cookie, preset="home", position=position))
    (choice,) = tab.do("preview", cards=["7H"])["layoffs"]
    assert (choice["fits"], choice["plays"]) == (True, [])
    assert "discard" in choice["why"]


def test_a_joker_offers_each_meaning_and_is_played_with_the_chosen_one(server, ann):
    position = {"hands": [["5H", "6H", "JK", "2C"], ["2D"]], "stock": ["3C"], "phase": "play"}
    tab = ann.join(stage(server, ann.cookie, preset="jokers", position=position))
    plays = tab.do("preview", cards=["JK", "5H", "6H"])["meld"]["plays"]
    assert [play["move"] for play in plays] == ["meld JK=4H 5H 6H", "meld 5H 6H JK=7H"]
    assert tab.refusal("move", move="meld JK 5H 6H", after=1) == "ambiguous"
    tab.move(plays[1]["move"])
    assert tab.table["event"] == {
        "kind": "meld",
        "seat": 0,
        "cards": ["5H", "6H", "JK=7H"],
        "meld": 1,
        "deed": "You melded 5♥ 6♥ joker as 7♥.",
    }


def test_a_hint_marks_the_game_and_plays_nothing_and_hard_answers(ann):
    tab = ann.play("hard")
    assert not tab.table["hinted"]
    while tab.table["options"]:
        number, hint = tab.table["number"], tab.do("hint")
        assert (tab.table["number"], tab.table["hinted"]) == (number, True)
        assert hint["move"].startswith(hint["kind"])
        assert hint["reason"]
        tab.move(hint["move"])
    assert tab.wait_for_turn()["result"] or tab.events[-1]["seat"] == 1


@pytest.mark.parametrize(("switches", "rivals"), [({}, [1, 2, 3]), ({"partners": True}, [1, 3])])
def test_an_unfinished_game_tells_a_partner_from_rivals_and_house_rules_from_a_preset(ann, switches, rivals):
    ann.play("custom", setup={"preset": "home", "switches": switches, "seats": ["easy"] * 3, "hints": True})
    (game,) = ann.session()["unfinished"]
    assert (game["rivals"], game["house_rules"]) == (rivals, bool(switches))
