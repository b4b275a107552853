import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.ai import ComputerError
from games.ai.puzzles import SHIPPED, Theme, write_puzzles

from ..console import progress_bar, whole_number

MOST_A_THEME = 10_000
MOST_SECONDS = 1_000_000


class Command(BaseCommand):
    help = "Find puzzles in self-play, going on from any journal."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--each-theme", type=whole_number(1, MOST_A_THEME), default=190)
        parser.add_argument(
            "--seconds",
            type=whole_number(1, MOST_SECONDS),
            default=1500,
            help="stop after this long, even if a theme is not full",
        )
        parser.add_argument("--seed", type=whole_number(0, 2**32), default=17)
        parser.add_argument("--journal", type=Path, default=Path("puzzles.journal"))
        parser.add_argument("--output", type=Path, default=Path(SHIPPED.name))

    def handle(self, *args: Any, each_theme: int, seconds: int, seed: int, **options: Any) -> None:
        # Importing this loads numba, which `hearts help` should not wait for.
        from games.ai.puzzles.mining import mine

        end, output = time.monotonic() + seconds, options["output"]
        try:
            with progress_bar("Puzzles", each_theme * len(Theme)) as report:

                def goes_on(found: int) -> bool:
                    report(found)
                    return time.monotonic() < end

                puzzles = mine(options["journal"], each_theme, seed, goes_on)
            write_puzzles(puzzles, output)
        except (ComputerError, OSError) as error:
            raise CommandError(error) from error
        except KeyboardInterrupt:
            raise CommandError("interrupted; the same command goes on from its journal") from None
        counts = Counter(puzzle.theme for puzzle in puzzles)
        self.stdout.write(", ".join(f"{theme} {counts[theme]}" for theme in Theme))
        self.stdout.write(f"Wrote {output}. To ship them, copy it over {SHIPPED}.")
