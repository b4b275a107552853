"""What each game counted for, the boards as they are read, and the daily deal."""

from datetime import date

from django.db import models
from django.db.models import OuterRef, Subquery
from django.urls import reverse

from games.models import Game
from games.models.game import new_secret
from profiles.models import Player

PROVISIONAL_UNDER = 10
LISTED_FROM = 20

KEY_LENGTH = 48


class Mode(models.TextChoices):
    COMPUTERS = "computers", "Against computers"
    LIVE = "live", "Live"


class Entry(models.Model):
    """A game that has been counted. Ratings follow the order of these rows."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="board_entry")
    members = models.JSONField()
    """The id of the member in each seat as the game ended, or null for anyone else.

    Guests sign up and members delete their data, so the seats alone cannot tell this later.
    """
    level_rating = models.PositiveSmallIntegerField()
    """Its computers' rating on the day, since a later release may rate their level otherwise."""

    def __str__(self) -> str:
        return f"Entry {self.pk}"


class Result(models.Model):
    """What a game adds to one player's rank points, wins and moons."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    day = models.DateField()
    mode = models.CharField(max_length=10, choices=Mode)
    preset = models.CharField(max_length=10)
    points = models.PositiveSmallIntegerField()
    wins = models.PositiveSmallIntegerField()
    moons = models.PositiveSmallIntegerField()
    opponents = models.CharField(max_length=64, blank=True, db_column="company")
    """Whom it was played with, as `farming` reads it."""
    counts = models.BooleanField()
    """False if it was past the day's limit on games that could have been arranged."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "player"], name="one_result_each")]
        indexes = [models.Index(fields=["player", "day"], name="results_of_a_day")]

    def __str__(self) -> str:
        return f"{self.points} rank points on {self.day}"


class RatingChange(models.Model):
    """A rating before and after a game. A player's latest on a ladder is their rating."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="changes", db_index=False)
    position = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+", db_index=False)
    """None once they have deleted their data: the others' ratings still rest on this row."""
    ladder = models.CharField(max_length=10, choices=Mode)
    at = models.DateTimeField()
    games = models.PositiveIntegerField()
    """The player's rated games on this ladder, this one included."""
    mu_before = models.FloatField()
    sigma_before = models.FloatField()
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entry", "position"], name="one_change_a_seat"),
            models.UniqueConstraint(fields=["player", "ladder", "games"], name="one_nth_game"),
        ]

    def __str__(self) -> str:
        return f"{self.rating} ({self.difference:+})"

    @property
    def rating(self) -> int:
        return round(self.mu)

    @property
    def difference(self) -> int:
        return self.rating - round(self.mu_before)

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_UNDER

    @property
    def games_until_listed(self) -> int:
        return max(0, LISTED_FROM - self.games)


class Standing(models.Model):
    """One player's score on one board."""

    board = models.CharField(max_length=KEY_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    score = models.IntegerField()
    listed = models.BooleanField()
    expires_at = models.DateTimeField(null=True, blank=True)
    """The end of its week or month, or of a rating's time on the board without a game."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "board"], name="one_standing_each")
        ]
        indexes = [
            models.Index(
                fields=["board", "-score", "player"],
                name="standings_in_order",
                condition=models.Q(listed=True),
            ),
            models.Index(
                fields=["expires_at"],
                name="standing_expiry",
                condition=models.Q(expires_at__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.score} on {self.board}"


class ScoreCount(models.Model):
    """How many listed players have a score. A rank is a sum of these, not a count of players."""

    board = models.CharField(max_length=KEY_LENGTH)
    score = models.IntegerField()
    players = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "score"], name="one_count_a_score")]

    def __str__(self) -> str:
        return f"{self.players} with {self.score} on {self.board}"


class DailyDeal(models.Model):
    """Its keys are drawn when it is first played, so nothing known earlier predicts its cards."""

    day = models.DateField(unique=True)
    deal_key = models.CharField(max_length=64, default=new_secret, editable=False)
    computers_key = models.CharField(max_length=64, default=new_secret, editable=False)
    has_par = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.day.isoformat()

    def get_absolute_url(self) -> str:
        return reverse("daily-past", args=[self.day])


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def revise(self, **changes: object) -> None:
        """An update that the deal's field will notice. Callers hold `boards_locked`."""
        newest = Attempt.objects.filter(deal=OuterRef("deal")).order_by("-revision")
        self.update(revision=Subquery(newest.values("revision")[:1]) + 1, **changes)


class Attempt(models.Model):
    """A try at a deal. A ranked one outlives its player and game, so that no other score moves."""

    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="attempts", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="daily_attempt")
    ranked = models.BooleanField()
    """False for a guest's, which is played a day late."""
    closes_at = models.DateTimeField(null=True, blank=True)
    """When it will be ended if it is still being played; none once it has ended."""
    completed = models.BooleanField(default=False)
    """Whether every hand was played in time."""
    listed = models.BooleanField(default=False)
    """Whether the standings name its player. It counts in the field either way."""
    is_par = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    """Rises within a deal, so that a reader can ask for what has changed since it last looked."""

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deal", "player"], name="one_try_each"),
            models.UniqueConstraint(
                fields=["deal"], name="one_par_a_deal", condition=models.Q(is_par=True)
            ),
        ]
        indexes = [
            models.Index(
                fields=["closes_at"],
                name="attempt_open",
                condition=models.Q(closes_at__isnull=False),
            ),
            models.Index(fields=["deal", "revision"], name="attempt_by_revision"),
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    @property
    def day(self) -> date:
        return self.deal.day

    @property
    def has_ended(self) -> bool:
        return self.closes_at is None


class HandResult(models.Model):
    """How one hand of an ended attempt went. An unfinished hand has no points and no margin."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    passed = models.CharField(max_length=8, blank=True)
    points = models.SmallIntegerField(null=True, blank=True)
    margin = models.SmallIntegerField(null=True, blank=True)
    """In thirds of a point: see `matchpoints.margin`."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["attempt", "number"], name="one_result_a_hand")
        ]

    def __str__(self) -> str:
        return f"Hand {self.number}"
