from django.http import HttpRequest, HttpResponse

from dailydeal.look.preferences import COOKIE, preferences_of
from dailydeal.web.htmx import is_htmx
from dailydeal.web.middleware import Handler


def renew_preferences(get_response: Handler) -> Handler:
    """Each whole page starts the cookie's 400 days again."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_page = request.method == "GET" and not is_htmx(request)
        if is_page and COOKIE in request.COOKIES:
            preferences_of(request).save(response)
        return response

    return middleware
