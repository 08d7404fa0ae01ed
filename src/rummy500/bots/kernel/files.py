"""The kernel's two files. Each ends in a hash of the rest, as a damaged one might still run, and wrongly."""

from hashlib import sha256
from pathlib import Path

MODULE = Path(__file__).with_name("kernel.wasm")
WEIGHTS = Path(__file__).with_name("weights.bin")  # the bytes of the layout's networks, in order
HASH_BYTES = 32


def sealed(content: bytes) -> bytes:
    return content + sha256(content).digest()


def read_sealed(path: Path) -> bytes:
    """The whole file. Raises OSError if it is missing or damaged."""
    whole: bytes = __spec__.loader.get_data(str(path))  # type: ignore[union-attr]  # on the site it is in a zip
    if whole != sealed(whole[:-HASH_BYTES]):
        raise OSError(f"{path} is damaged")
    return whole
