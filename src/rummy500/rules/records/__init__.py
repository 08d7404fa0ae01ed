"""Game records: the text format of docs/programming/records.md, read, written and replayed."""

from rummy500.rules.records.errors import RecordError
from rummy500.rules.records.hands import RecordedHand
from rummy500.rules.records.record import Record
from rummy500.rules.records.text import LARGEST_RECORD

__all__ = ["LARGEST_RECORD", "Record", "RecordError", "RecordedHand"]
