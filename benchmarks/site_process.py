"""A real `hearts serve` on loopback, for benchmarks and browser tests."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

ROOT = Path(__file__).resolve().parent.parent
MANAGE = (sys.executable, str(ROOT / "manage.py"))
LONGEST_WARM_UP_SECONDS = 600
IDLE_SHARE = 0.1


class SiteProcess:
    def __init__(self, folder: Path, **environment: str) -> None:
        self.folder, self.port = folder, 0
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "hearts_site.settings",
            "HEARTS_DATA_DIR": str(folder),
            "DATABASE_URL": "",
            "REDIS_URL": "",
            **environment,
        }

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        return (self.folder / "server.log").read_text()

    def start(self, command: Sequence[str] = (*MANAGE, "serve")) -> None:
        """Start on a free port, or again on the same one, and wait until it listens."""
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port)],
                env=self.environment,
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        for line in self.process.stdout or ():
            if address := re.search(r"http://127\.0\.0\.1:(\d+)/", line):
                self.port = int(address[1])
                return
        self.stop()
        raise RuntimeError(f"the server did not start:\n{self.log}")

    def stop(self) -> None:
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        if self.process.stdout:
            self.process.stdout.close()

    def cpu_seconds(self) -> float:
        """Those of the server and its own processes. Like `megabytes`, it needs Linux."""
        ticks = 0
        for path in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):  # That process has just ended.
                fields = path.read_text().rpartition(")")[2].split()
                if self.process.pid in (int(path.parent.name), int(fields[1])):
                    ticks += sum(map(int, fields[11:15]))
        return ticks / os.sysconf("SC_CLK_TCK")

    def megabytes(self, measure: str = "VmRSS") -> float:
        """Resident memory: now, or with `VmHWM` the most that it has been."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(f"{measure}:")[2].split()[0]) * 1024 / 1e6

    def wait_until_idle(self) -> None:
        """A new server spends a while compiling the computers."""
        for _ in range(LONGEST_WARM_UP_SECONDS):
            before = self.cpu_seconds()
            time.sleep(1)
            if self.cpu_seconds() - before < IDLE_SHARE:
                return
        raise TimeoutError("the server never became idle")

    def python(self, source: str) -> str:
        """Run code against the server's database, and give what it prints."""
        command = [*MANAGE, "shell", "--no-imports", "--command", source]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(done.stderr)
        return done.stdout.strip()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
