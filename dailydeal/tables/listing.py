"""Your tables: where a browser's player has a seat, those that wait for them first."""

from django.db.models import Prefetch, QuerySet

from dailydeal.tables.models import Place, Table
from dailydeal.tables.visit import Visit


def visits_of(device: str) -> list[Visit]:
    places = (
        _places_of(device)
        .filter(table__in=Table.objects.kept())
        .select_related("table")
        .prefetch_related(Prefetch("table__places", to_attr="seating"))
        .order_by("-table__moved_at")
    )
    # A table that was deleted between the two queries has no seats.
    visits = [Visit(place.table, place) for place in places if place.table.seating]
    return sorted(visits, key=lambda visit: not visit.is_your_turn)


def usual_name(device: str) -> str:
    """The name that this browser last sat down under, to spare it the typing."""
    return _places_of(device).order_by("-pk").values_list("name", flat=True).first() or ""


def _places_of(device: str) -> QuerySet[Place]:
    return Place.objects.filter(player__devices=device)
