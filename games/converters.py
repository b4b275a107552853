from django.urls.converters import StringConverter

from .models.game import CODE_PATTERN


class CodeConverter(StringConverter):
    """`<code:…>` in any app's URLs is a game's code."""

    regex = CODE_PATTERN.pattern
