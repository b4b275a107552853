"""The share of visitors who play with another person, without open seats and with them.

python -m benchmarks.open_seats

Visitors arrive at random (Poisson). Each presses Quick play, takes what it offers, and stays for
one game to 50. A room's host waits a fixed time, then adds computers. `arrivals` has the pace of
play.
"""

from .scratch_site import scratch_site

VISITORS = 200
VISITORS_WITHOUT = 1000
"""Their games need not be played, and a small share needs a larger sample."""
PATIENCES = (15, 30, 60)


def main() -> None:
    with scratch_site():
        from .arrivals import share_who_meet

        for patience in PATIENCES:
            closed = share_who_meet(VISITORS_WITHOUT, patience, open_seats=False)
            opened = share_who_meet(VISITORS, patience, open_seats=True)
            times = f", {opened / closed:.1f} times" if closed else ""
            print(
                f"waiting {patience} s: {closed:.0%} without, {opened:.0%} with{times}", flush=True
            )


if __name__ == "__main__":
    main()
