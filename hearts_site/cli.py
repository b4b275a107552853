"""The `hearts` command: Django's own, with the site's version."""

import os
import sys
from contextlib import suppress

from . import __version__


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(f"hearts {__version__}")
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
    # The computers' matrices are tiny: more threads only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import OperationalError, ProgrammingError

    try:
        execute_from_command_line(["hearts", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"hearts: {error}")
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"hearts: {_database_fault(error)}")


def _database_fault(error: Exception) -> str:
    from django.db import DatabaseError, connection
    from django.db.migrations.executor import MigrationExecutor

    with suppress(DatabaseError):
        executor = MigrationExecutor(connection)
        if sys.argv[1] != "migrate" and executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return "the database is not up to date. Run `hearts migrate` first."
    return f"cannot use the database: {error}"
