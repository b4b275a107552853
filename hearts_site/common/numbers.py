"""Numbers as the reader's language writes them. Never for attributes, which machines read."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.template import Library
from django.utils.formats import number_format
from django.utils.translation import get_language, pgettext, pgettext_lazy

PLACES = (
    # Translators: Each place is very short, to fit in a small badge.
    pgettext_lazy("a place", "1st"),
    pgettext_lazy("a place", "2nd"),
    pgettext_lazy("a place", "3rd"),
    pgettext_lazy("a place", "4th"),
)

register = Library()


def grouped(number: float, decimals: int = 0) -> str:
    """With its thousands marked, and a true minus sign: ``−1,500.5``."""
    return number_format(f"{number:z.{decimals}f}", force_grouping=True).replace("-", "−")


def shortest(number: float) -> str:
    """With no more decimals than it needs: ``50`` or ``−2.5``."""
    return number_format(f"{number:zg}").replace("-", "−")


@register.filter
def percentage(number: object) -> str:
    """Adds the sign to a number that is already rounded and written."""
    # Translators: put a no-break space before the sign if your language has one.
    return pgettext("percentage", "%(number)s%%") % {"number": number}


@register.filter
def percent_of(part: float, whole: float) -> str:
    return percentage(round(part / whole * 100) if whole else 0)


@register.filter
def figure(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


@register.filter
def nth(place: int) -> str:
    if place <= len(PLACES):
        return str(PLACES[place - 1])
    # Only English has a 21st. Django's French ordinals follow it, wrongly, and are HTML.
    if get_language() == "en-gb":
        return str(ordinal(place))
    return pgettext("a place after the fourth", "%(place)sth") % {"place": place}
