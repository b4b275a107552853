"""What the sample members do: rated games, public rooms, the daily deal and some shopping."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from django.utils import timezone

from games import engine
from games.ai import Level
from games.models import Game
from games.rooms.opening import open_public_room
from games.rooms.seating import join
from games.table.starting import start_game
from leaderboards.daily.par import play_pars
from leaderboards.daily.playing import start_attempt
from profiles.models import Player
from profiles.rewards.store.buying import buy, equip, prices, times_bought
from profiles.rewards.store.catalogue import ITEMS
from profiles.rewards.wallet import Currency, NotEnoughError, balance

from .members import Sample
from .playing import play_out

SHORTEST_LIMIT = 50
OPPONENTS = (Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.EXPERT)
PRESETS = (engine.Preset.CLASSIC, engine.Preset.CLASSIC, engine.Preset.OMNIBUS)
COINS = ITEMS["blue-few"]

Step = Callable[[], None]


class Season:
    def __init__(self, members: Mapping[Player, Sample], chance: Random) -> None:
        self.members, self.chance = members, chance
        self.styles = {member.pk: sample.style for member, sample in members.items()}

    def steps(self, rounds: int) -> list[Step]:
        """In each round everyone plays a rated game against computers, and a live one."""
        steps: list[Step] = []
        for _ in range(rounds):
            steps += [partial(self._play_rated, member) for member in self.members]
            steps += [partial(self._play_live, four) for four in self._draw_tables()]
        steps += [partial(self._play_daily, member) for member in self.members]
        return [*steps, play_pars, self._dress_up]

    def _play_rated(self, member: Player) -> None:
        rules = engine.Rules(self.chance.choice(PRESETS), limit=SHORTEST_LIMIT)
        self._play(start_game(member, rules, self.chance.choice(OPPONENTS), rated=True))

    def _play_live(self, four: Sequence[Player]) -> None:
        for member in four:
            if not balance(member, Currency.BLUE):
                buy(member, COINS, prices()[COINS.slug], times_bought(member, COINS))
        game = open_public_room(four[0], self.chance.choice(PRESETS))
        for member in four[1:]:
            join(game, member)
        self._play(game)

    def _play_daily(self, member: Player) -> None:
        self._play(start_attempt(member, timezone.now()))

    def _play(self, game: Game) -> None:
        play_out(game, self.styles, self.chance)

    def _draw_tables(self) -> list[list[Player]]:
        order, size = self.chance.sample([*self.members], len(self.members)), len(engine.SEATS)
        return [order[first : first + size] for first in range(0, len(order), size)]

    def _dress_up(self) -> None:
        for member, sample in self.members.items():
            for slug in (sample.avatar, sample.deck):
                with suppress(NotEnoughError):
                    buy(member, ITEMS[slug], prices()[slug])
                    equip(member, ITEMS[slug])
