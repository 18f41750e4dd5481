from django.http import HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from dailydeal.appearance.forms import SettingsForm
from dailydeal.appearance.preferences import preferences_of
from dailydeal.http.links import is_local, see_other, url
from dailydeal.http.request import Request

FELT = "#0a3526"


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: Request) -> HttpResponse:
    posted = request.method == "POST"
    way_back = _local_path((request.POST if posted else request.GET).get("next", ""))
    form = SettingsForm(request.POST) if posted else SettingsForm.showing(preferences_of(request))
    if form.is_valid():
        # The page's script saves each change as it is made, and wants no page back.
        stays = not request.accepts("text/html")
        response = HttpResponse(status=204) if stays else HttpResponseRedirect(way_back)
        preferences_of(request).changed(form.changes()).save(response)
        return response
    context = {"form": form, "way_back": way_back}
    return render(request, "appearance/settings.html", context, status=400 if posted else 200)


@require_POST
def sort_hand(request: Request) -> HttpResponse:
    """A table's own button for that one setting. It leads straight back to the table."""
    return _save_one("hand_order", request)


@require_http_methods(["GET", "HEAD", "POST"])
def language(request: Request) -> HttpResponse:
    if request.method == "POST":
        return _save_one("language", request)
    way_back = _local_path(request.GET.get("next", ""))
    return render(request, "appearance/language.html", {"way_back": way_back})


def _save_one(name: str, request: Request) -> HttpResponse:
    way_back = _local_path(request.GET.get("next", ""))
    response = see_other(way_back)
    preferences_of(request).changed({name: request.POST.get(name, "")}).save(response)
    return response


def _local_path(path: str) -> str:
    """The path if it is another page of this site, else the front page."""
    return path if is_local(path) and not path.startswith(url("appearance:settings")) else "/"


@require_safe
def manifest(request: Request) -> HttpResponse:
    icons = [
        {
            "src": static(f"img/icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": _("Crazy Eights"),
        "description": _("One Daily Deal for everyone, full games, and tables for friends."),
        "lang": get_language(),
        "id": "/",
        "start_url": "/",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
def robots(request: Request) -> HttpResponse:
    # Private pages say "noindex" themselves, which a crawler only sees if it may fetch them.
    return HttpResponse("User-agent: *\nAllow: /\n", "text/plain")


@require_safe
def favicon(request: Request) -> HttpResponse:
    return HttpResponseRedirect(static("img/icons/48.png"))
