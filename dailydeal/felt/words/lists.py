"""Several things as one phrase."""

import re
from collections.abc import Sequence

from .translation import gettext as _
from .translation import pgettext

# After any markup and quotation marks: Ivy, Hilda and Yvonne, but not Hiedra or Yolanda.
_BEGINS_WITH_THE_SOUND_I = re.compile(
    r"(?:<[^>]*>|[^\w<])*(?:[ií]|(?:h[ií]|y)(?![aeiouáéíóú]))", re.IGNORECASE
)


def listed(items: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    *rest, last = items or [""]
    if not rest:
        return last
    others = pgettext("between the items of a list", ", ").join(rest)
    if _BEGINS_WITH_THE_SOUND_I.match(last):
        phrase = pgettext(
            "before the vowel “i”, where Spanish “y” becomes “e”", "%(others)s and %(last)s"
        )
    else:
        phrase = _("%(others)s and %(last)s")
    return phrase % {"others": others, "last": last}
