from django import template
from django.utils import timezone

from games.access import Reader

from ..mistakes import due_among, mistakes_of

register = template.Library()


@register.simple_tag
def mistakes_to_replay(reader: Reader) -> int:
    """In the reader's game. Someone with a shared link has none."""
    mistakes = mistakes_of(reader.seat.player, reader.seat.game) if reader.is_seated else []
    return len(due_among(mistakes, timezone.now()))
