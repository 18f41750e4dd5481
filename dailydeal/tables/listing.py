"""Your tables: where a browser's player has a seat, those that wait for them first."""

from django.db.models import QuerySet

from dailydeal.tables.models import Place, Table
from dailydeal.tables.visit import Visit


def visits_of(device: str) -> list[Visit]:
    places = (
        _places_of(device)
        .filter(table__in=Table.objects.kept())
        .select_related("table")
        .prefetch_related("table__places")
        .order_by("-table__moved_at")
    )
    visits = [Visit(place.table, place) for place in places]
    return sorted(visits, key=lambda visit: not visit.is_your_turn)


def usual_name(device: str) -> str:
    """The name that this browser last sat down under, to spare it the typing."""
    return _places_of(device).order_by("-pk").values_list("name", flat=True).first() or ""


def _places_of(device: str) -> QuerySet[Place]:
    return Place.objects.filter(player__devices=device)
