import threading
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection

from games.management.console import whole_number
from games.table import compiling
from hearts_site.checks import check_address
from hearts_site.server.locks import LockHeldError, process_lock
from hearts_site.server.publishing import reaches_every_process
from hearts_site.server.scheduler import start_chores
from hearts_site.server.static_files import collect_if_changed

EVERY_ADDRESS = ("0.0.0.0", "::")  # noqa: S104
SECOND_PROCESS = (
    "another process is already serving this database. Several need REDIS_URL, all of them,"
    " because one without it hears only its own players. Stop the other, or set HEARTS_DATA_DIR"
    " elsewhere."
)


class Command(BaseCommand):
    help = "Migrate the database and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 admits other devices")
        parser.add_argument(
            "--port", type=whole_number(0, 65535), default=8000, help="0 takes any free port"
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        for message in check_address(host):
            if message.is_serious():
                raise CommandError(message.msg)
            self.stderr.write(f"Warning: {message.msg}")
        if not reaches_every_process():
            raise CommandError("cannot use the Redis at REDIS_URL")
        try:
            with process_lock("serving", wait=False, shared=bool(settings.REDIS_URL)):
                with process_lock("starting", wait=True):
                    call_command("migrate", interactive=False, verbosity=0, skip_checks=False)
                    collect_if_changed()
                connection.close()
                self._serve(host, port)
        except LockHeldError:
            raise CommandError(SECOND_PROCESS) from None
        except OperationalError as error:
            raise CommandError(f"cannot use the database: {error}") from error

    def _serve(self, host: str, port: int) -> None:
        # Importing the server reads the collected files and installs Twisted's reactor.
        from hearts_site.server.daphne import SiteServer

        url_host, stop = f"[{host}]" if ":" in host else host, threading.Event()
        if settings.ALLOWED_HOSTS == settings.LOCAL_HOSTS:
            settings.ALLOWED_HOSTS.append("*" if host in EVERY_ADDRESS else url_host)

        def on_listening(bound_port: int) -> None:
            compiling.warm_up(stop)
            start_chores(stop)
            self.stdout.write(f"Hearts is at http://{url_host}:{bound_port}/ (Ctrl-C stops it)")
            self.stdout.flush()

        server = SiteServer(host, port, on_listening)
        try:
            server.run()
        finally:
            stop.set()
        if server.failure:
            raise CommandError(f"{server.failure} Try another --host or --port.")
