import segno
from markupsafe import Markup


def qr_code(link: str) -> Markup:
    """An inline SVG that scales to its box."""
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, dark="#0a3526", svgclass=None, lineclass=None))
