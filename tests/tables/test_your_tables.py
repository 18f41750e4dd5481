from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.tables.helpers import gather, open_table, start


def test_a_newcomer_is_shown_how_it_works(new_visitor):
    gather(new_visitor)

    page = new_visitor().get("/tables/")

    assert "Send the link" in page.text()
    assert not page.has(".table-list")


def test_tables_where_it_is_your_turn_are_marked_and_come_first(new_visitor):
    game, [ana, ben] = start(new_visitor)
    lobby = open_table(ben)

    page = ben.get("/tables/")

    assert page.values(".table-list a", "href") == [game, lobby]
    assert page.values("[data-your-turn]", "href") == [game]
    assert page.text("title").startswith("Your turn (1)")
    assert "Ben’s turn" in ana.get("/tables/").text(".table-list")
    assert ana.page.text("title").startswith("Your tables")


def test_a_finished_table_says_who_won(new_visitor):
    _, [ana, ben] = start(new_visitor)
    ben.act("resign")

    assert "You won" in ana.get("/tables/").text(".table-list")
    assert "Ana won" in ben.get("/tables/").text(".table-list")
    assert not ben.page.has("[data-your-turn]")


def test_more_tables_take_no_more_queries(visitor):
    counts = []
    for _ in range(3):
        open_table(visitor)
        with CaptureQueriesContext(connection) as queries:
            visitor.get("/tables/")
        counts.append(len(queries))

    assert counts[0] == counts[-1] > 0
