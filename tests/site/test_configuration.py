import os
import subprocess
from runpy import run_path

import pytest
from django.core.checks import run_checks
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from benchmarks.site_process import MANAGE
from hearts_site.checks import check_address
from hearts_site.settings import environment, security
from hearts_site.settings.environment import flag, whole_number

PRODUCTION = {"HEARTS_HOSTS": "hearts.example.org", "HEARTS_PROXY": "true", "HEARTS_HTTPS": "true"}
PUBLIC = {"ALLOWED_HOSTS": ["hearts.example.org"]}
EVERYWHERE = "0.0.0.0"
BADLY_WRITTEN = "cannot be read. In its password, write / as %2F, ? as %3F and # as %23"


def check(**variables):
    variables = {**os.environ, "DJANGO_SETTINGS_MODULE": "hearts_site.settings", **variables}
    command = [*MANAGE, "check", "--deploy", "--fail-level=WARNING"]
    return subprocess.run(command, env=variables, capture_output=True, text=True)


def test_the_documented_production_set_up_passes_the_deployment_checks():
    assert "no issues (2 silenced)" in check(**PRODUCTION).stdout


@pytest.mark.parametrize(
    ("variable", "value", "fault"),
    [
        ("DATABASE_URL", "mysql://db", "must start with postgres://"),
        ("DATABASE_URL", "postgres://me:pass/word@host/db", BADLY_WRITTEN),
        ("DATABASE_URL", "postgres://me:1234/word@host/db", BADLY_WRITTEN),
        ("DATABASE_URL", "postgres://me:pass/wo?rd@host/db", BADLY_WRITTEN),
        ("REDIS_URL", "redis://:pass/word@host", BADLY_WRITTEN),
        ("REDIS_URL", "redis://:pass#word@host", "must be like redis://host:6379/0"),
        ("HEARTS_HTTPS", "ture", 'must be true or false, not "ture"'),
    ],
)
def test_a_variable_that_cannot_be_read_is_named_without_a_traceback(variable, value, fault):
    assert check(**{variable: value}).stderr == f"hearts: {variable} {fault}\n"


@pytest.mark.parametrize(
    ("changed", "number"),
    [
        ({"ALLOWED_HOSTS": ["https://hearts.example.org"]}, 1),
        ({"ALLOWED_HOSTS": ["hearts.example.org:443"]}, 1),
        ({"TRUST_PROXY": False}, 2),
        ({"ALLOWED_HOSTS": ["*"]}, 3),
        ({"ALLOWED_HOSTS": security.LOCAL_HOSTS, "HTTPS": False}, 3),
        ({"DEBUG": True}, 4),
        ({"DEBUG": True, "HTTPS": False}, 4),
        ({"SECRET_KEY": "short"}, 5),
        ({"MAX_SOCKETS": 0}, 6),
        ({"EMAIL_BACKEND": "django.core.mail.backends.smtp.EmailBackend"}, 7),
    ],
)
def test_a_bad_configuration_is_caught(settings, changed, number):
    sound = {"ALLOWED_HOSTS": [".example.org"], "TRUST_PROXY": True, "HTTPS": True}
    for name, value in (sound | changed).items():
        setattr(settings, name, value)
    assert [each.id for each in run_checks()] == [f"hearts.E{number:03}"]


@pytest.mark.parametrize(
    ("host", "changed", "found"),
    [
        ("127.0.0.1", {"DEBUG": True}, []),
        (EVERYWHERE, {}, []),
        (EVERYWHERE, PUBLIC, []),
        ("::1", {**PUBLIC, "TRUST_PROXY": True}, []),
        (EVERYWHERE, {"DEBUG": True}, ["hearts.E004"]),
        (EVERYWHERE, {**PUBLIC, "TRUST_PROXY": True}, ["hearts.W001"]),
        ("localhost", PUBLIC, ["hearts.W002"]),
    ],
)
def test_the_address_to_listen_on_is_checked_too(settings, host, changed, found):
    for name, value in {"ALLOWED_HOSTS": settings.LOCAL_HOSTS, **changed}.items():
        setattr(settings, name, value)
    assert [each.id for each in check_address(host)] == found


def test_debug_pages_are_never_served_to_other_machines(settings, monkeypatch):
    monkeypatch.delattr("hearts_site.management.commands.serve.Command._serve")
    settings.DEBUG = True
    with pytest.raises(CommandError, match="HEARTS_DEBUG shows secrets"):
        call_command("serve", host=EVERYWHERE)


@pytest.mark.parametrize(
    ("word", "meaning"), [("True", True), (" 1", True), ("no", False), ("", False)]
)
def test_a_flag_has_several_spellings(monkeypatch, word, meaning):
    monkeypatch.setenv("HEARTS_HTTPS", word)
    assert flag("HEARTS_HTTPS") is meaning


@pytest.mark.parametrize("text", ["abc", "-1", "1.5", "²", "1" * 10])
def test_a_number_is_only_digits(monkeypatch, text):
    monkeypatch.setenv("HEARTS_MAX_SOCKETS", text)
    with pytest.raises(ImproperlyConfigured, match="HEARTS_MAX_SOCKETS must be a number"):
        whole_number("HEARTS_MAX_SOCKETS", 1)


def security_settings():
    return run_path(security.__file__, run_name=security.__name__ + "_again")


def test_a_secret_key_may_start_with_a_dollar(monkeypatch, tmp_path):
    monkeypatch.setattr(environment, "DATA_DIR", tmp_path)
    monkeypatch.setenv("HEARTS_SECRET_KEY", key := "$" + "k" * 49)
    found = security_settings()
    assert (found["SECRET_KEY"], found["SECRET_KEY_FALLBACKS"]) == (key, [])


def test_sessions_outlive_the_time_when_such_a_key_was_ignored(monkeypatch, tmp_path):
    monkeypatch.setattr(environment, "DATA_DIR", tmp_path)
    generated = security_settings()["SECRET_KEY"]
    monkeypatch.setenv("HEARTS_SECRET_KEY", "$" + "k" * 49)
    assert security_settings()["SECRET_KEY_FALLBACKS"] == [generated]
    monkeypatch.setenv("HEARTS_SECRET_KEY", "k" * 50)
    assert security_settings()["SECRET_KEY_FALLBACKS"] == []


def test_a_variable_may_still_name_another(monkeypatch):
    monkeypatch.setenv("HEARTS_SECRET_KEY", "$SHARED_KEY")
    monkeypatch.setenv("SHARED_KEY", key := "k" * 50)
    found = security_settings()
    assert (found["SECRET_KEY"], found["SECRET_KEY_FALLBACKS"]) == (key, [])


@pytest.mark.parametrize(
    ("text", "hosts"),
    [(" ", ["localhost", "127.0.0.1", "[::1]"]), ("a.org, b.org,", ["a.org", "b.org"])],
)
def test_blank_hosts_are_left_out(monkeypatch, text, hosts):
    monkeypatch.setenv("HEARTS_HOSTS", text)
    assert security_settings()["ALLOWED_HOSTS"] == hosts


@pytest.mark.django_db
def test_only_the_health_check_answers_at_the_address_of_one_process(client, settings):
    settings.ALLOWED_HOSTS, settings.SECURE_SSL_REDIRECT = ["hearts.example.org"], True
    own = {"host": "127.0.0.1:8001"}
    assert client.get("/healthz", headers=own).text == "ok\n"
    assert client.get("/rules/", headers=own, secure=True).status_code == 400


@pytest.mark.django_db
def test_the_health_check_names_what_is_down(client, settings, tmp_path):
    assert client.get("/healthz").text == "ok\n"
    settings.REDIS_URL = f"unix://{tmp_path}/no-redis"
    response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, "channel layer down\n")
