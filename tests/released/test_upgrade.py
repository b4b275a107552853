"""A site stored by the first release opens whole, and plays on. `make_dump.py` made it.

The tests reach it as its visitors would, with the cookies that they held, by routes and forms only.
"""

import gzip
import json
from pathlib import Path

import pytest
import time_machine
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from hearts_site.settings import PASSWORD_HASHERS
from leaderboards.models import Entry
from tests.support.accounts import log_in
from tests.support.pages import Page

RELEASED_RATINGS = {"easy": 1289, "medium": 1500, "expert": 1671, "master": 1765}
HERE = Path(__file__).parent
SITE = json.loads((HERE / "site.json").read_text(encoding="utf-8"))
ROWS = list(map(json.loads, gzip.decompress((HERE / "site.jsonl.gz").read_bytes()).splitlines()))


def drop_every_table():
    with connection.schema_editor() as editor:
        for table in connection.introspection.table_names():
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
    ContentType.objects.clear_cache()


@transaction.atomic
def load_rows(apps):
    """As `loaddata` does, but into the models as they were."""
    for row in ROWS:
        model, values, links = apps.get_model(row["model"]), {}, {}
        for name, value in row["fields"].items():
            field = model._meta.get_field(name)
            if field.many_to_many:
                links[name] = value
            else:
                values[field.attname] = field.to_python(value)
        stored = model(**values)
        stored.pk = row["pk"]
        stored.save_base(raw=True)
        for name, keys in links.items():
            getattr(stored, name).set(keys)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)


@pytest.fixture
def upgraded(transactional_db, settings, compiled):
    settings.SECRET_KEY, settings.PASSWORD_HASHERS = SITE["secret_key"], PASSWORD_HASHERS
    with time_machine.travel(SITE["made_at"]):
        drop_every_table()
        try:
            load_rows(MigrationExecutor(connection).migrate(map(tuple, SITE["migrations"])).apps)
        finally:
            call_command("migrate", verbosity=0)
        yield


def visitor(name):
    client = Client()
    client.cookies.load(SITE["cookies"][name])
    return client


def url(game, page=""):
    return f"/games/{SITE['games'][game]}/{page}"


def page_at(client, address):
    answer = client.get(address)
    assert answer.status_code == 200, address
    return Page(answer)


def download(client):
    data = json.loads(b"".join(client.get("/settings/data/")))
    data["rewards"]["games"].sort(key=lambda each: each["game_code"])  # They have no set order.
    return data


def as_released(today, released):
    """Today's data, less the keys that have been added since."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {key: as_released(today[key], released[key]) for key in released if key in today}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return list(map(as_released, today, released))
    return today


def act(client, game):
    """Take the seat's next step, if it has one, and give the phase that it was in."""
    page = page_at(client, url(game))
    if step := {"pass": "pass", "play": "play", "hand-over": "next-hand"}.get(page.phase):
        cards = [c["value"] for c in page.all(name="card") if c.get("aria-disabled") != "true"]
        fields = {"do": step, "turn": page.all(name="turn")[0]["value"]}
        fields["card"] = cards[: {"pass": 3, "play": 1, "next-hand": 0}[step]]
        assert client.post(url(game, "act/"), fields).status_code == 302
    return page.phase


def play_until(phase, game, *names):
    clients = [visitor(name) for name in names]
    assert any(act(client, game) == phase for _ in range(500) for client in clients)


def check_what_was_stored():
    ann = visitor("ann")
    assert as_released(download(ann), SITE["download"]) == SITE["download"]
    assert ann.get(url("rated", "record.hearts")).text == SITE["record"]
    wallet = page_at(ann, "/wallet/").text
    assert all(entry["reason"] in wallet for entry in SITE["download"]["rewards"]["ledger"][-10:])
    assert "So it did" in page_at(ann, f"/report/{SITE['report']}/").text
    assert "Ann Lee" in page_at(ann, "/leaderboards/").text
    assert "Please play faster" in page_at(visitor("cyd"), "/sanctions/").text
    assert "Цид" in page_at(visitor("bob"), "/sanctions/").text  # Whom he has blocked.
    for game in ("rated", "voided", "resigned", "merged", "daily", "public"):
        assert page_at(ann, url(game)).phase == "game-over"
        assert url(game) in page_at(ann, "/history/").html
    for address in ("/", "/daily/", "/players/Ann Lee/", "/achievements/", "/store/"):
        page_at(ann, address)
    assert "Par is" in page_at(ann, "/daily/").text
    page_at(ann, url("rated", "review/"))
    page_at(Client(), url("rated", f"review/?key={SITE['share_key']}"))
    assert Client().get(url("rated", "review/")).status_code == 404
    for address in (
        "",
        "games/game/",
        "profiles/player/",
        f"reports/report/{SITE['report']}/change/",
    ):
        page_at(visitor("staff"), f"/admin/{address}")


def check_the_tables():
    for seat, was in SITE["tables"].items():
        name, game = seat.split()
        page = page_at(visitor(name), url(game))
        cards = sorted(each["value"] for each in page.all(name="card"))
        assert {"phase": page.phase, "cards": cards} == was, seat
    assert SITE["hint"]["reason"] in page_at(visitor("guest"), url("hinted")).text
    assert "moon" in page_at(visitor("ann"), url("moon")).text


def check_that_play_goes_on():
    guest, leaver = visitor("guest"), visitor("leaver")
    counted = len(download(guest)["rewards"]["games"])
    play_until("game-over", "hinted", "guest")
    assert len(download(guest)["rewards"]["games"]) == counted + 1

    play_until("play", "moon", "ann")
    play_until("hand-over", "daily_begun", "bob")
    assert leaver.post(url("live", "act/"), {"do": "reclaim", "turn": ""}).status_code == 302
    play_until("hand-over", "live", "ann", "bob", "guest", "leaver")
    assert not page_at(leaver, url("live")).all(value="reclaim")

    assert leaver.post(url("room", "join/"), {"password": "open sesame"}).status_code == 302
    assert "Цид" in page_at(leaver, url("room")).text
    newcomer = Client()
    assert page_at(newcomer, newcomer.post("/games/new/").url).phase == "pass"
    assert log_in(newcomer, "Ann Lee", SITE["password"]).status_code == 302
    games = download(newcomer)["history"]["games"]
    assert len(games) == len(SITE["download"]["history"]["games"]) + 1


def test_a_released_site_migrates_whole_and_plays_on(upgraded):
    """One test, because migrating takes most of its time."""
    level_ratings = set(Entry.objects.values_list("game__level", "level_rating"))
    assert {("expert", 1671)} <= level_ratings <= set(RELEASED_RATINGS.items())
    check_what_was_stored()
    check_the_tables()
    check_that_play_goes_on()
