"""Every marked message is translated in every language, in a form that can be filled in."""

import ast
import re
from gettext import GNUTranslations
from io import StringIO

import pytest
from babel.messages import Catalog
from django.core.management import CommandError, call_command
from django.utils import translation

from hearts_site.common.languages import Reader, writing_for
from hearts_site.languages import catalogues
from hearts_site.languages.checking import faults_in
from hearts_site.languages.compiling import compile_edited
from tests.support.languages import TRANSLATED, marked_messages

POINTS = ("One point", "%(count)d points")


def catalogue_of(messages, **options):
    catalogue = Catalog("de")
    for english, translated in messages.items():
        catalogue.add(english, translated, **options)
    return catalogue


def faults(english, translated, **options):
    found = faults_in(catalogue_of({english: translated}, **options), catalogue_of({english: ""}))
    return [fault.partition(":")[0] for fault in found]


@pytest.mark.parametrize("locale", catalogues.locales())
def test_the_catalogue_is_whole(locale):
    found = list(faults_in(catalogues.read(locale), marked_messages()))
    assert not found, "\n".join(["docs/languages.md says how to mend these:", *found])


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("Pass", "", "untranslated"),
        (POINTS, ("", ""), "untranslated"),
        (POINTS, ("Ein Punkt", ""), "plural forms differ"),
        (POINTS, ("Ein Punkt", "Punkte"), "placeholders differ"),
        ("%(name)s left", "%(Name)s ging", "placeholders differ"),
        ("%(name)s left", "%(name)d ging", "placeholders differ"),
        ("%(name)s left", "Jemand ging", "placeholders differ"),
        ("Someone left", "%(name)s ging", "placeholders differ"),
        ("Until {until}", "Bis {bis}", "placeholders differ"),
        ("%(number)s%%", "%(number)s %", "placeholders differ"),
        ("%d of %d", "%d", "placeholders differ"),
        ("<bdi>You</bdi> left", "Du gingst", "HTML tags differ"),
        ("Play the Q♠", "Spiel die D♠", "cards differ"),
    ],
)
def test_each_fault_is_found(english, translated, fault):
    assert faults(english, translated) == [fault]


def test_a_fuzzy_translation_is_a_fault():
    assert faults("Pass", "Schieben", flags=["fuzzy"]) == ["fuzzy"]


def test_a_missing_message_and_an_unused_one_are_faults():
    found = faults_in(catalogue_of({"Old": "Alt"}), catalogue_of({"New": ""}))
    assert list(found) == ["not in the catalogue: 'New'", "no longer used: 'Old'"]


@pytest.mark.parametrize(
    ("english", "translated"),
    [
        ("%(name)s played %(card)s", "%(card)s von %(name)s"),
        (POINTS, ("Ein Punkt", "%(count)d Punkte")),
        (POINTS, ("%(count)d Punkt", "%(count)d Punkte")),
    ],
)
def test_a_translation_may_reorder_its_values_and_count_its_singular(english, translated):
    assert faults(english, translated) == []


def test_the_command_adds_a_message_and_fails_until_it_is_translated(
    settings, tmp_path, monkeypatch
):
    settings.LOCALE_PATHS = [tmp_path]
    monkeypatch.setattr(catalogues, "marked_messages", lambda: catalogue_of({"Pass": ""}))
    call_command("catalogues", "update", "de", stdout=(out := StringIO()))
    with pytest.raises(CommandError, match="faults found: 1"):
        call_command("catalogues", "check", "de", stdout=out)
    assert "de: untranslated: 'Pass'" in out.getvalue()

    path = catalogues.path_of("de")
    text = path.read_text(encoding="utf-8").replace('"Pass"\nmsgstr ""', '"Pass"\nmsgstr "Gib"')
    path.write_text(text, encoding="utf-8")
    call_command("catalogues", "check", "de", stdout=out)
    compile_edited(tmp_path)
    with path.with_suffix(".mo").open("rb") as compiled:
        assert GNUTranslations(compiled).gettext("Pass") == "Gib"


def texts_served_for(message):
    context = f"{message.context}\x04" if message.context else ""
    if not message.pluralizable:
        return {translation.gettext(context + message.id)}
    forms = [context + form for form in message.id]
    return {translation.ngettext(*forms, count) for count in (0, 1, 2, 1_000_000)}


@pytest.mark.parametrize("language", TRANSLATED)
def test_django_serves_every_message_and_each_can_be_filled_in(language):
    with writing_for(Reader(language)):
        for message in filter(
            lambda each: each.id, catalogues.read(translation.to_locale(language))
        ):
            texts = texts_served_for(message)
            assert texts == set(message.string if message.pluralizable else [message.string])
            english = message.id[-1] if message.pluralizable else message.id
            named = dict.fromkeys(re.findall(r"%\((\w+)\)", english), 7)
            values = named or (7,) * len(re.findall(r"%[sd]", english.replace("%%", "")))
            braced = dict.fromkeys(re.findall(r"\{(\w+)\}", english), 7)
            for text in texts:
                filled = text % values if values else text
                filled = filled.format(**braced) if braced else filled
                assert not re.search(r"%\(|\{\w+\}", filled), filled


@pytest.mark.parametrize(
    ("language", "nought_is_plural"), [("de", True), ("es", True), ("fr", False)]
)
def test_each_language_has_its_own_plural_rule(language, nought_is_plural):
    with writing_for(Reader(language)):
        none, one, two = (translation.ngettext("%d point", "%d points", n) for n in range(3))
    assert one != two
    assert none == (two if nought_is_plural else one)


def calls_made_on_import(node):
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        yield node
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from calls_made_on_import(child)


def translated_on_import(code):
    tree = ast.parse(code)
    eager = {
        name.asname or name.name
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module == "django.utils.translation"
        for name in node.names
        if name.name.endswith("gettext")
    }
    return [call.lineno for call in calls_made_on_import(tree) if call.func.id in eager]


def test_nothing_is_translated_once_for_everyone_as_its_module_loads():
    example = "from django.utils.translation import gettext as _\nclass Form:\n    label = _('A')"
    assert translated_on_import(example) == [3]
    paths = (
        path for each in catalogues.PACKAGES for path in (catalogues.ROOT / each).rglob("*.py")
    )
    sources = {path: path.read_text(encoding="utf-8") for path in paths}
    marking = (path for path, code in sources.items() if "gettext" in code)
    assert [path for path in marking if translated_on_import(sources[path])] == []
