"""Refusals are raised as a code with values, and worded where they are shown."""

from enum import Enum
from http import HTTPStatus

from django.utils.translation import gettext, gettext_noop


class Code(Enum):
    """A catalogue of things to tell a player: each name is a code, and each value its sentence."""

    def worded(self, **values: object) -> str:
        return gettext(self.value) % values


class Refusal(Code):
    MOVED_ON = gettext_noop("The table had moved on, so nothing changed.")
    NO_SEAT = gettext_noop("You have no seat at this table.")


class RefusalError(Exception):
    """Nothing has changed. `str` gives the reason, in the language of whoever is being answered."""

    status = HTTPStatus.UNPROCESSABLE_ENTITY

    def __init__(self, code: Enum, **values: object) -> None:
        super().__init__(code)
        self.code, self.values = code, values

    def __str__(self) -> str:
        return gettext(self.code.value) % self.values


class MalformedError(RefusalError):
    status = HTTPStatus.BAD_REQUEST


class StaleError(RefusalError):
    status = HTTPStatus.CONFLICT

    def __init__(self, code: Code = Refusal.MOVED_ON) -> None:
        super().__init__(code)


class TooFastError(RefusalError):
    status = HTTPStatus.TOO_MANY_REQUESTS


class UnavailableError(RefusalError):
    status = HTTPStatus.SERVICE_UNAVAILABLE


class NoSeatError(RefusalError):
    status = HTTPStatus.NOT_FOUND

    def __init__(self) -> None:
        super().__init__(Refusal.NO_SEAT)
