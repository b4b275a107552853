"""Every page that a player can meet, drawn at its fullest, and a browser that shows them."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import product
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from zoneinfo import ZoneInfo

import time_machine
from django.conf import settings
from django.contrib.staticfiles import finders
from django.db import transaction
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games import engine
from games.learn.starting import start_guided_game
from games.models import Game
from games.rooms.latecomers import take_open_seat
from games.table.actions import change, leave
from games.table.commands import Tick
from hearts_site.common.languages import Reader, writing_for
from leaderboards.clubs import membership
from leaderboards.clubs.models import Role
from leaderboards.daily.playing import start_attempt
from leaderboards.models import LISTED_FROM, DailyDeal
from profiles.accounts.membership import set_sharing
from profiles.rewards.store.buying import buy, prices
from profiles.rewards.store.catalogue import ITEMS
from profiles.rewards.wallet import Currency, post
from tests.games.review.analysing import OWN_HANDS, analysing_here, stepped_away
from tests.games.review.grading import grade_all
from tests.leaderboards.games import counted
from tests.site.test_every_route import arguments_for, routes

from . import clubs, live, moderating
from .blunders import BEFORE_THE_QUEEN
from .challenges import challenge_by, finished
from .clients import client_of
from .endings import play_a_moon
from .factories import GameFactory, MemberFactory
from .lessons import answer_exercise
from .playing import play_game, play_hand, step
from .puzzles import puzzle_visits

NAMES = (
    "Wolfeschlegelsteinhausenberger",
    "Maximiliana von Wittgenstein W",
    "Bartholomew Cholmondeley-Smyth",
    "Marguerite",
)
ROOM = "Wednesday Whist Women Welcome!"
CLUB = "Wednesday Whist Women of Wolverhampton W"
OMNIBUS = engine.Rules.parse("omnibus", 100)
ERRORS = (
    *("400", "403", "404", "429", "500", "errors/busy", "errors/csrf", "errors/full"),
    *("errors/too_many", "errors/too_many_guests", "errors/unsaved", "account/no_mail"),
)


def play_daily(player):
    DailyDeal.objects.get_or_create(day=timezone.now().date(), deal_key="a", computers_key="a")
    game = start_attempt(player, timezone.now())
    Game.objects.filter(pk=game.pk).update(level="easy")
    change(game.code, Tick())
    play_game(game, player)
    return game


def tables_of(player, others):
    """A game in each state that has a look of its own."""
    games = {
        name: GameFactory(player=player, rules=OMNIBUS, level="easy", rated=name == "rated")
        for name in ("playing", "hand over", "moon", "resigned", "rated")
    }
    step(games["playing"], player, 8)
    play_hand(games["hand over"], player)
    play_a_moon(games["moon"], player, engine.Seat.NORTH)
    leave(games["resigned"].code, player.pk)
    play_game(games["rated"], player)
    games["live, over"] = live.room_of(player, *others)
    live.play_on(games["live, over"], lambda table: table.is_finished)
    games["live, hand over"] = live.room_of(player, *others)
    leave(games["live, hand over"].code, others[0].pk)
    live.play_on(games["live, hand over"], lambda table: table.hand.is_over)
    games["live"] = live.room_of(player, *others)
    live.play_on(games["live"], lambda table: table.played == 30)
    games["daily"] = play_daily(player)
    challenge = challenge_by(others[0], to=player)
    finished(challenge, others[0], "easy")
    games["challenge"] = finished(challenge, player)
    return games


def club_visits(player, others):
    """Each address is visited before the club moves on."""
    club = clubs.club_of(player, *others, name=CLUB, house_rules="no-passing")
    yield "alone", clubs.club_of(others[0], name=CLUB).get_absolute_url(), others[0]
    yield "invitation", clubs.link_to(club), None
    yield "old link", f"/clubs/join/{club.code}/", None
    yield "refused", clubs.url("club-settings", club), others[0]
    start = timezone.now().astimezone(ZoneInfo("America/Argentina/Buenos_Aires"))
    later = clubs.night_at(club, start=start + timedelta(days=7), is_weekly=True)
    yield "night to come", later.get_absolute_url(), player
    night = clubs.night_at(club, *others)
    yield "checking in", night.get_absolute_url(), player
    game = clubs.end_with(*clubs.next_round(night))
    yield "table", game.get_absolute_url(), others[0]
    yield "between rounds", night.get_absolute_url(), others[0]
    yield "standings", club.get_absolute_url(), player
    yield "season", club.season().get_absolute_url(), player
    membership.set_role(clubs.place_of(club), others[0].pk, Role.ORGANISER)
    membership.remove(clubs.place_of(club), others[1].pk)
    yield "members", clubs.url("club-members", club), player


@time_machine.travel(datetime(2027, 9, 29, 12, tzinfo=UTC))  # The longest day and month.
def draw_every_page(*languages):
    """Each page's HTML, by its language and a name that says which it is."""
    player, *others = members = [MemberFactory(name=name) for name in NAMES]
    for member in members:
        set_sharing(member, True)
        for currency in Currency:
            post(member, currency, 8888, reason="A gift from the moderators", key=currency)
    with time_machine.travel(timezone.now() - timedelta(days=1)):
        yesterday = timezone.now().date()
        for member in members[:2]:
            play_daily(member)
    for _ in range(LISTED_FROM):
        counted(*members)
    buy(player, ITEMS["fox"], prices()["fox"])
    games = tables_of(player, others)
    with stepped_away(player):
        arguments = arguments_for(player) | {"daily-past": [yesterday], "store-item": ["fox"]}
    own, pages = client_of(player), {}

    def visit(name, url, visitor=player, **fields):
        for language in languages:
            asks = {"headers": {"Accept-Language": language}}
            # A new client each time, since a reset link logs its visitor out.
            client = client_of(visitor, **asks) if visitor else Client(**asks)
            # What a visit changes is undone, so that the next language finds the same page.
            with transaction.atomic(), writing_for(Reader(settings.LANGUAGE_CODE)):
                page = (client.post if fields else client.get)(url, fields or None, follow=True)
                transaction.set_rollback(language != languages[-1])
            if page.get("Content-Type", "").startswith("text/html") and "<html" in page.text:
                pages[language, name] = page.text

    for name, game in games.items():
        visit(f"table: {name}", game.get_absolute_url())
    compared = games["challenge"].attempt.deal.get_absolute_url()
    visit("challenge, compared", compared)
    visit("challenge, at the door", compared, None)
    visit("challenge, sent", challenge_by(player, to=others[1]).get_absolute_url())
    visit("challenge, to a profile", reverse("challenges", query={"to": others[0].name}))
    visit("profile, another's", others[0].get_absolute_url())
    visit("table: guided", start_guided_game(player).get_absolute_url())
    visit("table: lesson", answer_exercise(player, "shooting-the-moon", 2, "KH").get_absolute_url())
    visit("coach, refused", reverse("game-coach", args=[games["live"].code]), coach="on")
    over = games["live, over"].get_absolute_url()
    visit("review, not graded", f"{over}review/")
    with analysing_here(), stepped_away(player):
        own.post(f"{over}review/ask/")
        visit("analysis, a pass", f"{over}review/?analysis=on")
        visit("analysis, a card", f"{over}review/?analysis=on&at=12")
        for name, query in OWN_HANDS.items():
            visit(f"own hand, {name}", f"/analysis/{query}", None)
    own.post(f"{over}review/share/", {"share": "on"})
    visit("review, waiting", f"{over}review/")
    grade_all()
    visit("review, graded", f"{over}review/?hand=1&at=9")
    visit("review, closed", f"{games['playing'].get_absolute_url()}review/")
    visit("sponsor message", reverse("sponsor", args=[games["live, over"].code]), watch="on")
    visit("scores, live", f"{over}scores/")
    visit("import, read", "/import/", record=BEFORE_THE_QUEEN)
    visit("ratings", "/leaderboards/?board=rating&mode=live")
    visit("item for sale", reverse("store-item", args=["observatory"]))
    for name, url, visitor in club_visits(player, others):
        visit(f"club, {name}", url, visitor)
    room = live.room_of(others[1], others[2], name=ROOM)
    visit("room, from outside", room.get_absolute_url())
    visit("room, from inside", room.get_absolute_url(), others[1])
    table = live.open_table(others[1], public=False)
    live.play_on(table, lambda table: table.played > 20)
    visit("watching, a seat is open", table.invitation_url, None)
    take_open_seat(table, others[0], table.invitation)
    visit("watching, a seat is reserved", table.watching_url, others[0])
    live.end_hand(table)
    visit("table: just seated", table.get_absolute_url(), others[0])
    live.finish(table)
    visit("watching, the game is over", table.invitation_url, None)
    live.open_table(MemberFactory(name=NAMES[0][::-1]))
    for name in routes():
        url = reverse(name, args=arguments.get(name))
        visit(name, url)
        if name not in arguments and Client().get(url).status_code == 200:
            visit(f"{name}, logged out", url, None)
    for name, url, card in puzzle_visits(arguments["mistake"]):
        visit(name, url, card=card)
    moderating.sanction(client_of(moderating.ModeratorFactory()), player, "warning")
    visit("warned", "/")
    visit("sanctions, warned", reverse("sanctions"))
    for language, name in product(languages, ERRORS):
        with writing_for(Reader(language)):
            pages[language, name] = render_to_string(f"{name}.html")
    return pages


class Viewer:
    """Shows pages with their styles, but without their scripts, and so without the site."""

    url = "http://localhost"

    def __init__(self, new_page, **options):
        self.page = new_page(self, reduced_motion="reduce", **options)
        self.page.route("**/*", self._answer)
        self.page.goto("/")

    def show(self, html):
        """The styles are put inline, since fetching them would take most of the time."""
        html = re.sub(r"<(script|noscript)\b.*?</\1>", "", html, flags=re.S)
        html = re.sub(r'<link rel="stylesheet" href="(.*?)">', lambda link: _inline(link[1]), html)
        self.page.evaluate(_SHOW, html)

    def _answer(self, route):
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            route.fulfill(path=_find(path))
        else:
            route.fulfill(body="<!doctype html>", content_type="text/html")


_SHOW = """html => document.documentElement.replaceWith(
  new DOMParser().parseFromString(html, "text/html").documentElement)"""


def _find(url):
    return Path(finders.find(url.removeprefix("/static/")))


@cache
def _inline(url):
    css = _find(url).read_text()
    return (
        "<style>" + re.sub(r'(?<=url\(")\.[^"]*', lambda to: urljoin(url, to[0]), css) + "</style>"
    )
