"""Two taps on a slow line, where the browser gives up on the first one's answer."""

import re
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.accounts import PASSWORD
from tests.support.browsers import PATIENCE_MS, PHONE

pytestmark = pytest.mark.browser

LATENCY = 0.4


@pytest.fixture
def slow_line(site):
    """A relay to the site. It delays each form's answer, and holds the first until a second tap."""
    line = SimpleNamespace(posts=0, first_post=Event(), second_post=Event())

    class Relay(BaseRequestHandler):
        is_held = False

        def handle(self):
            with socket.create_connection(("127.0.0.1", site.port)) as server:
                (answers := Thread(target=self.answer, args=[server], daemon=True)).start()
                with suppress(OSError):
                    while sent := self.request.recv(65536):
                        if sent.startswith(b"POST "):
                            line.posts += 1
                            self.is_held = line.posts == 1
                            (line.first_post if self.is_held else line.second_post).set()
                        server.sendall(sent)
                with suppress(OSError):
                    server.shutdown(socket.SHUT_RDWR)
                answers.join()

        def answer(self, server):
            with suppress(OSError):
                while received := server.recv(65536):
                    if self.is_held:
                        line.second_post.wait(PATIENCE_MS / 1000)
                    if received.startswith(b"HTTP/1.1 302"):
                        Event().wait(LATENCY)
                    self.request.sendall(received)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        Thread(target=relay.serve_forever, daemon=True).start()
        line.url = f"http://127.0.0.1:{relay.server_address[1]}"
        yield line
        relay.shutdown()


def tap_twice(page, line, form):
    line.posts = 0
    line.first_post.clear()
    line.second_post.clear()
    button = page.locator(f"#{form} button").first
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for arrived in (line.first_post, line.second_post):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert arrived.wait(PATIENCE_MS / 1000)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_newcomer_taps_play_now_and_sign_up_twice(site, slow_line, new_page, scripts):
    count_games = "from games.models import Game; print(Game.objects.count())"
    games_before, name = int(site.python(count_games)), f"Tapper {scripts}"
    page = new_page(slow_line, **PHONE, java_script_enabled=scripts)
    page.goto("/")
    tap_twice(page, slow_line, "new-game")
    expect(page).to_have_url(re.compile(r"/games/[^/]+/$"))
    table = page.url

    page.goto("/accounts/signup/")
    for field, value in {"username": name, "password1": PASSWORD, "password2": PASSWORD}.items():
        page.fill(f"#signup [name={field}]", value)
    tap_twice(page, slow_line, "signup")
    expect(page.get_by_role("status")).to_have_text(f"Welcome, {name}.")
    assert page.goto(table).status == 200
    assert int(site.python(count_games)) == games_before + 1
