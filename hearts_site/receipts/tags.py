"""Django's `{% csrf_token %}`, with the field that asks for a receipt. So every form has it."""

from django.template import Context, Library
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

ONCE = "once"

register = Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: Context) -> str:
    # A form that is drawn for a socket has no token until the page's script adds one.
    token = CsrfTokenNode().render(context) if context.get("csrf_token") else ""
    return format_html('{}<input type="hidden" name="{}" value="1">', token, ONCE)
