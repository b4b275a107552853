import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection

from games.reports.filing import file_complaint
from games.reports.models import Complaint, Report
from hearts_site import personal_data
from hearts_site.common.append_only import AppendOnlyError
from hearts_site.moderation import lifecycle as logs
from hearts_site.moderation.models import LoggedAction
from profiles.names import rename
from profiles.sanctions.models import BarredWord
from tests.support.clients import client_of
from tests.support.factories import GameFactory, MemberFactory, PlayerFactory
from tests.support.moderating import (
    admin_url,
    confirm,
    page_of,
    public_table,
    report_from,
    sanction,
)
from tests.support.playing import play_game


def everything_stored():
    with connection.cursor() as cursor:
        tables = []
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            tables.append(cursor.fetchall())
    return repr(tables).lower()


def test_the_log_cannot_be_changed_even_from_code(desk, player):
    sanction(desk, player, "warning")
    entry, entries = LoggedAction.objects.get(), LoggedAction.objects.all()
    for change in (entry.save, entry.delete, entries.delete, lambda: entries.update(reason="x")):
        with pytest.raises(AppendOnlyError):
            change()


def test_an_entry_is_kept_by_type_and_id_and_only_in_our_log(desk):
    desk.post(admin_url(BarredWord, "add"), {"word": "quux", "reason": "Rude"})
    word = BarredWord.objects.get()
    desk.post(page_of(word), {"word": "quuux", "reason": "Misspelt"})
    stored = LoggedAction.objects.values_list("subject_type", "subject_id")
    assert list(stored) == [("sanctions.barredword", word.pk)] * 2
    assert not LogEntry.objects.exists()
    assert "Misspelt" in desk.get(page_of(word)).text
    found = desk.get(admin_url(LoggedAction), {"q": f"barred word {word.pk}"})
    assert found.text.count(f">Barred word {word.pk}<") == 2


def test_a_merged_guests_entries_follow_them(desk, player):
    member = MemberFactory()
    sanction(desk, player, "warning")
    logs.merge(player, member)
    assert LoggedAction.objects.get().player == member


def test_deletion_blanks_a_player_in_reports_and_in_the_log(desk):
    gone = MemberFactory(name="Zebedee Quux", user__email="zq@example.org")
    other = PlayerFactory()
    own = report_from(gone, message="I live at Larkspur Lane", contact="private@example.org")
    report_from(other, message="zebedee quux is slow, unlike Zebedee Quuxley")
    file_complaint(other, gone, "name", "Larkspur is his street", None)
    file_complaint(gone, other, "other", "Come to Larkspur", None)
    answer = {"reply": "Dear Larkspur", "notes": "Larkspur", "state": "new", "reason": "Larkspur"}
    desk.post(page_of(own), answer)
    desk.post(admin_url(BarredWord, "add"), {"word": "Zebedee Quux", "reason": "zq@example.org"})
    confirm(desk, "remove", BarredWord.objects.get())
    sanction(desk, other, "warning", reason="Rude to Zebedee Quux")
    sanction(desk, gone, "name", reason="Larkspur again")
    gone.refresh_from_db()
    counts = [model.objects.count() for model in (Report, Complaint, LoggedAction)]

    personal_data.erase_player(gone)

    stored = everything_stored()
    assert "[deleted] is slow, unlike zebedee quuxley" in stored
    for trace in ("zebedee", "larkspur", "private@", "zq@"):
        assert trace not in stored.replace("zebedee quuxley", "")
    assert counts == [model.objects.count() for model in (Report, Complaint, LoggedAction)]
    for url in ("/admin/", page_of(own), page_of(Complaint.objects.first().case)):
        assert "Deleted player" in desk.get(url).text


def write_everywhere(desk, author, text):
    report_from(author, message=text)
    file_complaint(author, PlayerFactory(), "other", text, None)
    sanction(desk, author, "warning", reason=text)


def texts_of(author):
    return [
        author.reports.get().message,
        author.complaints.get().message,
        author.sanctions.get().reason,
        LoggedAction.objects.get(player=author).reason,
    ]


def test_taking_a_word_as_a_name_does_not_strike_it_from_what_is_already_written(desk, player):
    vandal = PlayerFactory()
    public_table(player, vandal, *PlayerFactory.create_batch(2))
    write_everywhere(desk, player, "Plain collusion")
    rename(vandal, "Collusion")
    personal_data.erase_player(vandal)
    assert texts_of(player) == ["Plain collusion"] * 4


def test_holding_a_word_as_a_name_does_not_strike_it_from_what_strangers_write(desk, player):
    vandal = PlayerFactory(name="Collusion")
    file_complaint(vandal, player, "other", "", None)
    write_everywhere(desk, player, "Plain collusion")
    personal_data.erase_player(vandal)
    assert texts_of(player) == ["Plain collusion"] * 4


def test_an_address_is_blanked_even_in_what_strangers_write(desk, player):
    gone = MemberFactory(user__email="zq@example.org")
    write_everywhere(desk, player, "Ask ZQ@example.org")
    personal_data.erase_player(gone)
    assert texts_of(player) == ["Ask [deleted]"] * 4


def test_earlier_names_are_blanked_too_even_a_merged_guests(desk, player):
    guest, member = PlayerFactory(name="Zoë"), MemberFactory(name="Quux")
    public_table(player, guest, *PlayerFactory.create_batch(2))
    write_everywhere(desk, player, "ZOË is Quux")
    personal_data.merge_guest(guest.pk, member)
    rename(member, "Someone Else")
    assert client_of(member).get("/settings/data/").json()["sanctions"]["names"] == [
        *("Zoë", "Quux", "Someone Else")
    ]
    personal_data.erase_player(member)
    assert texts_of(player) == ["[deleted] is [deleted]"] * 4


def test_a_name_is_blanked_in_entries_on_the_players_own_games_only(desk, player):
    gone = PlayerFactory(name="Quux")
    for each in (gone, player):
        game = GameFactory(player=each, hand_count=1)
        play_game(game, each)
        confirm(desk, "void", game, reason="Quux farmed it")
    personal_data.erase_player(gone)
    reasons = LoggedAction.objects.order_by("pk").values_list("reason", flat=True)
    assert list(reasons) == ["[deleted] farmed it", "Quux farmed it"]
