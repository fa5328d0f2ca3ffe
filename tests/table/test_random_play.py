from hypothesis import given, settings
from hypothesis import strategies as st

from drifting.table import codec, snapshots
from drifting.table.core.state import State, apply_all
from drifting.table.view.offers import offers
from tests.table.playing import ANA, BO, CAST, Table, sheet
from tests.table.random_play import RandomGame

games = given(st.integers(0, 2**32))
few = settings(max_examples=12)


def check_consistent(state):
    situation = state.situation
    for actor in state.cast.values():
        assert actor.health <= state.sheet(actor.id).attributes.skin
        assert actor.down or actor.health > 0
        assert actor.status != "dying" or actor.health <= 0
        assert all(actor.id in state.cast[other].melee for other in actor.melee)
        assert actor.holding is None or state.cast[actor.holding].held_by == actor.id
        assert actor.held_by is None or state.cast[actor.held_by].holding == actor.id
        if actor.status == "dying" and state.situation_of(actor.id):
            assert actor.dies_at in situation.order
        else:
            assert actor.dies_at is None
    if situation:
        assert len(set(situation.order)) == len(situation.order) and set(situation.order) <= set(state.cast)
        assert situation.turn in (None, *situation.order)


@few
@games
def test_health_never_exceeds_skin_and_links_holds_and_deadlines_stay_consistent(seed):
    game = RandomGame(seed)
    for _ in range(80):
        game.step()
        check_consistent(game.table.state)


@few
@games
def test_replaying_the_stored_log_or_a_snapshot_gives_the_same_state(seed):
    game = RandomGame(seed)
    for _ in range(50):
        game.step()
    state, stored = game.table.state, [codec.dump_event(event) for event in game.table.events]
    assert apply_all(State(), map(codec.load_event, stored)) == state
    assert snapshots.load_state(snapshots.dump_state(state)) == state


@few
@games
def test_undo_restores_each_earlier_state_exactly_and_redo_returns(seed):
    game = RandomGame(seed)
    table, before = game.table, {}
    for _ in range(50):
        state, seen = table.state, len(table.events)
        game.step()
        for event in table.events[seen:]:
            before[event.id] = state.parts
            state = apply_all(state, [event])
    latest, undone = table.state.parts, 0
    while (event := table.state.undo[-1].event) in before:
        assert table.send("undo").state.parts == before[event]
        undone += 1
        if not table.state.undo:
            break
    for _ in range(undone):
        table.send("redo")
    assert undone and table.state.parts == latest


@few
@games
def test_ending_a_turn_always_reaches_someone_able_or_says_that_nobody_can_act(seed):
    game = RandomGame(seed)
    table = game.table
    for _ in range(30):
        game.step()
        if not (before := table.state.situation):
            continue
        after = table.send("end_turn").state.situation
        if after.turn is None:
            assert not any(table[who].status in ("ok", "waking") for who in after.order)
            assert table.view()["situation"]["stalled"]
        else:
            assert table[after.turn].status == "ok"
            assert after.round > before.round or after.order.index(after.turn) > after.order.index(
                before.turn
            )


def possible(menu, *groups):
    return [each["action"] for each in menu["offers"] if each["group"] in groups and not each["why_not"]]


@few
@games
def test_a_view_offers_all_that_is_urgent_and_nothing_that_the_whole_menu_does_not(seed):
    game = RandomGame(seed)
    for _ in range(40):
        game.step()
        for seat in (ANA, BO):
            shown = game.table.view(seat)
            menus = {menu["who"]: menu for menu in shown["offers"]}
            for who in (card["id"] for card in shown["cast"] if card["mine"]):
                whole, short = offers(game.table.state, seat, who), menus.get(who, {"offers": []})
                choices = {offer["action"]: offer["choices"] for offer in whole["offers"]}
                for offer in short["offers"]:
                    assert all(choice in choices[offer["action"]] for choice in offer["choices"])
                assert possible(short, "urgent") == possible(whole, "urgent")
                assert ("end_turn" in [each["action"] for each in short["offers"]]) == whole["their_turn"]


def test_a_view_holds_a_fist_or_a_kick_only_to_make_up_two_attacks():
    def attacks(*weapons):
        table = Table().send("add", character=sheet("Kit", (9,) * 8, *weapons), owner=ANA.id)
        table.send("add", character=CAST["grub"]).send("start").send("set_turn", "kit")
        return [action.removeprefix("attack:") for action in possible(table.view(ANA)["offers"][0], "attack")]

    assert attacks() == ["fist", "kick"]
    assert attacks("knife small melee") == ["knife", "fist"]
    assert attacks("knife small melee", "bat heavy melee", "gun small ranged") == ["knife", "bat", "gun"]
