"""Chance that is the same on every platform and Python version, which `random` does not promise."""

import hashlib
from numbers import Integral


def roll(*facts: int | str) -> int:
    """A number below 2**32 that the facts fix."""
    text = "/".join(map(str, facts))
    return int.from_bytes(hashlib.sha256(text.encode(errors="backslashreplace")).digest()[:4], "big")


def whole_seed(seed: int | str) -> int:
    """A caller's seed as a number."""
    if not isinstance(seed, Integral | str):
        raise ValueError(f"A seed is a whole number or text, not {type(seed).__name__}.")
    return roll(seed) if isinstance(seed, str) else int(seed)
