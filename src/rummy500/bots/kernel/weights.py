"""Networks on disk, as plain NumPy archives."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from rummy500.bots.kernel.layout import NETWORK, Network, blank

SHIPPED = Path(__file__).with_name("weights.npz")
LAYERS = NETWORK.names or ()


def load(path: Path) -> dict[str, Network]:
    networks: dict[str, Network] = {}
    with np.load(path, allow_pickle=False) as archive:
        for key in archive.files:
            name, layer = key.split(".")
            if name not in networks:
                networks[name] = blank(NETWORK)[0]
            networks[name][layer] = archive[key]
    return networks


def save(path: Path, networks: Mapping[str, Network]) -> None:
    arrays = {f"{name}.{layer}": network[layer] for name, network in networks.items() for layer in LAYERS}
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, **arrays)
    unfinished.replace(path)
