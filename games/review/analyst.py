"""Getting a position analysed: guarded, limited, cached, and never at a table's expense."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import timedelta
from hashlib import sha256
from threading import Lock
from time import monotonic

from django.core.cache import caches
from django.utils.translation import gettext_noop

from games import engine
from games.ai import ComputerError
from games.ai.analysis import Analysis, analyse
from games.ai.grading.worker import Worker
from games.table import compiling
from hearts_site.common.limits import Limit
from hearts_site.common.queues import result_within
from hearts_site.common.refusals import Code, TooFastError, UnavailableError

logger = logging.getLogger(__name__)

ANALYSES = Limit("analyses", 120, timedelta(minutes=1))
MOST_WAITING = 50
PATIENCE_SECONDS = 0.6
"""Then the page is sent without it, and asks again."""


class AnalysisRefusal(Code):
    TOO_MANY = gettext_noop("Master analyses %(most)d new positions a minute for you. Wait a bit.")
    BUSY = gettext_noop("Many people are analysing just now. Try again in a moment.")
    OUT_OF_ORDER = gettext_noop("Master could not analyse this position. Try again later.")


class Analyst:
    """One position at a time, in a process at the lowest priority."""

    def __init__(self) -> None:
        self.worker, self._thread = Worker(), ThreadPoolExecutor(1, "analysis")
        self._waiting: dict[str, Future[Analysis]] = {}
        self._lock, self._last_asked = Lock(), monotonic()

    def analysis_of(
        self, view: engine.SeatView, also: engine.Cards, asker: object
    ) -> Analysis | None:
        """None if it is not ready yet. The work goes on, and asking again is free."""
        key = _key(view, also)
        if known := _known(key):
            return known
        if compiling.failed.is_set():
            raise UnavailableError(AnalysisRefusal.OUT_OF_ORDER)
        if not compiling.compiled.is_set():  # The worker would compile the kernels a second time.
            return None
        if key not in self._waiting and not ANALYSES.allows(asker):
            raise TooFastError(AnalysisRefusal.TOO_MANY, most=ANALYSES.most)
        with self._lock:
            if key not in self._waiting:
                if len(self._waiting) >= MOST_WAITING:
                    raise UnavailableError(AnalysisRefusal.BUSY)
                self._waiting[key] = self._thread.submit(self._analyse, key, view, also)
            job, self._last_asked = self._waiting[key], monotonic()
        try:
            return result_within(job, PATIENCE_SECONDS)
        except ComputerError as error:
            logger.warning("An analysis failed: %s", error)
            raise UnavailableError(AnalysisRefusal.OUT_OF_ORDER) from error

    def rest(self, after: float) -> None:
        """End the process if nobody has asked for that many seconds."""
        with self._lock:
            if not self._waiting and monotonic() - self._last_asked >= after:
                self.worker.close()

    def _analyse(self, key: str, view: engine.SeatView, also: engine.Cards) -> Analysis:
        try:
            analysis = self.worker.run(analyse, view, also)
            caches["analyses"].set(key, analysis)
            return analysis
        finally:
            with self._lock:
                del self._waiting[key]


def _known(key: str) -> Analysis | None:
    known: Analysis | None = caches["analyses"].get(key)
    return known


def _key(view: engine.SeatView, also: engine.Cards) -> str:
    cards = [sorted(each) for each in (view.cards, view.passed, view.received, also)]
    setting = str(view.rules), view.rules.limit, view.totals, view.direction, view.seat
    return sha256(repr((setting, cards, view.all_tricks)).encode()).hexdigest()


analyst = Analyst()
