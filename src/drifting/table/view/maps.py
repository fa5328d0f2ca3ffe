"""The maps as one seat may know them."""

from drifting.maps import tiling
from drifting.table.core import secrecy
from drifting.table.core.places import Map, Picture, Token, WeaponSpot
from drifting.table.core.records import DroppedWeapon, Seat
from drifting.table.core.state import State
from drifting.table.core.things import annotation_view
from drifting.table.maps import lookups
from drifting.table.maps.records import Pin, Ping
from drifting.table.maps.shapes import MapView, PictureView


def maps_view(state: State, seat: Seat, asked_by: Seat | None = None) -> list[MapView]:
    """`asked_by` is the Space Man, when seeing as another seat does."""
    charts = lookups.maps_for(state, seat)
    return [
        _map_view(state, seat, chart, asked_by or seat, f"Map {number}" if len(charts) > 1 else "The map")
        for number, chart in enumerate(charts, start=1)
    ]


def _map_view(state: State, seat: Seat, chart: Map, asked_by: Seat, plain_name: str) -> MapView:
    from drifting.maps.areas import loaded
    from drifting.table.maps import known_ground

    backstage, cover = seat.is_space_man, lookups.cover_on(state, chart.id)
    eyes = set(lookups.eyes_of(state, seat))
    sights = None if lookups.unfogged(seat, chart) else tuple(known_ground.sights(state, seat, chart))
    vacuum = known_ground.vacuum(state, chart)
    tokens = [
        (actor, each, not eyes.isdisjoint(each.seen_by) and (not actor.hidden or actor.owner == seat.id))
        for actor in state.actors()
        if (each := state.of(Token).get(actor.id)) and each.map == chart.id
    ]
    return MapView(
        id=chart.id,
        name=plain_name if chart.secret_name and not backstage else chart.name,
        secret_name=chart.secret_name and backstage,
        width=chart.width,
        height=chart.height,
        style=chart.style,
        fog=chart.fog,
        in_space=chart.in_space,
        picture=_picture(chart.picture) if chart.picture else None,
        ground=known_ground.versions(state, seat, chart),
        sight=None if sights is None else [known_ground.drawn(each) for each in sights],
        tokens=[
            {"who": secrecy.id_for(asked_by, actor), "at": token.at, "seen": seen}
            for actor, token, seen in tokens
            if seen or backstage
        ],
        weapons=[
            {"id": each.id, "at": each.at}
            for each in state.of(WeaponSpot).values()
            if each.map == chart.id
            and (
                backstage
                or (not eyes.isdisjoint(each.seen_by) and not state.of(DroppedWeapon)[each.id].hidden)
            )
        ],
        open_doors=sorted(lookups.opened_as_known(state, seat, chart)),
        locked_doors=list(lookups.doors_on(state, chart.id).locked) if backstage else [],
        vacuum=known_ground.drawn(vacuum)
        if sights is None or vacuum.is_empty
        else known_ground.overlap(vacuum, sights),
        hidden=known_ground.drawn(loaded(cover.hidden)) if backstage else [],
        watched=known_ground.drawn(loaded(cover.watched)) if backstage else [],
        entrance=lookups.geometry_of(state, chart.id).entrance(chart.in_space) if backstage else None,
        pings=[
            {"seat": each.id, "at": each.at, "when": each.when}
            for each in state.of(Ping).values()
            if each.map == chart.id
        ],
        pins=[
            {
                "id": key,
                "at": pin.at,
                "page": pin.page,
                "note": annotation_view(state, key),
                "shown": pin.shown,
            }
            for key, pin in sorted(state.of(Pin).items())
            if pin.map == chart.id
            and (
                backstage
                or (pin.shown and (not chart.fog or known_ground.has_explored(state, seat, chart, pin.at)))
            )
        ],
        rooms=[
            {"id": each.id, "name": each.name, "at": each.centre}
            for each in lookups.rooms_on(state, chart.id)
            if backstage
        ],
    )


def _picture(picture: Picture) -> PictureView:
    levels = tiling.levels(picture.width, picture.height)
    return {
        "width": picture.width,
        "height": picture.height,
        "tile": tiling.TILE,
        "levels": levels,
    }
