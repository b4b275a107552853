"""A throw-away PostgreSQL and Redis on loopback.

``python -m benchmarks.services COMMAND...`` runs a command with DATABASE_URL set to a new one.
"""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

_DEBIAN_FOLDERS = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
_SEARCH = os.pathsep.join([*map(str, _DEBIAN_FOLDERS), os.environ.get("PATH", "")])
# PostgreSQL refuses to run as root.
_POSTGRES_USER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def program(name: str) -> str:
    return shutil.which(name, path=_SEARCH) or ""


def are_installed() -> bool:
    return bool(program("pg_ctl") and program("redis-server"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Postgres:
    def __enter__(self) -> Self:
        self._folder, self.port = TemporaryDirectory(), free_port()
        self.url = f"postgres://hearts@127.0.0.1:{self.port}/postgres"
        if _POSTGRES_USER:
            shutil.chown(self._folder.name, _POSTGRES_USER)
        self._run("initdb", "--auth=trust", "--username=hearts", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def start(self) -> None:
        folder = self._folder.name
        # What a killed process wrote is still in the kernel, so fsync would only slow the tests.
        options = f"-p {self.port} -k {folder} -c listen_addresses=127.0.0.1 -c fsync=off"
        self._run("pg_ctl", "start", "--wait", f"--log={folder}/log", f"--options={options}")

    def kill(self) -> None:
        """Stop without a checkpoint, as in a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, name: str, *arguments: str) -> None:
        folder = self._folder.name
        command = [program(name), f"--pgdata={folder}/data", *arguments]
        subprocess.run(
            command, user=_POSTGRES_USER, cwd=folder, check=True, stdout=subprocess.DEVNULL
        )

    def __exit__(self, *exception: object) -> None:
        self.kill()
        self._folder.cleanup()


class Redis:
    def __enter__(self) -> Self:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.start()
        return self

    def start(self) -> None:
        options = ["--port", str(self.port), "--bind", "127.0.0.1", "--save", ""]
        self._process = subprocess.Popen(
            [program("redis-server"), *options], stdout=subprocess.PIPE
        )
        if not any(b"Ready to accept" in line for line in self._process.stdout or ()):
            raise RuntimeError("Redis did not start")

    def kill(self) -> None:
        if self._process.returncode is None:
            self._process.kill()
            self._process.communicate()

    def __exit__(self, *exception: object) -> None:
        self.kill()


if __name__ == "__main__":
    with Postgres() as postgres:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": postgres.url})
    sys.exit(status)
