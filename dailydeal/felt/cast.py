"""Who can sit at a table: the viewer, other people, and the bots."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy


class Sitter(NamedTuple):
    """Whoever is in a seat, person or bot."""

    name: str
    face: str = ""
    """A portrait. Without one, they get a chip with their initial."""
    note: str = ""
    """A word or two under the name, such as a bot's level."""


YOU = Sitter("", face="You")
"""A viewer who has given no name. The table never shows a viewer their own."""

NAMES = ("Ivy", "Clyde", "Bea", "Carmen", "Tito", "Luna", "Otis")
"""The bots, in the order in which they take seats."""
BOTS = tuple(Sitter(name, face=name) for name in NAMES)

FACE_NAMES = {
    "fox": gettext_lazy("Fox"),
    "panda": gettext_lazy("Panda"),
    "frog": gettext_lazy("Frog"),
    "owl": gettext_lazy("Owl"),
    "cat": gettext_lazy("Cat"),
    "bear": gettext_lazy("Bear"),
    "rabbit": gettext_lazy("Rabbit"),
    "penguin": gettext_lazy("Penguin"),
    "lion": gettext_lazy("Lion"),
    "pig": gettext_lazy("Pig"),
    "dog": gettext_lazy("Dog"),
    "koala": gettext_lazy("Koala"),
}
FACES = tuple(FACE_NAMES)
"""Those that people pick from. They are animals, so that nobody is taken for a bot."""
