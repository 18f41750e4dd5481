"""Work that only one process of the whole site may do at a time."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection
from filelock import FileLock


@contextmanager
def alone(job: str) -> Iterator[None]:
    """Wait until no other process is doing `job`. A process that dies lets go by itself."""
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}-{job}.lock"):
            yield
        return
    holder = connection.copy()  # The lock lasts as long as this session.
    try:
        with holder.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [zlib.crc32(job.encode())])
        yield
    finally:
        holder.close()
