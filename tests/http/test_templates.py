"""What the direct calls of config/jinja_calls.py must leave as Jinja has it."""

from enum import IntEnum

import pytest
from django.template import engines
from markupsafe import Markup


class Tagged(IntEnum):
    ONE = 1

    def __str__(self):
        return "<1>"


def render(source, **context):
    return engines["jinja2"].from_string(source).render(context)


@pytest.mark.parametrize(
    "source",
    [
        "{{ value }}",
        "{{ same(value) }}",
        "{{ _('%(it)s', it=same(value | string)) }}",
        "{% macro show(it) %}{{ it }}{% endmacro %}{{ show(it=value) }}",
        "{% macro wrap() %}{{ caller(value) }}{% endmacro %}"
        "{% call(it) wrap() %}{{ same(it) }}{% endcall %}",
    ],
)
@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("<'&\">", "&lt;&#39;&amp;&#34;&gt;"),
        pytest.param("<" * 1000, "&lt;" * 1000, id="long"),
        (Tagged.ONE, "&lt;1&gt;"),
        (Markup("<b>"), "<b>"),
        (7, "7"),
    ],
)
def test_everything_but_markup_is_escaped_once(source, value, shown):
    assert render(source, value=value, same=lambda it: it) == shown


def test_markup_is_not_taken_for_the_same_text_typed():
    source = "{{ typed }} {{ markup }} {{ typed }}"
    assert render(source, typed="<i>", markup=Markup("<i>")) == "&lt;i&gt; <i> &lt;i&gt;"


def test_a_message_with_no_values_still_has_its_percent_sign():
    assert render("{{ _('100%%') }} {{ _('100%%') }}") == "100% 100%"


def test_a_call_keeps_every_kind_of_argument():
    source = "{% for n in [1] %}{{ total(n, *[2], c=3, **{'d': 4}) }}{% endfor %}"
    assert render(source, total=lambda a, b, c, d: a + 10 * b + 100 * c + 1000 * d) == "4321"
