"""Whoever adds a job works on it after their commit. The server finishes any that they leave."""

import logging
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from time import monotonic

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from ..pacing import paced
from .models import Step

logger = logging.getLogger(__name__)

ABANDONED_AFTER = timedelta(seconds=10)

Work = Callable[[int, int], int | None]
"""Takes a subject's id and a position, and gives the next position if there is more to do.

It opens its own transactions, and must bear being repeated, even by two processes at once.
"""


@dataclass(frozen=True)
class Job:
    name: str
    work: Work

    def add(self, subject: int = 0, position: int = 0) -> None:
        """Added twice for one subject, it is done once, from the earlier position."""
        Step.objects.create(job=self.name, subject=subject, position=position)

    def finish(self, subject: int) -> None:
        _work_off(Step.objects.filter(job=self.name, subject=subject))


JOBS: dict[str, Job] = {}


def job(name: str) -> Callable[[Work], Job]:
    """The name is stored, so it must never change."""

    def register(work: Work) -> Job:
        JOBS[name] = Job(name, work)
        return JOBS[name]

    return register


def work_off(*jobs: Job, seconds: float = math.inf) -> None:
    _work_off(Step.objects.filter(job__in=[each.name for each in jobs]), seconds)


def finish_abandoned() -> None:
    idle = Step.objects.filter(added_at__lte=timezone.now() - ABANDONED_AFTER).order_by("pk")
    for name, subject in dict.fromkeys(idle.values_list("job", "subject")):
        try:
            JOBS[name].finish(subject)
        except Exception:  # One that keeps failing must not hold up the rest.
            logger.exception("The job %r failed for %s", name, subject)


def _work_off(steps: QuerySet[Step], seconds: float = math.inf) -> None:
    def waiting(until: float) -> Iterator[Step]:
        while monotonic() < until and (step := steps.order_by("pk").first()):
            yield step

    for step in paced(waiting(monotonic() + seconds)):
        _take(JOBS[step.job], step.subject)


def _take(job: Job, subject: int) -> None:
    rows = Step.objects.filter(job=job.name, subject=subject)
    if not (positions := dict(rows.values_list("pk", "position"))):
        return
    following = job.work(subject, min(positions.values()))
    with transaction.atomic():
        deleted, _ = rows.filter(pk__in=positions).delete()
        if deleted and following is not None:  # If none was left, another process has gone on.
            job.add(subject, following)
