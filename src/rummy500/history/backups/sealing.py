"""An unfinished game in a backup. Its record holds the deck, so it is packed against a passing look."""

import base64
import zlib

from rummy500.rules.records import LARGEST_RECORD
from rummy500.rules.records.text import decoded
from rummy500.table.refusals import Refusal
from rummy500.text.sentences import say

SUFFIX = ".unfinished"
_HEADING = "rummy500 unfinished game 1"


def sealed(record: str) -> bytes:
    return f"{_HEADING}\n".encode() + base64.encodebytes(zlib.compress(record.encode()))


def is_sealed(data: bytes) -> bool:
    return decoded(data[:100]).lstrip().startswith(_HEADING)


def unsealed(data: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        record = unpacker.decompress(base64.b64decode(decoded(data).partition(_HEADING)[2]), LARGEST_RECORD)
    except (ValueError, zlib.error):
        record = b""
    if not unpacker.eof:
        # Translators: "it" is a file, whose name stands above.
        raise Refusal("bad_record", say("It is damaged in the archive."))
    return record
