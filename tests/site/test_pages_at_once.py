import asyncio

from asgiref.sync import async_to_sync

from hearts_site import asgi


def test_one_page_too_many_waits_its_turn(monkeypatch):
    started, may_finish = [], asyncio.Event()

    async def page(scope, receive, send):
        started.append(scope)
        await may_finish.wait()

    async def burst():
        requests = [asgi.application({"type": "http"}, None, None) for _ in range(17)]
        answered = asyncio.gather(*requests)
        await asyncio.sleep(0)
        assert len(started) == 16
        may_finish.set()
        await answered

    monkeypatch.setattr(asgi, "pages", page)
    monkeypatch.setattr(asgi, "_turns", asyncio.Semaphore(asgi.PAGES_AT_ONCE))
    async_to_sync(burst)()
    assert len(started) == 17
