"""Middleware around Django's protection from forged forms, to suit neighbours and proxies."""

from django.conf import settings
from django.http import HttpResponse

from accounts import cookies
from dailydeal.http.request import GetResponse, Request

COOKIE = "csrf"


def own_cookie(get_response: GetResponse) -> GetResponse:
    """Keep the secret in a cookie of this site's own, since any app may overwrite `csrftoken`.

    A browser without one starts from its `csrftoken`, so pages that 1.0.0 drew still work.
    """

    def middleware(request: Request) -> HttpResponse:
        if secret := cookies.read(request, COOKIE):
            request.COOKIES[settings.CSRF_COOKIE_NAME] = secret
        response = get_response(request)
        usual = response.cookies.pop(settings.CSRF_COOKIE_NAME, None)
        if usual and (usual.value != secret or cookies.is_page(request, response)):
            cookies.keep(response, COOKIE, usual.value)
        return response

    return middleware


def restore_origin(get_response: GetResponse) -> GetResponse:
    """Under `Referrer-Policy: no-referrer`, a browser withholds the origin of our own forms.

    `Sec-Fetch-Site`, which no page can set, says as much. The token is still needed.
    """

    def middleware(request: Request) -> HttpResponse:
        withheld = request.method == "POST" and request.META.get("HTTP_ORIGIN", "null") == "null"
        if withheld and request.META.get("HTTP_SEC_FETCH_SITE") == "same-origin":
            request.META["HTTP_ORIGIN"] = f"{request.scheme}://{request.get_host()}"
        return get_response(request)

    return middleware
