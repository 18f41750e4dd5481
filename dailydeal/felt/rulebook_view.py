"""The rules page. A table's link adds its own rules as `RulesForm` data."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dailydeal.eights import DECK
from dailydeal.felt import rulebook
from dailydeal.felt.rules_form import RulesForm

CARDS = {str(card): card for card in DECK}


@require_safe
def rules_page(request: HttpRequest) -> HttpResponse:
    form = RulesForm(request.GET)
    asked = any(name in request.GET for name in form.fields)
    context = {
        "rulebook": rulebook,
        "cards": CARDS,
        "in_force": form.chosen_rules() if asked and form.is_valid() else None,
        "errors": [error for errors in form.errors.values() for error in errors],
    }
    return render(request, "felt/rules.html", context)
