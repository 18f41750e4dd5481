from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.tables.helpers import forge, gather

ACTIONS = [
    *("", "sit", "add-bot", "free-seat", "take-over", "start", "next", "rematch", "resign"),
    *("end-game", "hand-over", "take-back", "say", "fly"),
]
FIELDS = ("name", "level", "place", "step", "game", "text", "move")
JUNK = st.text(max_size=12) | st.sampled_from(
    ["0", "1", "2", "draw", "9" * 40, "-1", "\x00", "1e9"]
)


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.tuples(
            st.integers(0, 2),
            st.sampled_from(ACTIONS),
            st.fixed_dictionaries(dict.fromkeys(FIELDS, JUNK)),
        ),
        min_size=4,
        max_size=8,
    )
)
def test_any_post_by_anyone_gets_the_table(new_visitor, posts):
    address, visitors = gather(new_visitor)
    visitors.append(new_visitor())
    visitors[-1].get(address)

    for who, action, fields in posts:
        assert 'id="table"' in forge(visitors[who], action, **fields)
