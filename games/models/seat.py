from functools import cache

from django.db import models
from django.templatetags.static import static
from django.utils.translation import gettext, gettext_noop

from games import engine
from games.kinds import Leaving, kinds_with
from profiles.models import Player
from profiles.models.player import DEFAULT_AVATAR
from profiles.summary import is_enough

from .game import CODE_LENGTH, Game, new_code

COMPUTER_NAMES = ("Trey", "Deuce", "Knave", "Pip")
DELETED_NAME = gettext_noop("Deleted player")
GUEST_AVATARS = ("guests/north", "guests/east", DEFAULT_AVATAR, "guests/west")
"""By seat, so that people who have chosen no avatar can be told apart."""


@cache
def avatar_url(position: int, avatar: str, is_computer: bool) -> str:
    if is_computer:
        return static(f"computers/{COMPUTER_NAMES[position].lower()}.svg")
    if not avatar or avatar == DEFAULT_AVATAR:
        avatar = GUEST_AVATARS[position]
    return static(f"avatars/{avatar}.svg")


class SeatQuerySet(models.QuerySet["Seat"]):
    def in_play(self, player: Player | None) -> "SeatQuerySet":
        """A player's seats in unfinished games, the newest first."""
        if player is None:
            return self.none()
        seats = self.filter(player=player, place=None, game__status=Game.Status.PLAYING)
        return seats.exclude(game__kind__in=kinds_with("is_scripted")).order_by("-pk")


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField(choices=[(s.value, s.label) for s in engine.SEATS])
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="seats", db_index=False
    )
    """None for a computer, and for a player who has deleted their data."""
    is_computer = models.BooleanField(default=False)
    """No person has had it."""
    latecomer = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
    )
    """Who takes it over from the computer when this hand ends. Until then they only watch."""
    first_hand = models.PositiveSmallIntegerField(default=1)
    """The number of its player's first hand. A computer played those before it."""
    merged = models.BooleanField(default=False)
    """A guest's seat that logging in brought to an account. It counts on no leaderboard."""
    paid_entry = models.BooleanField(default=False)
    """Whether its player or latecomer paid a blue coin for it, and has not had it back."""

    total = models.SmallIntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    left = models.BooleanField(default=False)
    """Resigned, or left a live table, even if they came back."""
    left_because = models.CharField(max_length=10, choices=Leaving, blank=True)
    walked_out_at = models.DateTimeField(null=True, blank=True)
    """When they first walked out on other people."""
    is_away = models.BooleanField(default=False)
    """A computer plays the seat until its player reclaims it."""
    ready_after = models.PositiveSmallIntegerField(default=0)
    """The number of the last hand whose result the player has dismissed."""
    hint = models.JSONField(null=True, blank=True, editable=False)
    """The last hint given: its turn, its cards and its reason."""

    objects = SeatQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "position"], name="one_seat_a_position"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
            models.UniqueConstraint(
                fields=["latecomer", "game"],
                name="one_seat_a_latecomer",
                condition=models.Q(latecomer__isnull=False),
            ),
        ]
        indexes = [
            models.Index(fields=["player"], name="seat_in_play", condition=models.Q(place=None)),
            models.Index(fields=["player", "id"], name="seat_history"),
        ]

    def __str__(self) -> str:
        return f"{self.compass.label}: {self.name}"

    @property
    def compass(self) -> engine.Seat:
        return engine.SEATS[self.position]

    @property
    def joined_late(self) -> bool:
        return self.first_hand > 1

    @property
    def came_too_late(self) -> bool:
        """For the finished game to count."""
        missed = self.first_hand - 1
        return self.joined_late and not is_enough(self.game.hands.count() - missed, missed)

    @property
    def began_as_computer(self) -> bool:
        return self.is_computer or self.joined_late

    @property
    def spoiled_the_game(self) -> bool:
        """Leaving costs everyone the rewards, unless it only gives a computer its seat back."""
        return self.left and not self.joined_late

    @property
    def name(self) -> str:
        if self.is_computer:
            return COMPUTER_NAMES[self.position]
        return self.player.name if self.player else gettext(DELETED_NAME)

    @property
    def avatar_url(self) -> str:
        avatar = self.player.avatar if self.player else ""
        return avatar_url(self.position, avatar, self.is_computer)


class Share(models.Model):
    """While it exists, anyone whose link carries its key may replay the game from this seat."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="share")
    key = models.CharField(max_length=CODE_LENGTH, default=new_code, editable=False)

    def __str__(self) -> str:
        return str(self.seat)
