"""The admin says whom it has acted on, by name."""

from django.contrib.messages import get_messages

from games.reports.filing import file_complaint
from profiles.sanctions.models import BarredWord
from tests.support.factories import PlayerFactory
from tests.support.moderating import confirm, page_of, public_table, report_from, sanction


def last_said(response):
    return str(list(get_messages(response.wsgi_request))[-1])


def test_every_confirmation_and_refusal_names_the_people(desk):
    ann, bob = PlayerFactory(name="Ann McLee"), PlayerFactory(name="Bob")
    file_complaint(bob, ann, "name", "", None)
    report = report_from(ann)
    answer = {"reply": "Thanks", "state": "new", "reason": "Answered"}
    said = [
        last_said(sanction(desk, ann, "warning")),
        last_said(confirm(desk, "lift", ann.sanctions.get())),
        str(confirm(desk, "lift", ann.sanctions.get()).context["form"].non_field_errors()),
        last_said(confirm(desk, "close", ann.case)),
        last_said(desk.post(page_of(report), answer)),
        last_said(confirm(desk, "resolve", report)),
        last_said(confirm(desk, "close", public_table(ann))),
    ]
    assert [words for words in said if "Ann McLee" not in words] == []
    both = last_said(confirm(desk, "sanction", ann, bob, kind="live", length="A day"))
    assert both == "Sanction: done for Bob, Ann McLee."


def test_a_removed_row_is_named_as_it_was(desk):
    word = BarredWord.objects.create(word="rat")
    assert last_said(confirm(desk, "remove", word)) == "Remove: done for rat."
