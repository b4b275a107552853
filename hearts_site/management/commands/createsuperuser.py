from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command
from django.db import connection

from hearts_site.server.locks import process_lock


class Command(createsuperuser.Command):
    def execute(self, *args: Any, **options: Any) -> Any:
        """Works before the first start too."""
        if not connection.introspection.table_names():
            with process_lock("starting", wait=True):
                call_command("migrate", interactive=False, verbosity=0, skip_checks=False)
        return super().execute(*args, **options)
