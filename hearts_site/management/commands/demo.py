import secrets
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from rich.console import Console
from rich.progress import track

from games.ai import ComputerError
from games.table import compiling
from hearts_site.management.samples import SAMPLES, Season, enrol_sample
from leaderboards.models import LISTED_FROM
from profiles.models import User

MOST_GAMES = 1000


class Command(BaseCommand):
    help = "Fill the database with sample members, and games that computers play for them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--games",
            type=int,
            default=LISTED_FROM,
            help="games for each member on each rating ladder (default: %(default)s)",
        )
        parser.add_argument("--force", action="store_true", help="even if there are members")

    def handle(self, *args: Any, games: int, force: bool, **options: Any) -> None:
        if not 0 <= games <= MOST_GAMES:
            raise CommandError(f"--games must be from 0 to {MOST_GAMES}")
        call_command("migrate", interactive=False, verbosity=0, skip_checks=False)
        if User.objects.exists() and not force:
            raise CommandError("this database already has members. Add --force to go on")
        self._load_computers()

        password = secrets.token_urlsafe(9)
        members = {
            enrol_sample(sample, password if sample is SAMPLES[0] else None): sample
            for sample in SAMPLES
        }
        steps = Season(members, Random()).steps(rounds=games)
        console = Console(stderr=True)
        for step in track(steps, "Playing", console=console, disable=not console.is_terminal):
            step()
        self.stdout.write(
            f"Added {len(members)} sample members and their games. Run `hearts serve`, and log in"
            f' as "{next(iter(members))}" with the password {password}'
        )

    def _load_computers(self) -> None:
        self.stdout.write("Loading the computers. The first time, they take a minute to compile.")
        from games.ai.warm_up import warm_up

        try:
            warm_up()
        except ComputerError as error:
            raise CommandError(str(error)) from error
        compiling.compiled.set()
