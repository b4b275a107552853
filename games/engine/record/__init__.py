"""The `.hearts` game record."""

from .decoding import MAX_RECORD_BYTES, record_text
from .one_seat import SeatRecord, read_plays, read_seat_record
from .reading import read_record
from .writing import Record, write_record

__all__ = [
    "MAX_RECORD_BYTES",
    "Record",
    "SeatRecord",
    "read_plays",
    "read_record",
    "read_seat_record",
    "record_text",
    "write_record",
]
