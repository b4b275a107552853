"""What only a real `hearts serve` can show."""

import asyncio
import re
import sqlite3
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.request import Request

import pytest
from django.conf import settings
from websockets.exceptions import ConnectionClosed

from benchmarks.site_process import MANAGE, SiteProcess
from benchmarks.visitor import Visitor
from games.reports.filing import BY_ADDRESS
from tests.support.sockets import PATIENCE


def answer(site, method, path, body=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, response.read()


def counts_by_forwarded_address(site):
    """Send one report more than an address may, each from a new guest at a new address."""
    for number in range(BY_ADDRESS.most + 1):
        visitor = Visitor(site.url)
        visitor.opener.addheaders = [("X-Forwarded-For", f"192.0.2.{number}")]
        try:
            visitor.post("/report/", message=f"Problem {number}")
        except HTTPError as refusal:
            refusal.close()
            status = refusal.code
            break
    else:
        return True
    assert (number, status) == (BY_ADDRESS.most, 429)
    return False


async def send_too_much(visitor):
    async with visitor.socket(visitor.post("/games/new/")) as socket:
        await socket.recv()
        await socket.send(" " * 4097)
        await socket.recv()


async def stop_in_mid_game(site):
    visitor = Visitor(site.url)
    async with visitor.socket(visitor.post("/games/new/")) as socket:
        await socket.recv()
        await asyncio.to_thread(site.stop)


def stylesheet_headers(site):
    visitor = Visitor(site.url)
    path = re.search(r"/static/css/base\.[0-9a-f]{12}\.css", visitor.get("/"))[0]
    with visitor.opener.open(Request(site.url + path, headers={"Accept-Encoding": "gzip"})) as file:
        return file.headers


def test_a_real_server_keeps_its_limits_and_trusts_a_proxy_only_when_told(tmp_path):
    most = settings.MOST_BODY_BYTES
    with SiteProcess(tmp_path) as site:
        assert answer(site, "POST", "/games/new/", Content_Length=most + 1)[0] == 413
        assert answer(site, "POST", "/games/new/", iter([b"x" * most, b"x"]))[0] == 413
        assert answer(site, "POST", "/games/new/", iter([b"x" * most]))[0] == 403
        assert b'href="/rooms/"' in answer(site, "GET", "/rules/", Daphne_Root_Path="/else")[1]
        with pytest.raises(ConnectionClosed):
            asyncio.run(send_too_much(Visitor(site.url)))
        assert not counts_by_forwarded_address(site)
        command = [*MANAGE, "serve", "--port=0"]
        second = subprocess.run(command, env=site.environment, capture_output=True, text=True)
    assert second.returncode == 1
    assert "Several need REDIS_URL" in second.stderr
    assert "Traceback" not in second.stderr

    with SiteProcess(tmp_path, HEARTS_PROXY="true", HEARTS_HOSTS="127.0.0.1") as site:
        assert counts_by_forwarded_address(site)
        headers = stylesheet_headers(site)
        assert headers["Content-Encoding"] == "gzip"
        assert "immutable" in headers["Cache-Control"]
        asyncio.run(stop_in_mid_game(site))
    assert site.process.returncode == 0
    assert "Traceback" not in site.log


def test_a_server_stops_although_a_form_is_still_being_answered(tmp_path):
    with SiteProcess(tmp_path) as site:
        token = next(each.value for each in Visitor(site.url).jar if each.name == "csrftoken")
        headers = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
        with (
            closing(sqlite3.connect(tmp_path / "hearts.sqlite3")) as other,
            closing(HTTPConnection("127.0.0.1", site.port)) as form,
        ):
            other.execute("BEGIN IMMEDIATE")
            form.request("POST", "/games/new/", headers=headers)
            assert answer(site, "GET", "/rules/")[0] == 200
            site.process.terminate()
            with pytest.raises(ConnectionError):
                form.getresponse()
        try:
            site.process.communicate(timeout=PATIENCE)
        finally:
            site.kill()
    assert site.process.returncode == 0
