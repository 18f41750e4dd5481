from django.http import HttpRequest


def is_htmx(request: HttpRequest) -> bool:
    """Whether the request wants a fragment. It needs no middleware, so error pages can ask too."""
    return request.META.get("HTTP_HX_REQUEST") == "true"
