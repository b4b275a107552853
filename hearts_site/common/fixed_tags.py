"""Django's `translate`, `url` and `static`, worked out once where they are given no variable.

A whole table has forty of them.
"""

import re

from django.template import Context, Library, Node, defaulttags
from django.template.base import Parser, Token
from django.templatetags import i18n, static

from .languages import cache_by_reader
from .right_of_way import give_way

QUOTED = r"""(?:"[^"]*"|'[^']*')"""
NO_VARIABLE = re.compile(rf"\w+ {QUOTED}(?: context {QUOTED})?")

register = Library()


class Fixed(Node):
    def __init__(self, node: Node) -> None:
        def text(escapes: bool) -> str:
            return node.render(Context(autoescape=escapes))

        self.text = cache_by_reader(text)

    def render(self, context: Context) -> str:
        give_way()  # Every page is full of these tags, so none goes far without stopping.
        return self.text(context.autoescape)


def _replace(name: str, library: Library) -> None:
    @register.tag(name)
    def compile_tag(parser: Parser, token: Token) -> Node:
        node: Node = library.tags[name](parser, token)
        return Fixed(node) if NO_VARIABLE.fullmatch(token.contents) else node


_replace("translate", i18n.register)
_replace("url", defaulttags.register)
_replace("static", static.register)
