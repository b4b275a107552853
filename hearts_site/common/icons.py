"""`{% icon "home" %}`, in any template. The pictures are in `parts/icons.svg`."""

from functools import cache

from django import template
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)
