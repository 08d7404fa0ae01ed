"""Chance that is the same on every platform and Python version, which `random` does not promise."""

import hashlib


def roll(*facts: int | str) -> int:
    """A number below 2**32 that the facts fix."""
    text = "/".join(map(str, facts))
    return int.from_bytes(hashlib.sha256(text.encode(errors="backslashreplace")).digest()[:4], "big")
