import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError

from games import engine
from games.ai import Computer, ComputerError, Level, load_computer
from games.ai.referee import apply_choice, ask


class Command(BaseCommand):
    help = "Check game records, and show each one's position and scoreboard."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="a record, or - for stdin")
        parser.add_argument("--json", action="store_true", help="one line of JSON a file")
        parser.add_argument("--advise", metavar="LEVEL", help="what that level would do next")
        parser.add_argument("--seed", type=int, default=0, help="for the adviser's randomness")

    def handle(self, *args: Any, files: list[str], advise: str | None, **options: Any) -> None:
        try:
            adviser = None if advise is None else load_computer(advise)
            explains = (advise or "").strip().lower() == Level.MASTER
            accepted = [
                self._show(
                    name, adviser, options["seed"], as_json=options["json"], explains=explains
                )
                for name in files
            ]
        except ComputerError as error:
            raise CommandError(error) from error
        if not all(accepted):
            sys.exit(1)

    def _show(
        self, name: str, adviser: Computer | None, seed: int, *, as_json: bool, explains: bool
    ) -> bool:
        try:
            record = engine.read_record(_contents(name))
        except engine.RecordError as error:
            if as_json:
                self.stdout.write(json.dumps({"error": str(error)}))
            else:
                self.stderr.write(f"{name}: {error}")
            return False
        facts = _facts(record.game) | {"warnings": record.warnings}
        if adviser:
            advice = _advice(adviser, record.game.hand, rng := Random(seed))
            facts["advice"] = _codes(advice)
            if explains:
                facts |= _explanation(record.game.hand, advice, rng)
        if not as_json:
            for warning in record.warnings:
                self.stderr.write(f"{name}: {warning}")
        self.stdout.write(json.dumps(facts) if as_json else "\n".join(_lines(name, record, facts)))
        return True


def _contents(name: str) -> bytes:
    # One byte past the limit is enough for the reader to refuse it.
    enough = engine.MAX_RECORD_BYTES + 1
    try:
        if name == "-":
            return sys.stdin.buffer.read(enough)
        with Path(name).open("rb") as file:
            return file.read(enough)
    except OSError as error:
        raise engine.RecordError(f"cannot read {name}: {error.strerror}") from error


def _codes(cards: engine.Cards) -> list[str]:
    return [card.code for card in sorted(cards)]


def _tricks(tricks: tuple[engine.Trick, ...]) -> list[str]:
    return [f"{trick.leader.letter}:{engine.codes(trick.cards)}" for trick in tricks]


def _by_letter(values: engine.BySeat[float]) -> dict[str, float]:
    return {seat.letter: values[seat] for seat in engine.SEATS}


def _facts(game: engine.Game) -> dict[str, Any]:
    hand = game.hand
    return {
        "phase": hand.phase.value,
        "to_play": None if hand.to_play is None else hand.to_play.letter,
        "legal": _codes(hand.legal_cards()),
        "hands": [_by_letter(each.scores) for each in game.finished_hands],
        "totals": _by_letter(game.totals),
        "places": game.places and _by_letter(game.places),
    }


def _advice(adviser: Computer, hand: engine.Hand, rng: Random) -> engine.Cards:
    if hand.to_play is None:
        return engine.NO_CARDS
    name = type(adviser).__name__
    action = ask(name, adviser, engine.seat_view(hand, hand.to_play), rng)
    apply_choice(name, hand, action, "this position")
    return engine.cards_of(action)


def _explanation(hand: engine.Hand, choice: engine.Cards, rng: Random) -> dict[str, Any]:
    from games.ai.reasons.advice import advise

    if hand.to_play is None:
        return {"reason": None, "cause": None, "candidates": [], "holders": {}}
    advice = advise(engine.seat_view(hand, hand.to_play), choice, rng)
    candidates = [
        {"cards": _codes(each.cards), **each.figures, "line": _tricks(each.typical_line)}
        for each in advice.candidates
    ]
    return {
        "reason": advice.reason.worded(),
        "cause": advice.reason.cause.value,
        "candidates": candidates,
        "holders": {card.code: _by_letter(chances) for card, chances in advice.holders.items()},
    }


def _lines(name: str, record: engine.Record, facts: dict[str, Any]) -> Iterator[str]:
    def row(label: str, values: Any) -> str:
        return f"{label:<8}" + "".join(f"{value:>7}" for value in values)

    game, hand = record.game, record.game.hand
    yield f"{name}: {game.rules}, to {game.rules.limit}"
    yield row("", (seat.label for seat in engine.SEATS))
    for number, finished in enumerate(game.finished_hands, 1):
        yield row(f"Hand {number}", finished.scores)
    yield row("Total", game.totals)
    if game.places:
        yield row("Place", game.places)
    if hand.to_play is None:
        return
    for seat in engine.SEATS:
        yield f"{seat.label:<8}{engine.codes(sorted(hand.held[seat]))}"
    if hand.trick and hand.trick.cards:
        yield f"Trick   {engine.codes(hand.trick.cards)}"
    yield f"{hand.to_play.label} to {hand.phase}: {' '.join(facts['legal'])}"
    if "advice" in facts:
        yield f"Advice  {' '.join(facts['advice'])}"
    if "reason" in facts:
        yield f"Reason  {facts['reason']}"
