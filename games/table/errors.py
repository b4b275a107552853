"""Why an action was refused. Each text is fit to show to the player."""

from http import HTTPStatus


class RefusalError(Exception):
    status = HTTPStatus.UNPROCESSABLE_ENTITY

    @property
    def sentence(self) -> str:
        """With a full stop, for a message or a form. `parts/refusal.html` adds its own."""
        return f"{str(self).removesuffix('.')}."


class MalformedError(RefusalError):
    status = HTTPStatus.BAD_REQUEST


class StaleError(RefusalError):
    status = HTTPStatus.CONFLICT

    def __init__(self, message: str = "The table had moved on, so nothing changed") -> None:
        super().__init__(message)


class TooFastError(RefusalError):
    status = HTTPStatus.TOO_MANY_REQUESTS


class UnavailableError(RefusalError):
    status = HTTPStatus.SERVICE_UNAVAILABLE


class NoSeatError(RefusalError):
    status = HTTPStatus.NOT_FOUND

    def __init__(self) -> None:
        super().__init__("You have no seat at this table")
