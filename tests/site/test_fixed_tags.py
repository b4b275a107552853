import pytest
from django.template import Context, Engine, Template, base

from hearts_site.common.languages import Reader, writing_for
from tests.support.languages import LANGUAGES

DJANGOS_OWN = Engine(builtins=["django.templatetags.i18n", "django.templatetags.static"])


@pytest.mark.parametrize(
    "source",
    [
        '{% translate "Hint" %}',
        "{% translate 'new' context 'a card' %}",
        "{% translate word %}",
        '{% translate "new" context word %}',
        '{% translate "new" context context %}',
        '{% translate "Hint"|add:word %}',
        '{% translate "Hint" as hint %}{{ hint }}{{ hint }}',
        "{% url 'home' %}",
        "{% url 'home' as home %}{{ home }}{{ home }}",
        "{% url 'report-player' number %}",
        "{% static 'coins/gold.svg' %}",
        "{% static word %}",
        "{% static context %}",
    ],
)
def test_each_drawing_is_what_djangos_own_tag_gives(source):
    ours, theirs = Template(source), DJANGOS_OWN.from_string(source)
    for language in LANGUAGES:
        for number, word in enumerate(["Undo", "a card"]):
            values = {"word": word, "context": word, "number": number}
            with writing_for(Reader(language)):
                assert ours.render(Context(values)) == theirs.render(Context(values))


def test_words_with_no_variable_are_looked_up_once_for_each_reader(monkeypatch):
    asked = []
    monkeypatch.setattr(base, "gettext_lazy", lambda words: asked.append(words) or words)
    template = Template('{% translate "Hint" %}')
    for language in LANGUAGES * 2:
        with writing_for(Reader(language)):
            template.render(Context())
    assert asked == ["Hint"] * len(LANGUAGES)
