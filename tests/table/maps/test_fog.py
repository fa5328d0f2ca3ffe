from random import Random

import pytest
import shapely
from pydantic_core import to_json

from drifting.maps.deck import generate
from drifting.maps.fittings import fittings
from drifting.maps.plan import box
from drifting.maps.walls import plan_walls, wall
from drifting.table.core.refusal import Refused
from drifting.table.maps import lookups
from drifting.table.view.log import log_entry
from tests.table.maps.map_table import ADA, BEN, DOOR, PISTOL, SPACE_MAN, TV, Aboard, character, two_rooms

EAST = box(10.5, 0, 20, 10)


def received(table, seat):
    layers = [table.ground(seat, layer) for layer in ("walls", "floor", "labels", "terrain", "explored")]
    return to_json([table.view(seat), layers])


def test_a_baddie_behind_a_shut_door_is_in_nothing_until_it_opens():
    table = two_rooms()
    table.do("start")
    for seat in (ADA, BEN, TV):
        sent = received(table, seat) + to_json(table.log(seat))
        assert b"grub" not in sent.lower()
        assert table.known_as("grub").encode() not in sent
    table.on_map("door", ADA, door=DOOR)
    assert ["Grub" in table.names(seat) for seat in (ADA, BEN, TV)] == [True, False, True]
    assert table.lines(ADA)[-2:] == ["A door opens.", "Grub comes into view."]


def test_a_baddie_who_is_not_on_the_map_yet_is_unseen_and_the_space_man_is_told():
    table = two_rooms()
    [warning] = table.do("add", character=character("Snig", "baddie"))
    assert "Snig isn't on a map yet" in warning
    assert "Snig" not in table.names(ADA)
    table.do("place", who=["vex", "moss"])
    assert "Snig" in table.names(ADA)


def test_a_player_gets_only_the_stretch_of_wall_that_they_have_seen():
    table = two_rooms()
    table.draw("wall", (0, 9), (20, 9))
    table.draw("wall", (10, 2), (14, 2))
    reaches = [max(each["line"][::2]) for each in table.ground(ADA, "walls")]
    assert 10 <= max(reaches) <= 10.06
    assert len(reaches) == 4


def test_an_edit_in_explored_ground_gives_its_patch_a_new_version():
    table = two_rooms()
    versions = [table.chart(ADA)["ground"]["0,0"]]
    for kind, points in {"window": [(2, 2), (2, 4)], "climb": box(3, 6, 5, 8)}.items():
        table.draw(kind, *points)
        versions.append(table.chart(ADA)["ground"]["0,0"])
    assert len(set(versions)) == 3
    assert [each["kind"] for each in table.ground(ADA, "terrain")] == ["climb"]


def test_in_the_open_people_are_seen_further_than_the_ground_is_explored():
    table = Aboard(width=500, height=100)
    table.put("vex", 10, 50)
    table.baddie("Grub", 400, 50)
    assert "Grub" in table.names(ADA)
    assert max(x for ring in table.ground(ADA, "explored") for x, _ in ring) == 90
    table.do("walk", ADA, who="vex", via=[(40, 70)], to=(80, 20))
    assert table.at("vex") == (80, 20)


def test_what_was_explored_is_remembered_but_not_who_is_there():
    table = two_rooms()
    table.draw("wall", (18, 3), (18, 7))
    table.on_map("door", door=DOOR)
    table.on_map("door", door=DOOR)
    assert (18, 3, 18, 7) in [each["line"] for each in table.ground(ADA, "walls")]
    assert [each["who"] for each in table.chart(ADA)["tokens"]] == ["vex", "moss"]


def test_a_door_shut_out_of_sight_is_found_shut_only_on_getting_there():
    table = two_rooms()
    table.draw("wall", (5, 2), (5, 10))
    table.on_map("door", door=DOOR)
    table.do("walk", ADA, who="vex", to=(6, 1))
    table.do("walk", ADA, who="vex", to=(2, 1))
    table.do("walk", ADA, who="vex", to=(2, 8))
    before = table.preview(ADA, "vex", (13, 5)), received(table, ADA)
    table.on_map("door", door=DOOR)
    assert (table.preview(ADA, "vex", (13, 5)), received(table, ADA)) == before
    table.do("walk", ADA, who="vex", to=(13, 5))
    assert 9 < table.at("vex")[0] < 10
    assert (table.lines(ADA)[-1], table.chart(ADA)["open_doors"]) == (
        "Vex finds the way shut, and stops.",
        [],
    )


def test_the_space_man_reveals_watches_hides_and_forgets_by_hand():
    table = two_rooms()
    table.draw("wall", (18, 3), (18, 7))

    def known():
        return any(each["line"][0] == 18 for each in table.ground(ADA, "walls")), "Grub" in table.names(ADA)

    for mode, expected in {"reveal": (True, False), "watch": (True, True), "forget": (False, False)}.items():
        table.on_map("map_fog", mode=mode, points=EAST)
        assert known() == expected
    table.on_map("door", door=DOOR)
    table.on_map("map_fog", mode="hide", points=EAST)
    assert known() == (False, False)
    table.on_map("map_fog", mode="forget")
    assert known() == (True, True)


def test_with_the_fog_off_everything_shows_but_the_hidden():
    table = two_rooms()
    table.on_map("map_edit", fog=False)
    assert (table.chart(BEN)["sight"], len(table.chart(BEN)["tokens"])) == (None, 3)
    table.do("set", who="grub", hidden=True)
    assert len(table.chart(BEN)["tokens"]) == 2


def test_nothing_that_happens_in_a_sealed_room_changes_a_byte_for_those_outside():
    table = two_rooms()
    inner = wall("door", (16, 0), (16, 2)).id

    def outside():
        probes = []
        for fields in (
            {"do": "door", "map": table.map, "door": inner},
            {"do": "walk", "who": "vex", "to": (16, 1)},
        ):
            with pytest.raises(Refused) as refusal:
                table.do(seat=ADA, **fields)
            probes.append(str(refusal.value))
        previews = [table.preview(ADA, "vex", to) for to in ((16, 1), (10.3, 5), (15, 8), (9.99, 2))]
        return probes, previews, [(received(table, seat), table.log(seat)) for seat in (ADA, BEN, TV)]

    before = outside()
    table.draw("door", (16, 0), (16, 2))
    table.draw("wall", (10, 8), (15, 8))
    table.draw("swim", *box(10, 0, 14, 10))
    table.on_map("door", door=inner)
    table.baddie("Snig", 11, 5)
    table.do("walk", who="grub", to=(12, 5))
    table.do("disarm", who="grub", target="snig", dice=[10, 20])
    table.do("attack", who="grub", target="snig", dice=[10, 20])
    table.draw("airlock", (20, 4), (20, 6))
    table.on_map("door", door=wall("airlock", (20, 4), (20, 6)).id)
    table.do("undo")
    table.do("remove", who="snig")
    assert outside() == before


@pytest.mark.parametrize("seed", range(4))
def test_in_random_play_a_player_is_sent_just_the_baddies_in_sight(seed):
    random, plan, table = Random(seed), generate(seed, 7), Aboard(seed=seed, rooms=7)
    walls, baddies = plan_walls(plan, fittings(plan)), ["Quibbler", "Xanthipp", "Zorblatt"]

    def somewhere():
        x, y = random.choice(plan.rooms).centre
        return x + random.uniform(-2, 2), y + random.uniform(-1.5, 1.5)

    def in_sight(who):
        """By another method than the table's."""
        opened = lookups.opened(table.state, table.map)
        solid = shapely.MultiLineString([each.ends for each in walls if each.id not in opened])
        sight_lines = {name: shapely.LineString([table.at(who), table.at(name.lower())]) for name in baddies}
        return {name for name, line in sight_lines.items() if not solid.intersects(line)}

    for who in ("vex", "moss"):
        table.put(who, *somewhere())
    for name in baddies:
        table.baddie(name, *somewhere())
    table.do("start")
    sightings = 0
    for _ in range(70):
        before = {seat: table.names(seat) for seat in (ADA, BEN)}
        who, target = random.sample(sorted(table.state.cast), 2)
        verb = random.choice(["door", "door", "walk", "walk", "place", "attack", "shove", "drop", "end_turn"])
        fields = {
            "door": {
                "map": table.map,
                "door": random.choice([each.id for each in walls if each.kind == "door"]),
            },
            "walk": {"who": who, "to": somewhere()},
            "place": {"who": [who], "map": table.map, "at": somewhere()},
            "drop": {"who": who, "weapon": "pistol"},
            "end_turn": {},
        }.get(verb, {"who": who, "target": target})
        sender = {"vex": ADA, "moss": BEN}.get(who, SPACE_MAN) if verb != "door" else SPACE_MAN
        refusal, logged = "", len(table.events)
        try:
            table.do(verb, sender, **fields)
        except Refused as error:
            refusal = str(error)
        for seat, eye in ((ADA, "vex"), (BEN, "moss")):
            now = in_sight(eye)
            sightings += len(now)
            # Whoever lays hands on someone is known to them, even through a wall by special leave.
            felt = {name for name in baddies if name.lower() in table.state.cast[eye].melee}
            assert table.names(seat) - {"Vex", "Moss"} == now | felt
            news = to_json(
                [[log_entry(each, seat) for each in table.events[logged:]], refusal if seat is sender else ""]
            )
            for name in set(baddies) - now - felt:
                sent = received(table, seat) + (
                    b"" if name in before[seat] or {eye, name.lower()} == {who, target} else news
                )
                assert name.lower().encode() not in sent.lower()
                assert table.known_as(name.lower()).encode() not in sent
    assert sightings


def test_a_weapon_dropped_by_a_baddie_who_is_not_on_the_map_is_unseen():
    table = two_rooms()
    table.do("add", character={**character("Snig", "baddie"), "weapons": [{**PISTOL, "name": "zapper"}]})
    table.do("drop", who="snig", weapon="zapper")
    assert b"zapper" in received(table, SPACE_MAN)
    for seat in (ADA, BEN, TV):
        assert b"zapper" not in received(table, seat) + to_json(table.log(seat))


def test_a_weapon_knocked_from_a_baddie_with_no_token_lands_in_sight_of_their_opponent():
    table = two_rooms()
    table.do("add", character=character("Snig", "baddie"))
    table.do("disarm", who="vex", target="snig", dice=[10, 20, 10])
    assert [len(table.view(seat)["dropped"]) for seat in (ADA, SPACE_MAN)] == [1, 1]
    assert len(table.chart(ADA)["weapons"]) == 1
