"""Hashing and compressing the static files, only when they have changed."""

from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django's own pattern for modules also matches the type comments in htmx's extensions.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", ((r'(?P<matched> from "(?P<url>\.\.?/[\w/-]+\.js)";)', ' from "%(url)s";'),)),
    )


def collect_if_changed() -> None:
    stamp, fingerprint = Path(settings.STATIC_ROOT) / ".fingerprint", _fingerprint()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        # django-htmx ships two major versions of htmx; the pages use the second.
        unused = ["*-4.js", "*-4.min.js"]
        call_command("collectstatic", interactive=False, clear=True, verbosity=0, ignore=unused)
        stamp.write_text(fingerprint)


def _fingerprint() -> str:
    files = sorted(
        (name, storage.size(name), storage.get_modified_time(name).timestamp())
        for finder in get_finders()
        for name, storage in finder.list([])
    )
    return sha256(repr(files).encode()).hexdigest()
