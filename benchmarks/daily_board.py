"""The server's CPU for the board, the result and the review, with a small crowd and a huge one."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from benchmarks.harness import Meter, is_quick, new_server, print_table, progress
from testkit.visitor import Visitor

FEW = 100


@contextmanager
def finisher_among(players: int) -> Iterator[tuple[Visitor, Meter]]:
    progress(f"simulating {players:,} players")
    with new_server() as server:
        server.run("demo_crowd", str(server.data_dir), f"--players={players}", "--days=0")
        with server, server.visitor() as visitor:
            visitor.get("/")
            visitor.play_out()
            assert visitor.get("/board/").data("finishers") == str(players + 1)
            yield visitor, Meter(server.workers)


def main() -> None:
    many, repeats = (20_000, 30) if is_quick(__doc__) else (1_000_000, 300)
    with ExitStack() as stack:
        sites = [stack.enter_context(finisher_among(players)) for players in (FEW, many)]
        review = sites[0][0].get("/").values("#review a", "href")[0]
        pages = {"The board": "/board/", "Your result": "/", "The review": review}
        for _ in range(repeats):
            for name, url in pages.items():
                for visitor, meter in sites:
                    with meter(name):
                        assert visitor.get(url).status == 200
    (_, small), (_, large) = sites
    print_table(
        "After the hand, in ms of server CPU (median)",
        ["Page", f"{FEW} results", f"{many:,} results", "Ratio"],
        [
            [name, small.median(name), large.median(name), large.median(name) / small.median(name)]
            for name in pages
        ],
    )


if __name__ == "__main__":
    main()
