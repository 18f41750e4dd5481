"""Copies of one request, sent at once to the real server's two workers."""

from concurrent.futures import ThreadPoolExecutor

COPIES = 6


def finishers(visitor):
    return int(visitor.get("/board/").data("finishers"))


def test_every_move_of_a_hand_sent_many_times_at_once_is_made_once(server):
    with server.visitor() as racer, server.visitor() as calm, ThreadPoolExecutor(COPIES) as pool:
        before = finishers(racer)
        racer.get("/")
        calm.get("/")
        while calm.page.moves:
            move = calm.page.moves[0]
            copies = [racer.page.move_form(move)] * COPIES
            answers = list(pool.map(racer.send, copies))
            calm.move(move)
            assert sum("nothing changed" not in page.text("main") for page in answers) == 1
            assert all(
                (page.hand, page.moves) == (calm.page.hand, calm.page.moves) for page in answers
            )
        assert racer.page.data("result") == calm.page.data("result")
        assert finishers(racer) == before + 2
