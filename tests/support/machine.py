"""What the tests ask of the machine."""

import os
import socket


def need(found: object, what: str) -> None:
    """Skips the test if a program is missing. In CI nothing may be left out."""
    import pytest

    if not found:
        leave = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        leave(f"{what} is not installed, so the tests that need it are left out")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
