"""Reads what was posted to a table, and calls the function that decides it."""

from typing import Any

from django.forms import Form
from django.http import HttpRequest

from dailydeal.accounts.identity import ensure_player
from dailydeal.accounts.models import Player
from dailydeal.bots import Level
from dailydeal.felt.moves import read_move
from dailydeal.tables import chat, forms, leaving, lobby, play
from dailydeal.tables.changes import NotAllowed, require_place
from dailydeal.tables.models import Table
from dailydeal.web import limits


def perform(request: HttpRequest, table: Table, player: Player | None) -> None:
    """Raises NotAllowed or IllegalMove, with the reason, if nothing was changed."""

    def field(form_class: type[Form], name: str) -> Any:
        form = form_class(request.POST)
        if not form.is_valid():
            raise NotAllowed(form.errors[name][0])
        return form.cleaned_data[name]

    code, action = table.code, action_of(request)
    if action == "sit":
        name = field(forms.SitForm, "name")
        lobby.sit(code, player or ensure_player(request), name)
        return

    place = require_place(table, player)
    assert player is not None
    match action:
        case "":
            play.move(table, player, read_move(request.POST, str(table.step)))
        case "next":
            play.next_hand(code, player, field(forms.StepForm, "step"))
        case "rematch":
            play.agree_to_rematch(code, player, field(forms.GameForm, "game"))
        case "add-bot":
            lobby.add_bot(code, player, Level(field(forms.BotForm, "level")))
        case "free-seat":
            lobby.free_seat(code, player, field(forms.PlaceForm, "place"))
        case "take-over":
            lobby.take_over(code, player)
        case "start":
            lobby.start(code, player)
        case "resign":
            leaving.resign(code, player, field(forms.GameForm, "game"))
        case "end-game":
            leaving.end_for_absence(code, player)
        case "hand-over":
            leaving.hand_to_bot(code, player)
        case "take-back":
            leaving.take_back(code, player)
        case "say":
            _spend_message(place.pk)
            chat.say(code, player, field(forms.SayForm, "text"))
        case _:
            raise NotAllowed("That is not something you can do at a table.")


def action_of(request: HttpRequest) -> str:
    """Empty for a move."""
    return request.POST.get("action", "").strip().lower()


def _spend_message(place_id: int) -> None:
    try:
        limits.spend_by_key(limits.CHAT, str(place_id))
    except limits.TooMany as refusal:
        raise NotAllowed(refusal.message) from refusal
