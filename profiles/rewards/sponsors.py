"""Watching a sponsor message for extra gold, timed by the server."""

import secrets
from datetime import datetime, timedelta
from math import ceil

from django.db import transaction
from django.utils.translation import gettext_noop

from hearts_site.common.refusals import Code, StaleError

from .models import Earning, SponsorMessage
from .wallet import Currency, Reason, lock, post

TIPS = {
    "Keep your low spades": "Spades below the queen are your shield. Pass them away, and one or"
    " two spade leads can force out your ace, your king or the queen herself.",
    "Empty a suit": "Pass your last clubs or diamonds. When that suit is led you can throw"
    " whatever you like, the queen included.",
    "The first trick is free": "Under the usual rules no points fall on the first trick, so it is"
    " the safest moment to be rid of your highest club.",
    "Smoke out the queen": "With no ace, king or queen of spades, lead spades again and again."
    " Whoever holds her will run out of low ones.",
    "Four points beat twenty-six": "When one player has taken every point so far, hold on to a"
    " high heart. Taking one trick of hearts costs far less than their moon.",
    "Duck high": "When you can play under the winning card, use the highest card that still"
    " loses. Save your twos and threes for the end of the hand.",
    "Aim at the leader": "Only the lowest total wins. Before you drop the queen, check that it"
    " will not end the game with somebody else in front.",
}


class SponsorRefusal(Code):
    TOO_EARLY = gettext_noop("Not yet: the message is still running.")


def message_of(earning: Earning) -> SponsorMessage:
    if earning.sponsor_message:
        return earning.sponsor_message
    title, text = list(TIPS.items())[earning.pk % len(TIPS)]
    return SponsorMessage(title=title, text=text)


def start_watching(earning: Earning, now: datetime) -> None:
    """Choose a message and start its clock, unless one is running already."""
    active = list(SponsorMessage.objects.filter(is_active=True))
    earning.sponsor_message = secrets.choice(active) if active else None
    Earning.objects.filter(pk=earning.pk, sponsor_ends_at=None).update(
        sponsor_message=earning.sponsor_message,
        sponsor_ends_at=now + timedelta(seconds=message_of(earning).seconds),
    )
    earning.refresh_from_db()


def seconds_left(earning: Earning, now: datetime) -> int:
    if earning.sponsor_ends_at is None:
        return message_of(earning).seconds
    return max(0, ceil((earning.sponsor_ends_at - now).total_seconds()))


@transaction.atomic
def collect(earning: Earning, now: datetime) -> None:
    if earning.sponsor_ends_at is None or now < earning.sponsor_ends_at:
        raise StaleError(SponsorRefusal.TOO_EARLY)
    lock(earning.player)
    if Earning.objects.filter(pk=earning.pk, sponsor_paid=False).update(sponsor_paid=True):
        key = f"sponsor:{earning.game_code}"
        post(earning.player, Currency.GOLD, earning.sponsor_gold, reason=Reason.SPONSOR, key=key)
