from urllib.parse import parse_qsl, urljoin, urlsplit

import pytest

from games import engine
from games.models import Share
from games.review import lifecycle
from hearts_site.personal_data import erase_player
from tests.support.clients import client_of
from tests.support.factories import GameFactory, MemberFactory
from tests.support.pages import Page

from .grading import grade_all

PAGES = ("review/", "review/deal/", "review/progress/", "record.hearts")
OWNERS_ACTIONS = ("review/ask/", "review/share/")


def statuses(client, game, key):
    return {client.get(f"/games/{game}/{path}", key).status_code for path in PAGES}


def share(sharer, url):
    """Gives the query of the link that the sharer is shown."""
    page = Page(sharer.post(f"{url}share/", {"share": "on"}, follow=True))
    return dict(parse_qsl(urlsplit(page.one(id="share-link")["value"]).query))


@pytest.fixture(params=["outsider", "client"])
def stranger(request):
    return request.getfixturevalue(request.param)


def test_a_stranger_can_read_a_game_only_while_it_is_shared(seated, stranger, finished, url):
    assert statuses(stranger, finished, {}) == {404}
    key = share(seated, url)
    assert share(seated, url) == key
    assert statuses(stranger, finished, key) == {200}
    assert set(stranger.get(url, key).cookies) <= {"csrftoken"}
    for path in OWNERS_ACTIONS:
        assert stranger.post(f"/games/{finished}/{path}", key).status_code == 404
        assert seated.get(f"/games/{finished}/{path}").status_code == 405
    assert stranger.post(f"{url}try-again/").status_code == 404
    assert stranger.post(f"{url}try-again/", key, follow=True).status_code == 200
    seated.post(f"{url}share/", {"share": "off"})
    assert statuses(stranger, finished, key) == {404}


def test_only_the_present_key_of_that_very_game_lets_anyone_in(seated, client, finished, url):
    withdrawn = share(seated, url)
    seated.post(f"{url}share/", {"share": "off"})
    present, elsewhere = share(seated, url), Share.objects.create(seat=GameFactory().seats.first())
    for key in ({}, withdrawn, {"key": elsewhere.key}, {"key": "\0"}):
        assert statuses(client, finished, key) == {404}
    assert statuses(client, finished, present) == {200}


def test_every_link_and_form_on_a_strangers_pages_keeps_the_key(seated, client, finished, url):
    seated.post(f"{url}ask/")
    key = share(seated, url)
    assert key["key"] in Page(client.get(url, key)).one(**{"class": "review-progress"})["hx-get"]
    grade_all()
    for path in (url, f"{url}deal/"):
        page = Page(client.get(path, key))
        links = [urljoin(path, link["href"]) for link in page.all(tag="a") if "href" in link]
        into_game = [link for link in links if finished.code in link]
        assert into_game
        assert [link for link in into_game if key["key"] not in link] == []
        assert page.one(name="key")["value"] == key["key"]


def test_an_unfinished_game_cannot_be_shared(seated, url, hand):
    assert "once it is over" in Page(seated.post(f"{url}share/", {"share": "on"}, follow=True)).text
    assert not Share.objects.exists()


def test_strangers_learn_only_public_names(seated, client, player, finished, url):
    private, public = MemberFactory(name="Quiet One"), MemberFactory(shares_statistics=True)
    for position, member in enumerate((private, public)):
        finished.seats.filter(position=position).update(player=member, is_computer=False)
    key = share(seated, url)
    record = engine.read_record(client.get(f"/games/{finished}/record.hearts", key).content)
    assert record.names == ("", public.name, player.name, "Pip")
    assert public.name in Page(client.get(url, key)).html
    assert private.name not in Page(client.get(url, key)).html
    assert private.name in Page(seated.get(url)).html


@pytest.fixture
def friend(finished):
    """A client for a member with a private profile, who sat North."""
    member = MemberFactory(name="Quiet One")
    finished.seats.filter(position=0).update(player=member, is_computer=False)
    return client_of(member)


def test_when_two_share_a_game_each_link_shows_its_own_review(seated, friend, client, player, url):
    for each in (seated, friend):
        each.post(f"{url}share/", {"share": "on"})
    links = [Page(each.get(url)).one(id="share-link")["value"] for each in (seated, friend)]
    friend.post(f"{url}ask/")
    grade_all()
    first, second = (Page(client.get(link)).text for link in links)
    assert f"{player.name} ’s decisions They have not been graded" in first
    assert "Quiet One ’s costliest decisions" in second

    friend.post(f"{url}share/", {"share": "off"})
    assert client.get(links[1]).status_code == 404
    from_their_seat = Page(client.get(f"{links[0]}&seat=N")).text
    assert "Quiet One" not in from_their_seat
    assert "costliest" not in from_their_seat
    assert Page(friend.get(url)).all(id="others-share")
    assert not Page(seated.get(url)).all(id="others-share")


@pytest.mark.usefixtures("friend")  # So that the game outlives the player.
def test_erasing_a_player_withdraws_their_links(seated, client, player, finished, url):
    key = share(seated, url)
    assert lifecycle.export(player)["shared_games"] == [finished.code]
    erase_player(player)
    assert finished.seats.exists()
    assert not Share.objects.exists()
    assert statuses(client, finished, key) == {404}


def test_a_guests_link_goes_if_they_merge_with_a_member_at_the_same_table(player, finished):
    member = MemberFactory()
    Share.objects.create(seat=finished.seats.get(player=player))
    lifecycle.merge(player, MemberFactory())
    assert Share.objects.exists()
    finished.seats.filter(position=0).update(player=member, is_computer=False)
    lifecycle.merge(player, member)
    assert not Share.objects.exists()
