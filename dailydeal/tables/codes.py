"""The secret in a table's link."""

import secrets

# Lower case without look-alikes, so that a link survives being read aloud or retyped.
ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
LENGTH = 22  # 109 bits


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


class CodeConverter:
    regex = "[0-9A-Za-z]{1,64}"

    def to_python(self, value: str) -> str:
        return value.lower()

    def to_url(self, value: str) -> str:
        return value
