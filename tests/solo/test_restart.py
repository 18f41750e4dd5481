from testkit.server import Server
from tests.solo.helpers import table_of


def test_the_game_survives_a_restart_of_the_real_server(tmp_path):
    with Server(tmp_path) as server, server.visitor() as visitor:
        before = visitor.move(visitor.get("/play/").moves[0])

        server.kill()
        server.start()

        assert table_of(visitor.get("/play/")) == table_of(before)
