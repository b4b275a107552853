"""The few things that people can say at a live table. There is no free text."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.models import Presence, Seat
from hearts_site.common.limits import Limit
from hearts_site.common.refusals import MalformedError, RefusalError, TooFastError

PHRASES = {
    "hello": "Hello!",
    "good-luck": "Good luck",
    "well-played": "Well played",
    "ouch": "Ouch!",
    "sorry": "Sorry",
    "thanks": "Thanks",
    "one-moment": "One moment",
    "good-game": "Good game",
}
SHOWN_FOR = timedelta(seconds=6)
SPEAKING = Limit("phrase", 3, timedelta(seconds=20))
MUTING = Limit("muting", 10, timedelta(minutes=1))
TALK = ("say", "mute", "unmute")


def talk(seat: Seat, fields: Mapping[str, Any]) -> None:
    """Say a phrase, or stop or start hearing the others'."""
    action, phrase = fields.get("do"), fields.get("phrase")
    own = Presence.objects.filter(seat=seat)
    if not seat.game.is_live:
        raise RefusalError("Computers do not chat")
    if action in ("mute", "unmute"):
        if not MUTING.allows(seat.pk):
            raise TooFastError("Wait a moment before changing that again")
        own.update(mutes_phrases=action == "mute")
    elif not isinstance(phrase, str) or phrase not in PHRASES:
        raise MalformedError("That is not one of the phrases")
    elif not SPEAKING.allows(seat.pk):
        raise TooFastError("Wait a moment before you say more")
    else:
        own.update(phrase=phrase, said_at=timezone.now())
