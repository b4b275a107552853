"""A database that is new, or not fit for the site."""

import subprocess

import psycopg
import pytest

from benchmarks import services
from benchmarks.site_process import MANAGE, SiteProcess

ADMINISTRATOR = ("createsuperuser", "--noinput", "--username=Admin", "--email=admin@example.org")


def hearts(site, *arguments):
    command = [*MANAGE, *arguments]
    return subprocess.run(
        command, env=site.environment, capture_output=True, text=True, timeout=300
    )


def test_the_first_administrator_can_be_made_before_the_first_start(tmp_path):
    site = SiteProcess(tmp_path)
    done = hearts(site, *ADMINISTRATOR)
    assert (done.stdout, done.stderr) == ("Superuser created successfully.\n", "")


def test_another_command_says_that_the_database_is_not_set_up(tmp_path):
    done = hearts(SiteProcess(tmp_path), "rebuild_boards")
    assert done.returncode == 1
    assert done.stderr == "hearts: the database is not up to date. Run `hearts migrate` first.\n"


def test_a_database_that_does_not_answer_is_named_without_a_traceback(tmp_path):
    site = SiteProcess(tmp_path, DATABASE_URL=f"postgres:///hearts?host={tmp_path}")
    complaint = hearts(site, *ADMINISTRATOR).stderr
    assert complaint.startswith("hearts: cannot use the database: ")
    assert "Traceback" not in complaint


@pytest.mark.skipif(not services.are_installed(), reason="PostgreSQL is not installed")
def test_a_database_that_counts_bytes_is_refused_while_it_is_empty(tmp_path):
    with services.Postgres() as postgres:
        with psycopg.connect(postgres.url, autocommit=True) as server:
            server.execute("CREATE DATABASE old ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
        url = f"{postgres.url.rpartition('/')[0]}/old"
        site = SiteProcess(tmp_path, DATABASE_URL=url)
        for command in (["migrate"], ["serve", "--port=0"]):
            done = hearts(site, *command)
            assert done.returncode == 1
            assert "encoding is SQL_ASCII" in done.stderr

        with psycopg.connect(url, autocommit=True) as database:
            database.execute("CREATE TABLE in_use ()")
        done = hearts(site, "check", "--database=default")
        assert done.returncode == 0
        assert "encoding is SQL_ASCII" in done.stderr
