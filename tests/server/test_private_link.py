from tests.support.client import gather, start


def link_of(person):
    return person.post("player/link")["url"].rpartition("/")[2]


def unfinished(person):
    return {game["id"] for game in person.session()["unfinished"]}


def test_it_carries_seats_and_settings_and_keeps_the_other_devices_games(ann, bob):
    ann.http.patch("/api/player", json={"name": "Ann", "settings": {"speed": "fast"}})
    hers, phones, token = ann.play("easy"), bob.create("medium"), link_of(ann)
    for wrong in (token[1:], ann.cookie):
        assert bob.post("player/carry", token=wrong)["error"]["code"] == "unknown"
    assert bob.post("player/carry", token=token) == {"name": "Ann"}
    assert bob.cookie not in (ann.cookie, token)
    assert unfinished(ann) == unfinished(bob) == {hers.table["id"], phones}
    assert bob.session()["settings"]["speed"] == "fast"
    bob.join(hers.table["id"]).move("draw")
    hers.until(lambda table: table["number"] == 2)


def test_on_a_shared_tablet_it_leaves_the_last_players_other_devices_alone(ann, bob, cy):
    tablet, hers, his = cy, ann.create("easy"), bob.create("easy")
    for owner in (ann, bob):
        tablet.post("player/carry", token=link_of(owner))
    assert [unfinished(device) for device in (ann, bob, tablet)] == [{hers}, {his}, {his}]


def test_it_cannot_join_two_seats_of_one_table_until_this_one_has_left(ann, bob, cy):
    tabs, _ = gather(ann, [bob, cy])
    start(tabs)
    assert bob.post("player/carry", token=link_of(ann))["error"]["code"] == "same_table"
    assert bob.session()["name"] == "Bob"
    tabs[1].do("resign")
    assert bob.post("player/carry", token=link_of(ann)) == {"name": "Ann"}
    assert bob.join(tabs[0].table["id"]).table["seat"] == 0


def test_a_rematch_follows_a_seat_to_its_new_player(ann, bob, cy):
    tabs, _ = gather(ann, [bob])
    start(tabs)
    tabs[1].do("resign")
    bob.post("player/carry", token=link_of(cy))
    assert cy.join(tabs[0].do("rematch", anyway=True)["table"]).table["seat"] == 0


def test_a_rematch_gives_medium_the_seat_of_a_player_who_is_no_more(ann, bob):
    tabs, _ = gather(ann, [bob])
    start(tabs)
    tabs[1].do("resign")
    bob.post("player/carry", token=link_of(ann))
    again = ann.join(tabs[0].do("rematch", anyway=True)["table"]).table
    assert [seat["level"] for seat in again["seats"]] == ["medium", None]


def test_it_names_its_player_before_it_is_used(ann, bob):
    ann.http.patch("/api/player", json={"name": "Ann"})
    token = link_of(ann)
    assert bob.post("player/look", token=token) == {"name": "Ann", "own": False}
    assert ann.post("player/look", token=token) == {"name": "Ann", "own": True}
    assert bob.post("player/look", token=ann.cookie)["error"]["code"] == "unknown"
    assert bob.session()["name"] == ""


def test_signing_others_out_ends_their_cookies_sockets_and_links_and_loses_nothing(ann, bob, cy):
    ann.http.patch("/api/player", json={"name": "Ann", "settings": {"speed": "fast"}})
    ann.play("easy").do("resign")
    game, token = ann.create("easy"), link_of(ann)
    bob.post("player/carry", token=token)
    other, before = bob.join(game), (ann.session(), ann.http.get("/api/stats").json())

    assert ann.post("player/sign-out-others") == {}
    assert (other.close_code(), bob.open(game).close_code()) == (1013, 4401)
    assert unfinished(bob) == set()
    assert cy.post("player/carry", token=token)["error"]["code"] == "unknown"
    assert (ann.session(), ann.http.get("/api/stats").json()) == before
    ann.join(game).move("draw")
