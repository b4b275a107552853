"""Tables whose rows are written once: the ledger, and the moderators' log."""

from typing import Any, NoReturn, Self, TypeVar

from django.db import models

Row = TypeVar("Row", bound=models.Model)


class AppendOnlyError(Exception):
    def __init__(self) -> None:
        super().__init__("These rows cannot be changed or deleted: add a correction instead")


class AppendOnlyQuerySet(models.QuerySet[Row]):
    def update(self, **fields: Any) -> NoReturn:
        raise AppendOnlyError

    def delete(self) -> NoReturn:
        raise AppendOnlyError


class AppendOnly(models.Model):
    """Refuses every change to a stored row, except what a foreign key's `on_delete` does."""

    objects = AppendOnlyQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, *args: Any, **options: Any) -> None:
        if not self._state.adding:
            raise AppendOnlyError
        super().save(*args, **options)

    def delete(self, *args: Any, **options: Any) -> NoReturn:
        raise AppendOnlyError

    @classmethod
    def unguarded(cls) -> models.QuerySet[Self]:
        """Only for merging and erasing a player."""
        return models.QuerySet(cls)
