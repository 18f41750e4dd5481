"""Daily players light enough to share two cores with the server that they are loading."""

import asyncio
import gzip
import random
import re
import time
from dataclasses import dataclass, field
from urllib.parse import urlencode

MOVE = re.compile(r'<button[^>]* name="move"[^>]* value="([^"]+)"')
HIDDEN = re.compile(r'<input type="hidden" name="(step|csrfmiddlewaretoken)" value="([^"]+)"')
ADDRESS = re.compile(r'action="(/deal/[-\d]+/)"')
SEEN = re.compile(r'data-hand="([^"]+)" data-moves="(\d+)"')
COOKIE = re.compile(r"(?i)\r\nset-cookie: ([^=]+)=([^;]*)")
LENGTH = re.compile(r"(?i)\r\ncontent-length: (\d+)")

PAUSE_SECONDS = 0.05
PATIENCE_SECONDS = 10


@dataclass
class Outcome:
    waits: list[float] = field(default_factory=list)  # in ms, for each request
    hands: int = 0
    errors: int = 0


class Browser:
    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, outcome: Outcome
    ) -> None:
        self._reader, self._writer, self._outcome = reader, writer, outcome
        self._cookies: dict[str, str] = {}

    async def request(self, line: str, headers: str = "", body: str = "") -> str:
        cookies = "; ".join(f"{name}={value}" for name, value in self._cookies.items())
        began = time.perf_counter()
        self._writer.write(
            f"{line} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\nCookie: {cookies}\r\n"
            f"{headers}Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        if not head.startswith("HTTP/1.1 200"):
            raise ConnectionError(head)
        content = await self._reader.readexactly(int(LENGTH.findall(head)[0]))
        self._outcome.waits.append((time.perf_counter() - began) * 1000)
        self._cookies.update(COOKIE.findall(head))
        return (gzip.decompress(content) if "gzip" in head else content).decode()

    async def play(self, rng: random.Random) -> None:
        """Open today's deal, play it out as the page's script would, and look at the board."""
        table = await self.request("GET /")
        address = ADDRESS.findall(table)[0]
        while moves := MOVE.findall(table):
            await asyncio.sleep(PAUSE_SECONDS)
            headers = (
                "Content-Type: application/x-www-form-urlencoded\r\nHX-Request: true\r\n"
                f"Table-Seen: {' '.join(SEEN.findall(table)[0])}\r\n"
            )
            form = dict(HIDDEN.findall(table), move=rng.choice(moves))
            table = await self.request(f"POST {address}", headers, urlencode(form))
        assert "data-result" in table
        await self.request("GET /board/")


async def _visit(port: int, rng: random.Random, outcome: Outcome) -> None:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            try:
                await Browser(reader, writer, outcome).play(rng)
            finally:
                writer.close()
        outcome.hands += 1
    except (OSError, asyncio.IncompleteReadError):
        outcome.errors += 1


async def rush(port: int, per_second: float, seconds: float) -> Outcome:
    """New players arrive at random, and keep arriving however slow the server has become."""
    rng, outcome = random.Random(0), Outcome()
    arrivals = sorted(rng.uniform(0, seconds) for _ in range(round(per_second * seconds)))
    began = time.perf_counter()
    async with asyncio.TaskGroup() as players:
        for arrival in arrivals:
            await asyncio.sleep(began + arrival - time.perf_counter())
            players.create_task(_visit(port, random.Random(arrival), outcome))
    return outcome
