"""docs/architecture.md names the files that an ordinary card crosses, once its seats are cached."""

import re
import sys
from pathlib import Path

import pytest
from asgiref.sync import async_to_sync

from benchmarks.site_process import ROOT
from games.table.consumer import EVENTS
from hearts_site.server import database
from tests.games.table.test_live_sockets import connected, next_frame
from tests.support.clients import client_of
from tests.support.live import next_to_act, people, play_on, room_of
from tests.support.playing import form_fields, next_request, table_of

pytestmark = pytest.mark.django_db(transaction=True)

APPS = ("games/", "hearts_site/", "leaderboards/", "profiles/")


def files_crossed(game, four):
    """By one card, from its socket to all four, on the event loop and on the writer's thread."""
    player, called = next_to_act(table := table_of(game)), set()
    fields = form_fields(next_request(table, player))

    def note(frame, event, _value):
        if event == "call":
            called.add(Path(frame.f_code.co_filename))

    def trace(function):
        database._writer.submit(sys.setprofile, function).result()
        sys.setprofile(function)

    async def play(*clients):
        async with connected(f"/games/{game}/socket/", *clients, asks=[EVENTS]) as ends:
            for end in ends:
                await next_frame(end)
            trace(note)
            try:
                await ends[four.index(player)].send_json_to(fields)
                for end in ends:
                    await next_frame(end)
            finally:
                trace(None)

    async_to_sync(play)(*map(client_of, four))
    ours = (path.relative_to(ROOT).as_posix() for path in called if path.is_relative_to(ROOT))
    return {path for path in ours if path.startswith(APPS)}


def test_the_page_names_every_file_that_a_card_crosses_outside_the_engine():
    game = room_of(*(four := people()))
    play_on(game, lambda table: table.played == 7)
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    section = page.partition("## A card's way")[2].partition("In the browser")[0]
    named = tuple(f"/{path}" for path in re.findall(r"`([\w/]+\.py)`", section))
    crossed = {path for path in files_crossed(game, four) if not path.startswith("games/engine/")}
    assert "games/table/step.py" in crossed
    assert [path for path in crossed if not f"/{path}".endswith(named)] == []
    assert len({Path(path).name for path in crossed}) == len(crossed), "one name covers two files"
