"""Write this release's database and export into formats/, for every later version to open.

Run it once for each release whose stored format differs: python -m tests.store.keep_format
It plays one table at random, keeping mostly the steps that bring a kind of event that the table still lacks.
"""

import gzip
import json
import tempfile
from contextlib import closing, suppress
from importlib.metadata import version
from pathlib import Path

from drifting.errors import BadInput
from drifting.host.access import Access, hashed
from drifting.host.limits import Limits
from drifting.host.rows import as_rows, first_heading, size_of
from drifting.maps.walls import wall
from drifting.store import history, log
from drifting.store.backup import back_up
from drifting.store.migrating import open_database
from drifting.stories import library
from drifting.stories.bots import players
from drifting.stories.runtime import space_man
from drifting.table import snapshots, standing_in
from drifting.table.campaign import seating
from drifting.table.catalogue import RECORDS, WORDINGS
from drifting.table.core.events import Fact
from drifting.table.core.places import Map
from drifting.table.core.records import Roll, Seat
from drifting.table.engine import AUTOMATIC, decide, system_die
from drifting.table.maps import known_ground
from drifting.table.post.orders import possible_orders
from drifting.table.view.story import story_view
from tests.maps.small_maps import picture
from tests.serving import Seat as Client
from tests.serving import Server, ok
from tests.store.filled_tables import state_of
from tests.stories.small_stories import PICNIC
from tests.table.campaign_play import campaign_commands, prepare
from tests.table.playing import ANA, BO, CAST, SPACE_MAN, WIN
from tests.table.random_play import RandomGame

FORMATS = Path(__file__).with_name("formats")
EVERY_KIND = {"play", "aside", "undo", "redo", *WORDINGS, *(f"record:{each.part}" for each in RECORDS)}


def kinds_in(events):
    kinds = {event.kind for event in events}
    kinds |= {fact.what for event in events for fact in event.facts if isinstance(fact, Fact)}
    return kinds | {f"record:{change.part}" for event in events for change in event.changes if change.record}


def summary(state):
    """What must never be read differently."""
    cast = {who: [state.sheet(who).name, each.health, each.status] for who, each in state.cast.items()}
    counts = {part: len(records) for part, records in state.parts.items()}
    return {"events": state.seq, "cast": cast, "records": counts, "undo": len(state.undo)}


class WideGame(RandomGame):
    """Random play, with the commands that it otherwise leaves alone."""

    def meddlings(self):
        rng, table, who = self.rng, self.table, self.somebody()
        sheet = table.state.sheet(who).model_dump(exclude={"id"})
        chart, clock = next(iter(table.state.of(Map)), "none"), rng.choice(["Air", "Tea"])
        spot = [rng.uniform(1, 11), rng.uniform(1, 7)]
        wider = [
            {"do": "say", "text": "Is it meant to smoke? 🚀", "to": rng.choice([None, BO.id]), "by": ANA},
            {"do": "note", "title": "Plot", "text": "The cook did it.", "shared": rng.random() < 0.5},
            {"do": "add", "character": rng.choice(list(CAST.values())) | {"id": None}}
            if len(table.state.cast) < 7
            else {"do": "remove", "who": who},
            {"do": "set", "who": who, "hidden": rng.random() < 0.3},
            {"do": "set", "who": who, "alias": rng.choice([None, "A shape"])},
            {
                "do": "set",
                "who": who,
                rng.choice(["secret_numbers", "bound", "on_floor"]): rng.random() < 0.4,
            },
            {"do": "set", "who": who, "state": "ok", "health": 9},
            {"do": "edit", "who": who, "character": sheet | {"looks": f"Scar number {rng.randrange(9)}"}},
            {"do": rng.choice(["approve", "send_back", "end_turn"]), "who": who},
            {"do": "experience", "who": who, "specialty": "tea"},
            {"do": "biscuit", "who": who, "count": -1},
            {"do": "hurt", "who": who, "damage": rng.randint(0, 5)},
            {"do": "task", "who": who, "attributes": self.pair(), "blind": True, "ask": rng.random() < 0.5},
            {
                "do": "team",
                "need": rng.choice(["any", "all"]),
                "members": [{"who": each, "attributes": self.pair()} for each in (who, self.somebody())],
            },
            {"do": "cancel", "roll": next(iter(table.state.parts.get("rolls", ())), "none")},
            {
                "do": "configure",
                "house_rules": {
                    "both_fail": rng.choice(["reroll", "nobody", "highest"]),
                    "biscuits": "reroll",
                    "undefended": rng.choice(["hits", "roll"]),
                },
            },
            {
                "do": "offer_action",
                "action": {
                    "name": "Glare",
                    "attributes": self.pair(),
                    "defence": self.pair(),
                    "targets": "one",
                    "words": {"success": "Withering."},
                },
            },
            {"do": "remove_action", "name": "Glare"},
            {"do": "custom", "who": who, "action": "Glare", "targets": [self.somebody()]},
            {"do": rng.choice(["pin", "release", "break_free", "reverse", "stand", "wield"]), "who": who},
            {"do": "pass", "who": who, "target": self.somebody()},
            {"do": "add_clock", "name": clock, "kind": rng.choice(["story", "rounds"]), "value": 30},
            {"do": rng.choice(["set_clock", "remove_clock", "ring"]), "clock": clock},
        ]
        mapped = [
            {"do": "map_edit", "map": chart, "fog": rng.random() < 0.8, "in_space": True},
            {"do": "map_scale", "map": chart, "points": [(0, 0), (1, 0)], "metres": 1.01},
            {
                "do": "map_draw",
                "map": chart,
                "kind": rng.choice(["door", "airlock", "ledge"]),
                "points": [spot, (6, 4)],
            },
            {"do": "map_draw", "map": chart, "kind": "swim", "points": [spot, (0, 0), (2, 0)]},
            {"do": "map_erase", "map": chart, "ids": self.walls(chart)[:1]},
            {
                "do": "map_fog",
                "map": chart,
                "mode": rng.choice(["reveal", "watch", "hide"]),
                "points": [spot, (0, 0), (2, 0)],
            },
            {"do": "place", "who": [who], **rng.choice([{}, *[{"map": chart, "at": spot}] * 4])},
            {"do": "walk", "who": who, "to": spot, "by": table.state.seats.get(table[who].owner, SPACE_MAN)},
            {
                "do": "door",
                "map": chart,
                "door": rng.choice(self.walls(chart)),
                rng.choice(["open", "locked"]): rng.random() < 0.5,
            },
            {"do": "ping", "map": chart, "at": spot},
        ]
        return [*super().meddlings(), *wider, *(mapped * 4 if chart != "none" else ())]

    def walls(self, chart):
        if chart == "none":
            return ["none"]
        patches = known_ground.patches(self.table.state, SPACE_MAN, self.table.state.of(Map)[chart])
        return [each["id"] for patch in patches.values() for each in patch["walls"]] or ["none"]

    def hunt(self, tries):
        table = self.table
        kinds = kinds_in(table.events)
        for _ in range(tries):
            before, seen = table.state, len(table.events)
            with suppress(BadInput, IndexError):
                self.meddle() if self.rng.random() < 0.7 else self.take_an_offer()
            new = kinds_in(table.events[seen:]) - kinds
            kinds |= new
            if not new and self.rng.random() > 0.1:
                table.state, table.events[seen:] = before, []


def do_the_unlikely(table):
    pair = ["brain", "eyes"]
    table.send("add", character=CAST["tank"], owner=ANA.id).send("add", character=CAST["grub"], owner=BO.id)
    table.send("task", "tank", attributes=pair, label="hack").send("undo").send("redo")
    table.send("grab", "grub", "tank", dice=[3, 2]).send("break_free", "tank", dice=WIN)
    table.send("add", character=CAST["doc"]).send("grab", "grub", "tank", dice=WIN)
    table.send("attack", "doc", "tank", weapon="bow", dice=[20, 2, 1]).send("release", "grub")
    table.send("wield", "tank").send("disarm", "tank", "grub", take=True, dice=WIN)
    table.send("team", members=[{"who": who, "attributes": pair} for who in ("tank", "grub")], ask=True)
    [roll] = table.state.of(Roll)
    table.send("answer", "tank", roll=roll).send("cancel", roll=roll)
    table.send("configure", house_rules={"specialties": "ask", "biscuits": "reroll"}).send("biscuit", "tank")
    for allowed in (False, True):
        table.send("task", "tank", attributes=pair, specialty="guns", by=ANA)
        table.send("allow", roll=next(iter(table.state.of(Roll))), allowed=allowed)
    table.send("biscuit", "tank").send("task", "tank", attributes=pair).send("task", "doc", attributes=pair)
    table.send("reroll", "tank", by=ANA).send("amend", modifier=2).send("undo").send("redo")
    table.send("fall", "doc", metres=12, dice=[15]).send("biscuit", "doc").send("amend", modifier=9)
    for die in (12, 9):
        members = [
            {"who": who, "attributes": pair, "modifier": 9 if die == 12 else -9} for who in ("tank", "grub")
        ]
        table.send("team", members=members, dice=[die, die])
    old_hand = {"id": "old-hand", "specialties": ["tea", "guns", "maps", "mice"], "experience": ["specialty"]}
    table.send("add", character=CAST["tank"] | old_hand, by=ANA).send("remove", "old-hand")
    table.send("end").send("set", "doc", health=0).send("pass", "tank", "doc").send("start")


def walk_into_a_door(table):
    """One that was open when they last saw it."""
    if table.state.situation:
        table.send("end")
    table.send("map_blank", width=12, height=8).send(
        "add", character=CAST["vex"] | {"id": "walker"}, owner=ANA.id
    )
    [chart] = table.state.of(Map)
    lines = [("wall", (9, 0), (9, 3)), ("wall", (9, 5), (9, 8)), ("wall", (4, 1), (4, 7))]
    for kind, *points in [*lines, ("door", (9, 3), (9, 5)), ("airlock", (0, 7), (1, 8))]:
        table.send("map_draw", map=chart, kind=kind, points=points)
    doors = [wall("door", (9, 3), (9, 5)).id, wall("airlock", (0, 7), (1, 8)).id]
    for at, is_open in (((7, 4), True), ((3, 4), False)):
        table.send("place", ["walker"], map=chart, at=at)
        for door in doors:
            table.send("door", map=chart, door=door, open=is_open)
    table.send("walk", "walker", to=(10, 4), by=ANA)
    table.send("walk", "walker", to=(7, 3), by=ANA)
    table.send("start").send("walk", "walker", to=(7, 2))


def come_and_go(table):
    for who in list(table.state.cast):
        table.send("remove", who)
    table.send("map_generate", rooms=4, seed=2)
    chart = list(table.state.of(Map))[-1]
    table.send("add", character=CAST["beast"]).send("place", ["beast"], map=chart)
    table.send("add", character=CAST["vex"], owner=ANA.id).send("place", ["vex"], map=chart, at=(0.5, 0.5))
    table.send("place", ["beast"]).send("add", character=CAST["doc"], by=BO)
    table.send("place", ["vex"], map=chart).send("add", character=CAST["tank"], by=BO)


def stand_in(table):
    table.now = max(table.now, standing_in.due_at(table.state))
    table.take(standing_in.stand_in(table.state, lambda: 10, table.now))


def play_by_post(table):
    for who in list(table.state.cast):
        table.send("remove", who)
    table.send("add", character=CAST["vex"], owner=ANA.id).send("add", character=CAST["doc"], owner=BO.id)
    for how in ({"emote": True}, {"who": "vex"}, {"who": "vex", "emote": True, "to": BO.id}):
        table.send("post", text="wavse", by=ANA, **how)
    table.send("correct", entry=table.events[-1].id, text="waves", by=ANA)
    table.send("set_pace", deadline_seconds=3600).send("task", "vex", attributes=["arms", "legs"], ask=True)
    table.send("nudge", seat=ANA.id).now += 7200
    for _ in ("put off", "thrown"):
        stand_in(table)
    table.send("start").send("step_away", friend=ANA.id, by=BO).send("come_back", by=BO)
    for who, seat in (("doc", BO), ("vex", ANA)):
        [order] = possible_orders(table.state, seat, who)[-1]["choices"]
        table.send("leave_order", who, command=order["command"], by=seat)
        stand_in(table)
    table.send("end").send("start").send("step_away", autopilot=True, by=ANA)
    stand_in(table)
    table.send("come_back", by=ANA).send("end").send("set_pace", deadline_seconds=None)


def miss_a_vote(table):
    """At the start of a voyage."""

    def space_man_speaks():
        while due := space_man.next_command(table.state):
            table.now = max(table.now, due.at)
            table.take(decide(table.state, AUTOMATIC, due.command, system_die, table.now).events)

    opening = space_man.launch(table.state, 2)
    table.take(decide(table.state, AUTOMATIC, opening, system_die, table.now).events)
    space_man_speaks()
    table.send("set_pace", deadline_seconds=3600)
    for lapses in (True, False):
        if lapses:
            stand_in(table)
        prompt = story_view(table.state, ANA.id)["prompt"]
        table.send("choose", prompt=prompt["id"], option=prompt["options"][0]["id"], by=ANA)
        space_man_speaks()


def run_a_campaign(game):
    game.meddlings = lambda: campaign_commands(game.table, game.rng)
    prepare(game.table)
    chart = list(game.table.state.of(Map))[-1]
    game.table.send("pin_note", map=chart, at=(5, 5), text="Wet paint")
    game.table.send("show_pin", map=chart, pin=next(iter(game.table.state.parts["pins"])))
    game.hunt(4000)
    if game.table.state.situation:
        game.table.send("end")


def tell_a_story(table, rng, story=None):
    def space_man_sends(command):
        table.take(decide(table.state, AUTOMATIC, command, system_die, table.now).events)

    for who in list(table.state.cast):
        table.send("remove", who)
    table.take(seating.sit(table.state, AUTOMATIC, table.now))
    space_man_sends(space_man.begin(table.state, [story or library.named(str(PICNIC))], 1))
    for _ in range(16):
        while due := space_man.next_command(table.state):
            space_man_sends(due.command)
        shown = story_view(table.state, ANA.id)
        if shown["ending"]:
            return
        option, way = players.careful(shown, rng)
        table.send("choose", prompt=shown["prompt"]["id"], option=option["id"], way=way["id"], by=ANA)


def played():
    game = WideGame(1)
    table, guest = game.table, Seat(id="guest", name="Guest", role="player")
    table.take(seating.sit(table.state, guest, table.now))
    table.take(seating.unseat(table.state, guest.id, table.now))
    do_the_unlikely(table)
    game.hunt(5000)
    walk_into_a_door(table)
    game.hunt(2000)
    table.send("map_generate", rooms=4, seed=1).send("map_remove", map=next(iter(table.state.of(Map))))
    if table.state.situation:
        table.send("end")
    come_and_go(table)
    run_a_campaign(game)
    play_by_post(table)
    for sitter in (AUTOMATIC, SPACE_MAN):
        table.take(seating.change_chair(table.state, sitter, table.now))
    tell_a_story(table, game.rng)
    miss_a_vote(table)
    return table


def keep(table, folder, scratch):
    rows, access = (
        as_rows(table.events, 0),
        Access().admitting(SPACE_MAN.id, hashed("the-owners-token")),
    )
    heading = first_heading(table.state, access, size_of(rows))
    with closing(open_database(scratch)) as database:
        with database.writing() as connection:
            history.create_table(connection, heading, Limits())
            log.append(connection, heading.id, rows)
            history.save_snapshot(connection, heading.id, table.state.seq, snapshots.dump_state(table.state))
        with Server(scratch) as server:
            owner = Client(server, heading.id, "the-owners-token")
            ok(owner.request("POST", "/maps", params={"name": "hold.png"}, content=picture()))
            owner.do("say", id="kept", text="Good night")
            owner.post(
                "/library",
                baddies=[CAST["beast"]],
                actions=[{"name": "Glare", "attributes": ["eyes", "heart"]}],
            )
            export = owner.request("GET", "/export").content
        back_up(database, scratch / "copy.db")
        expected = {"table": summary(state_of(database, heading.id)), "kinds": sorted(kinds_in(table.events))}
    folder.mkdir()  # never over one that is there: it may have been released
    (folder / "table.drift").write_bytes(export)
    (folder / "drift.db.gz").write_bytes(gzip.compress((scratch / "copy.db").read_bytes()))
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    whole = played()
    with tempfile.TemporaryDirectory() as temporary:
        keep(whole, FORMATS / version("drifting-through-space"), Path(temporary))
    print(
        f"{len(whole.events)} events. Kinds that never came up: {sorted(EVERY_KIND - kinds_in(whole.events))}"
    )
