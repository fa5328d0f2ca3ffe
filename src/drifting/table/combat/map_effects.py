"""What follows from any command on a map: who sees what, what is explored, melee and air."""

from dataclasses import replace

from drifting.table.combat import health, melee
from drifting.table.core import sight
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Token, WeaponSpot
from drifting.table.core.records import Audience
from drifting.table.maps import arrivals, lookups, placing
from drifting.table.maps.records import Cover, Doors


def follow_from_maps(draft: Draft) -> None:
    state, before = draft.state, draft.before
    if not (state.of(Map) or before.of(Map)):
        return
    arrivals.forget_the_departed(draft)
    arrivals.hide_what_left_unseen(draft)
    arrivals.place_late_players(draft)
    for chart in state.of(Map).values():
        _follow_from(draft, chart)
    for token in before.of(Token).values():
        if token.airless and token.id not in state.of(Token) and token.id in state.cast:
            health.set_vacuum(draft, token.id, False)
    if state.of(Token):
        arrivals.tell_of_the_unplaced(draft)


def _follow_from(draft: Draft, chart: Map) -> None:
    state, before = draft.state, draft.before
    altered = any(
        state.of(kind).get(chart.id) is not before.of(kind).get(chart.id) for kind in (Map, Doors, Cover)
    )
    tokens = [each for each in state.of(Token).values() if each.map == chart.id]
    moved = [each for each in tokens if each is not before.of(Token).get(each.id)]
    eyes, old_eyes = set(lookups.lookouts(state, chart)), set(lookups.lookouts(before, chart))
    if not (altered or moved or eyes != old_eyes or state.of(WeaponSpot) is not before.of(WeaponSpot)):
        return
    from drifting.table.maps import fog

    if chart.revision != before.of(Map).get(chart.id, chart).revision:
        fog.note_edits(draft, chart)
    for token in tokens:
        if token.id in eyes and (altered or token in moved or token.id not in old_eyes):
            fog.look_round(draft, chart, token.id, token.at)
    fog.note_who_sees_what(draft, chart)
    for token in tokens if altered else moved:
        _part_the_distant(draft, token)
    for token in tokens:
        _tell_of_sighting(draft, token.id)
    _air(draft, chart)


def _part_the_distant(draft: Draft, token: Token) -> None:
    actor = draft.state.cast[token.id]
    for who in filter(None, {*actor.melee, actor.holding, actor.held_by}):
        other = draft.state.of(Token).get(who)
        if other and not placing.in_reach(draft.state, token, other):
            for one, two in ((token.id, who), (who, token.id)):
                draft.alter(one, melee=tuple(each for each in draft.state.cast[one].melee if each != two))
                if draft.state.cast[one].holding == two:
                    melee.let_go(draft, one)


def _tell_of_sighting(draft: Draft, who: str) -> None:
    was, token = draft.before.of(Token).get(who), draft.state.of(Token)[who]
    if who not in draft.before.cast or (was and set(token.seen_by) <= set(was.seen_by)):
        return
    knew: Audience = sight.witnesses(draft.before, draft.before.cast[who])
    know = sight.witnesses(draft.state, draft.state.cast[who])
    if knew is not None and (news := tuple(seat for seat in know or () if seat not in knew)):
        draft.tell("comes_into_view", who, audience=news)


def _air(draft: Draft, chart: Map) -> None:
    """Acts only when the air changes, so it doesn't undo the Space Man's ruling on a space suit."""
    from drifting.table.maps import known_ground

    tokens = [each for each in draft.state.of(Token).values() if each.map == chart.id]
    for token, airless in zip(
        tokens, known_ground.in_vacuum(draft.state, chart, [each.at for each in tokens]), strict=True
    ):
        if airless != token.airless:
            draft.put(replace(token, airless=airless))
            health.set_vacuum(draft, token.id, airless)
