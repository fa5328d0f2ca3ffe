"""The ship's sections of a followed view stay as they would be built afresh."""

from drifting.table.core.places import Map
from tests.table.playing import ANA, Table
from tests.table.test_following import Followers


def test_a_view_follows_things_rooms_and_pins_as_they_come_in_and_out_of_sight():
    table = Table("vex", "grub", "doc")
    Followers(table).after_every_command()
    table.send("name_ship", name="Anna").send("pay", amount=5).send(
        "set_counter", "vex", name="Ammo", value=2
    )
    table.send("add_thing", name="Ruby", to="grub", secret="Glass.").send("set", "grub", secret_numbers=False)
    table.send("set", "grub", hidden=True).send("set", "grub", owner=ANA.id).send("remove", "grub").send(
        "undo"
    )
    table.send("annotate", about=table.view()["carried"][0]["things"][0]["id"], text="Pulls left.")
    [chart] = table.send("map_generate", seed="anna", rooms=4).state.of(Map)
    table.send("ship_map", map=chart).send("go_to_room", map=chart, room="bridge")
    table.send("pin_note", map=chart, at=table.view()["maps"][0]["rooms"][0]["at"], text="Here", shown=True)
    table.send("annotate", about=table.view()["maps"][0]["pins"][0]["id"], text="There")
    table.send("map_room", map=chart, room="bridge", name="Lair").send("map_edit", map=chart, fog=False)
    table.send("set", "vex", state="dead").send("place", ["vex", "doc"])
    assert [each["name"] for each in table.view(ANA)["ship_rooms"]["rooms"]] == ["Lair"]
    table.send("map_fog", map=chart, mode="hide").send("map_remove", map=chart).send("undo")
    assert table.view(ANA)["ship_rooms"]["rooms"] == []
