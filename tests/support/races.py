"""Doing several things at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from hearts_site.common.refusals import RefusalError


def at_once(*jobs, refusals=RefusalError):
    """Run each on its own thread and connection. A refusal is given as its result."""
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        except refusals as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
