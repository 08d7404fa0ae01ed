"""The hash of all that the built module depends on. The module carries it, so a stale one shows."""

import hashlib
from pathlib import Path

from kernel_source import rule_constants
from rummy500.bots.kernel import layout

_NOT_COMPILED = ("__init__.py", "rule_constants.py", "stamp.py")
SOURCES = [
    *sorted(path for path in Path(__file__).parent.glob("*.py") if path.name not in _NOT_COMPILED),
    Path(layout.__file__),
]


def stamp_of(sources: list[Path]) -> bytes:
    constants = [getattr(rule_constants, name) for name in rule_constants.__all__]
    texts = [source.read_text("utf-8") for source in sources]
    return hashlib.sha256("\0".join([repr(constants), *texts]).encode()).digest()
