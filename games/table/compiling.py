"""Getting `expert` and `master` ready when the server starts."""

import gc
import logging
import subprocess
import sys
import threading

logger = logging.getLogger(__name__)

compiled = threading.Event()
"""Set once they can answer without compiling first."""
failed = threading.Event()
"""Set if they cannot be loaded until the server is mended and started again."""


def warm_up(stop: threading.Event) -> None:
    """Load the compiled levels in the background."""
    threading.Thread(target=_compile, args=(stop,), name="compiler", daemon=True).start()


def _compile(stop: threading.Event) -> None:
    # Compiling holds the GIL for many seconds, so another process fills the cache first.
    with subprocess.Popen([sys.executable, "-m", "games.ai.warm_up"]) as compiler:
        while compiler.poll() is None:
            if stop.wait(0.2):
                compiler.terminate()
                return
    if compiler.returncode:
        logger.error(
            "Expert and master failed to load. Their rated games and the daily deal must wait,"
            " and medium plays for them elsewhere"
        )
        failed.set()
        return
    from games.ai.warm_up import warm_up

    warm_up()
    gc.freeze()  # The compiler's objects live for ever, and would slow every full collection.
    compiled.set()
