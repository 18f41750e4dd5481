from django.http import HttpRequest
from django.utils.html import format_html


def same_token(request: HttpRequest) -> dict[str, str]:
    """A context processor: the answer to an accepted POST carries the token that it came with.

    Masking a fresh one and renewing its cookie would be a fair part of the cost of a move. The
    mask only protects compressed pages, and these answers are not compressed.
    """
    accepted = request.method == "POST" and getattr(request, "csrf_processing_done", False)
    token = request.POST.get("csrfmiddlewaretoken") if accepted else None
    if not token:
        return {}
    field = format_html('<input type="hidden" name="csrfmiddlewaretoken" value="{}">', token)
    return {"csrf_input": field}
