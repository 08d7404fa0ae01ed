"""Networks on disk: the bytes of their records, one after another, and a seal."""

from collections.abc import Iterable
from pathlib import Path

from kernel_source.records import NETWORK, Record, blank
from rummy500.bots.kernel.files import HASH_BYTES, read_sealed, sealed


def load(path: Path) -> list[Record]:
    content, networks = memoryview(read_sealed(path))[:-HASH_BYTES], []
    for start in range(0, len(content), NETWORK.itemsize):
        network = blank(NETWORK)
        network.view("u1")[:] = content[start : start + NETWORK.itemsize]
        networks.append(network[0])
    return networks


def save(path: Path, networks: Iterable[Record]) -> None:
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(sealed(b"".join(network.tobytes() for network in networks)))
    unfinished.replace(path)
