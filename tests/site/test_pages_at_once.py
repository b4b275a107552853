import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from hearts_site import asgi
from hearts_site.common import queues
from hearts_site.common.queues import PAGES_AT_ONCE, SlowQueue
from hearts_site.common.refusals import UnavailableError

PATIENCE = 30


@pytest.fixture
def serve(monkeypatch):
    """Run a visit, with a stand-in for Django."""
    monkeypatch.setattr(queues, "_turns", asyncio.Semaphore(PAGES_AT_ONCE))

    def run(page, visit):
        monkeypatch.setattr(asgi, "pages", page)
        with ThreadPoolExecutor(1) as thread:  # Away from the tests' database connection.
            thread.submit(asyncio.run, asyncio.wait_for(visit(), PATIENCE)).result()

    return run


def ask(path, method="GET", receive=None):
    scope = {"type": "http", "path": path, "method": method}
    return asyncio.ensure_future(asgi.application(scope, receive, None))


def test_one_page_too_many_waits_its_turn_but_files_and_the_health_check_do_not(serve):
    started, may_finish = [], asyncio.Event()

    async def page(scope, receive, send):
        started.append(scope["path"])
        await may_finish.wait()

    async def burst():
        answered = asyncio.gather(*map(ask, ["/"] * 17 + ["/static/icon.svg", "/healthz"]))
        await asyncio.sleep(0)
        assert started == ["/"] * 16 + ["/static/icon.svg", "/healthz"]
        may_finish.set()
        await answered

    serve(page, burst)
    assert len(started) == 19


def test_pages_that_wait_for_slow_work_lend_their_turns_and_take_them_back(serve):
    queue, may_finish = SlowQueue("slow", threads=1, patience=PATIENCE), Event()

    async def page(scope, receive, send):
        if scope["path"] == "/slow/":
            assert await asyncio.to_thread(queue.run, may_finish.wait, PATIENCE)

    async def burst():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(20))
        slow = asyncio.gather(*(ask("/slow/") for _ in range(20)))
        await ask("/")
        assert not slow.done()
        may_finish.set()
        await slow
        for _ in range(PAGES_AT_ONCE):
            await queues._turns.acquire()
        assert queues._turns.locked()

    serve(page, burst)


@pytest.mark.parametrize(("places", "patience"), [(1, PATIENCE), (2, 0.5)])
def test_work_is_refused_by_a_queue_that_is_full_or_does_not_move(monkeypatch, places, patience):
    monkeypatch.setattr(queues, "MOST_IN_A_QUEUE", places)
    queue, done = SlowQueue("slow", threads=1, patience=patience), []
    started, may_finish = Event(), Event()
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(queue.run, lambda: started.set() or may_finish.wait(PATIENCE))
        assert started.wait(PATIENCE)
        with pytest.raises(UnavailableError, match="busy"):
            queue.run(done.append, "refused")
        may_finish.set()
        assert first.result()
    queue.run(done.append, "later")
    assert done == ["later"]


def test_a_form_is_carried_through_after_its_sender_has_gone(serve):
    messages, arrived, may_finish, finished = asyncio.Queue(), *(asyncio.Event() for _ in "123")

    async def page(scope, receive, send):
        await receive()
        leaving = asyncio.ensure_future(receive())
        arrived.set()
        await may_finish.wait()
        if leaving.cancel():
            finished.set()

    async def visit():
        messages.put_nowait({"type": "http.request"})
        messages.put_nowait({"type": "http.disconnect"})
        request = ask("/", "POST", messages.get)
        await arrived.wait()
        request.cancel()  # As daphne does, ten seconds later.
        may_finish.set()
        await finished.wait()

    serve(page, visit)
    assert messages.qsize() == 1
