"""The campaign's commands, for games of random play. Many name what isn't there, and are refused."""

from drifting.table.campaign.binder.exporting import BinderFiles
from drifting.table.campaign.binder.filing import PageFile, PictureFile
from drifting.table.campaign.binder.importing import ImportPages
from drifting.table.campaign.journal.records import evening_id
from drifting.table.core.draft import Draft
from drifting.table.playing import finish, no_die
from tests.adventures.loading import load
from tests.table.playing import ANA, BO, SPACE_MAN


def prepare(table):
    """An adventure, a picture, and a ship."""
    load(table, "hunt")
    picture = PictureFile("a.jpg", "a-picture", ("its digest",))
    files = BinderFiles([PageFile("Photo.md", "![[a.jpg]]\n\n> Look.")], [picture], {})
    upload = ImportPages(name="photos.zip", files=files, sizes={"a-picture": 1})
    draft = Draft(table.state, SPACE_MAN, no_die, table.now)
    upload.file(draft)
    table.take([finish(draft, upload)])
    table.send("name_ship", name="The Bucket")


def campaign_commands(table, rng):
    def any_of(part):
        return rng.choice(sorted(table.state.parts.get(part, ["none"])))

    who, thing, page, person = map(any_of, ("cast", "things", "pages", "people"))
    system, to = rng.choice(["Engines", "Tea urn"]), rng.choice([None, any_of("cast")])
    own_table, chart, evening = (
        any_of("own_lines"),
        any_of("maps"),
        evening_id(table.state, table.events[0].id),
    )
    return [
        {"do": "name_ship", "name": rng.choice(["The Bucket", "The Pail"])},
        {"do": rng.choice(["add_room", "remove_room"]), "room": "Sauna"},
        {"do": "ship_map", "map": rng.choice([None, any_of("maps")])},
        {"do": "set_system", "system": system, "state": rng.choice(["working", "damaged", "dead"])},
        {"do": "remove_system", "system": system},
        {"do": "pay", "amount": rng.choice([-5, 40]), "reason": "tea", "by": rng.choice([ANA, SPACE_MAN])},
        {"do": "add_thing", "name": rng.choice(["Tin", "Rope"]), "quantity": rng.randint(1, 3), "to": to},
        {"do": "add_thing", "name": "Idol", "secret": "Cursed", "aside": True},
        {"do": "move_thing", "thing": thing, "to": to},
        {"do": rng.choice(["use_thing", "remove_thing"]), "thing": thing},
        {"do": "use_thing", "thing": thing, "quantity": 0},
        {"do": "rename_thing", "thing": thing, "name": "Rope"},
        {"do": "annotate", "about": thing, "text": "Sticky", "secret": rng.random() < 0.5},
        {"do": "set_counter", "who": who, "name": "Ammo", "value": 3},
        {"do": "step_counter", "who": who, "name": "Ammo", "step": -1},
        {"do": "remove_counter", "who": who, "name": "Ammo"},
        {"do": "add_person", "details": {"name": "Nub", "role": "A stoker"}},
        {
            "do": "edit_person",
            "person": person,
            "details": {"name": f"Nub {rng.randrange(9)}", "side": "ally"},
        },
        {"do": "remove_person", "person": person},
        {"do": "bring_on", "person": person, "hidden": rng.random() < 0.2},
        {"do": "send_off", "who": who},
        {"do": "set", "who": who, "side": rng.choice(["ally", "bystander", "enemy"])},
        {"do": "passer_by"},
        {"do": "save_encounter", "details": {"name": "Brawl", "foes": [{"person": person}]}},
        {"do": rng.choice(["bring_on_encounter", "remove_encounter"]), "encounter": any_of("encounters")},
        {"do": "note_met", "met": any_of("met"), "text": "Shifty", "by": ANA},
        {"do": "rename_page", "page": page, "title": f"Room {rng.randrange(99)}"},
        {"do": rng.choice(["move_page", "remove_page"]), "page": page},
        *[{"do": rng.choice(["stage", "read"]), "page": page}] * 3,
        {"do": "unstage"},
        {"do": "speak", "person": person, "text": "Hello"},
        {"do": "show", "page": page, "to": rng.choice([None, [BO.id]])},
        {"do": "show", "picture": "a-picture"},
        {"do": "put_away"},
        {"do": "set_portrait", "who": who, "picture": rng.choice([None, "a-picture"])},
        {"do": "more_ideas", "roll": any_of("big_rolls")},
        {"do": "draw_from", "table": rng.choice(["port", own_table])},
        {"do": "write_table", "title": "Smells", "text": "Cabbage\nOzone"},
        {"do": "remove_table", "table": own_table},
        {"do": "end_evening"},
        {"do": "edit_evening", "evening": evening, "title": "The long night"},
        {"do": "journal_line", "evening": evening, "text": "I was there", "by": ANA},
        {"do": "go_to_room", "map": chart, "room": "Galley"},
        {"do": "map_room", "map": chart, "room": "Bridge", "name": "The pointy end"},
        {"do": "pin_note", "map": chart, "at": [5, 5], "text": "Wet paint"},
        {"do": "pin_page", "map": chart, "at": [6, 5], "page": page},
        {"do": rng.choice(["show_pin", "hide_pin", "remove_pin"]), "map": chart, "pin": any_of("pins")},
    ]
