from concurrent.futures import ThreadPoolExecutor, wait

from hearts_site.common import right_of_way as traffic


def test_a_page_waits_until_the_last_action_is_over(monkeypatch):
    monkeypatch.setattr(traffic, "LONGEST_WAIT_SECONDS", None)
    with ThreadPoolExecutor(1) as pages:
        with traffic.right_of_way():
            with traffic.right_of_way():
                page = pages.submit(traffic.give_way)
            assert not wait([page], 0.05).done
        assert page.result() == ""


def test_it_does_not_wait_for_ever():
    with traffic.right_of_way():
        assert traffic.give_way() == ""
