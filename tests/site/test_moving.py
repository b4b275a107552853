"""The move from one database to another, by the command in docs/hosting.md."""

import re
import shlex
from pathlib import Path

import pytest
from django.core.management import call_command
from django.core.serializers import serialize

from benchmarks.site_process import ROOT
from profiles.models import Player
from profiles.names import rename
from profiles.sanctions.models import ChosenName
from tests.support.clients import client_of
from tests.support.factories import GameFactory, MemberFactory, PlayerFactory
from tests.support.live import room_of
from tests.support.moderating import ModeratorFactory, report_from, sanction
from tests.support.playing import play_game


def dump():
    manual = (ROOT / "docs/hosting.md").read_text().replace("\\\n", "")
    call_command(*shlex.split(re.search("^hearts (dumpdata .*)", manual, re.MULTILINE)[1]))
    return Path("site.jsonl").read_text().splitlines()


def empty_the_database():
    call_command("flush", interactive=False)


@pytest.mark.django_db(transaction=True)
def test_a_dump_loads_whole_and_adds_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    empty_the_database()  # So that the Moderators group has the id that a new site gives it.
    early, late = PlayerFactory(), MemberFactory(name="Named First")
    rename(early, "Named Second")
    game = GameFactory(player=late, hand_count=1)
    play_game(game, late)
    report_from(late, game)
    room_of(early)
    sanction(client_of(ModeratorFactory()), early, "warning")
    before = dump()

    empty_the_database()
    call_command("loaddata", "site.jsonl", verbosity=0)

    assert sum("sanctions.chosenname" in row for row in before) == 3
    # A time under a millisecond past the second is written with ".000", and then without.
    assert [row.replace(".000Z", "Z") for row in before] == dump()


@pytest.mark.django_db
def test_players_may_be_loaded_before_their_names(tmp_path):
    early, late = PlayerFactory(), PlayerFactory(name="Named First")
    rename(early, "Named Second")
    rows = tmp_path / "rows.json"
    rows.write_text(serialize("json", [early, late, *ChosenName.objects.order_by("pk")]))
    Player.objects.all().delete()
    call_command("loaddata", str(rows), verbosity=0)
    names = ChosenName.objects.order_by("pk").values_list("player", "name")
    assert list(names) == [(late.pk, "Named First"), (early.pk, "Named Second")]
