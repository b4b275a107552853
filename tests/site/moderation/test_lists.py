from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Game
from games.reports.filing import file_complaint
from games.reports.models import Report
from hearts_site.moderation.admin.pages import BoundedPaginator
from hearts_site.moderation.answering import take_report
from hearts_site.moderation.player_actions import impose
from profiles.rewards.models import Price, SponsorMessage
from profiles.rewards.store.catalogue import FOR_SALE
from profiles.sanctions.models import BarredWord
from tests.support.factories import GameFactory, MemberFactory
from tests.support.moderating import ModeratorFactory, admin_url, page_of, public_table, report_from


def add_a_row_to_every_list(number, accused):
    player, staff = MemberFactory(), ModeratorFactory().user
    game = GameFactory(player=player)
    Game.objects.filter(pk=GameFactory(player=accused).pk).update(set_aside_at=timezone.now())
    public_table(player)
    take_report(staff, report_from(player, game), reason="Mine")
    file_complaint(accused, player, "other", "", game)
    file_complaint(player, accused, "other", "", game)
    impose(staff, accused, kind="warning", reason=f"Number {number}")
    BarredWord.objects.create(word=f"word{number}")
    SponsorMessage.objects.create(title="Tea", text="Drink it")
    Price.objects.create(item=list(FOR_SALE)[number], amount=1_000_000)


def query_counts(client, urls):
    counts = {}
    for url in urls:
        with CaptureQueriesContext(connection) as queries:
            assert client.get(url).status_code == 200
        counts[url] = len(queries)
    return counts


def test_no_list_asks_more_of_the_database_as_it_grows(desk, player):
    add_a_row_to_every_list(0, player)
    urls = ["/admin/", *map(admin_url, admin.site._registry), page_of(player), page_of(player.case)]
    query_counts(desk, urls)  # Fills the caches.
    few = query_counts(desk, urls)
    for number in range(1, 5):
        add_a_row_to_every_list(number, player)
    assert query_counts(desk, urls) == few


def test_a_long_list_says_that_it_stopped_counting(desk, monkeypatch):
    monkeypatch.setattr(BoundedPaginator, "most", 60)
    Report.objects.bulk_create(Report(fingerprint=number) for number in range(61))
    assert "The first 60 problem reports" in desk.get(admin_url(Report)).text
