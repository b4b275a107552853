"""Keeping secrets out of the log, whichever library or exception would have written them."""

import logging
import re

HIDDEN = "[hidden]"
_SECRETS = re.compile(
    r"""
      (?<=/reset/key/)[^/\s]+                     # a password reset link
    | \b[a-z0-9]{20,}\b                           # a game's code, an invitation, a seed or a key
    | (?<=DETAIL:\ \ ).*                          # PostgreSQL quotes the row that it refused
    | \b[NESW]:(?:\ ?(?:[2-9TJQKA]*\.){3}[2-9TJQKA]*)+    # a deal
    | \b[2-9TJQKA][CDHS]\b                        # a card
    | \b(?:\w+\ of|follow)\ (?:clubs|diamonds|hearts|spades)\b    # a card or a suit in a refusal
    """,
    re.VERBOSE,
)


class DiscreetFormatter(logging.Formatter):
    """Django and daphne name a failed request by its URL, and an exception may quote anything."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub(HIDDEN, super().format(record))
