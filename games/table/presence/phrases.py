"""The few things that people can say at a live table. There is no free text."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from games.models import Presence, Seat
from hearts_site.common.limits import Limit
from hearts_site.common.refusals import Code, MalformedError, RefusalError, TooFastError

PHRASES = {
    "hello": _("Hello!"),
    "good-luck": _("Good luck"),
    "well-played": _("Well played"),
    "ouch": _("Ouch!"),
    "sorry": _("Sorry"),
    "thanks": _("Thanks"),
    "one-moment": _("One moment"),
    "good-game": _("Good game"),
}
SHOWN_FOR = timedelta(seconds=6)
SPEAKING = Limit("phrase", 3, timedelta(seconds=20))
MUTING = Limit("muting", 10, timedelta(minutes=1))
TALK = ("say", "mute", "unmute")


class TalkRefusal(Code):
    NOT_LIVE = gettext_noop("Computers do not chat.")
    MUTING = gettext_noop("Wait a moment before changing that again.")
    UNKNOWN = gettext_noop("That is not one of the phrases.")
    SPEAKING = gettext_noop("Wait a moment before you say more.")


def talk(seat: Seat, fields: Mapping[str, Any]) -> None:
    """Say a phrase, or stop or start hearing the others'."""
    action, phrase = fields.get("do"), fields.get("phrase")
    own = Presence.objects.filter(seat=seat)
    if not seat.game.is_live:
        raise RefusalError(TalkRefusal.NOT_LIVE)
    if action in ("mute", "unmute"):
        if not MUTING.allows(seat.pk):
            raise TooFastError(TalkRefusal.MUTING)
        own.update(mutes_phrases=action == "mute")
    elif not isinstance(phrase, str) or phrase not in PHRASES:
        raise MalformedError(TalkRefusal.UNKNOWN)
    elif not SPEAKING.allows(seat.pk):
        raise TooFastError(TalkRefusal.SPEAKING)
    else:
        own.update(phrase=phrase, said_at=timezone.now())
