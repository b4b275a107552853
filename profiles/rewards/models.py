from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from hearts_site.common.append_only import AppendOnly
from profiles.models import Player

from .currency import Currency
from .reasons import worded
from .store.catalogue import FOR_SALE, price_choices

REASON_LENGTH = 200

SHORTEST_SECONDS, USUAL_SECONDS, LONGEST_SECONDS = 5, 15, 60

HIGHEST_PRICE = 10_000_000


class Wallet(models.Model):
    """The ledger's sums, one field a currency. The database refuses a negative one."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="wallet")
    gold = models.PositiveBigIntegerField(default=0)
    blue = models.PositiveBigIntegerField(default=0)
    gems = models.PositiveBigIntegerField(default=0)
    topped_up_on = models.DateField(null=True, blank=True)

    def __str__(self) -> str:
        return ", ".join(currency.words(self.amount_of(currency)) for currency in Currency)

    def amount_of(self, currency: Currency) -> int:
        return int(getattr(self, currency))


class LedgerEntry(AppendOnly):
    """One change to a balance. It goes only when its player does."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ledger", db_index=False)
    currency = models.CharField(max_length=4, choices=Currency)
    amount = models.BigIntegerField()
    balance = models.PositiveBigIntegerField()
    """After this entry."""
    reason = models.CharField(max_length=REASON_LENGTH)
    values = models.JSONField(default=dict)
    key = models.CharField(max_length=120)
    """Names the event, which can therefore be posted only once."""
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "ledger entries"
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_entry_a_key")]
        indexes = [models.Index(fields=["player", "id"], name="ledger_in_order")]

    def __str__(self) -> str:
        return f"{self.amount:+} {self.currency}"

    @property
    def description(self) -> str:
        return worded(self.reason, self.values)


class SponsorMessage(models.Model):
    """While none is active, the site shows its own Hearts tips."""

    title = models.CharField(max_length=80)
    text = models.TextField(max_length=600)
    link = models.URLField(blank=True)
    seconds = models.PositiveSmallIntegerField(
        default=USUAL_SECONDS,
        validators=[MinValueValidator(SHORTEST_SECONDS), MaxValueValidator(LONGEST_SECONDS)],
        help_text="How long a player must watch it.",
    )
    is_active = models.BooleanField("active", default=True)

    def __str__(self) -> str:
        return self.title


class Earning(models.Model):
    """What one game brought one player."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="earnings", db_index=False)
    game_code = models.CharField(max_length=20, db_index=True)
    finished_at = models.DateTimeField()
    gold = models.PositiveIntegerField(default=0)
    feats = models.JSONField(default=dict)
    """What the game counted towards each achievement."""

    sponsor_gold = models.PositiveIntegerField(default=0)
    """On offer for watching a sponsor message."""
    sponsor_message = models.ForeignKey(SponsorMessage, models.SET_NULL, null=True, blank=True)
    sponsor_ends_at = models.DateTimeField(null=True, blank=True)
    sponsor_paid = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game_code"], name="one_earning_a_game")
        ]

    def __str__(self) -> str:
        return f"{self.gold_paid} gold"

    @property
    def gold_paid(self) -> int:
        return self.gold + (self.sponsor_gold if self.sponsor_paid else 0)


class Progress(models.Model):
    """The sum of the feats in a player's earnings."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="progress")
    feats = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Progress of player {self.pk}"


class Award(models.Model):
    """A trophy, or one tier of a medal."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="awards", db_index=False)
    achievement = models.SlugField(db_index=False)
    tier = models.PositiveSmallIntegerField(default=0)
    """From 0 for a trophy or bronze, to 2 for gold."""
    gems = models.PositiveSmallIntegerField(default=0)
    game_code = models.CharField(max_length=20)
    earned_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "achievement", "tier"], name="one_award_a_tier"
            )
        ]

    def __str__(self) -> str:
        return f"{self.achievement} {self.tier}"


class Price(models.Model):
    """The site's own price for an item, in place of the catalogue's."""

    item = models.SlugField(unique=True, choices=price_choices)
    amount = models.PositiveIntegerField(
        validators=[MaxValueValidator(HIGHEST_PRICE)], help_text="In the item’s usual currency."
    )

    def __str__(self) -> str:
        return f"{self.item}: {self.amount}"

    def clean(self) -> None:
        item = FOR_SALE.get(self.item)
        if item and self.amount is not None and self.amount < item.lowest_price:
            lowest = item.currency.words(item.lowest_price)
            why = ", or trading could make a profit" if item.contents else ""
            raise ValidationError({"amount": f"It must cost at least {lowest}{why}."})


class Possession(models.Model):
    """An avatar or a deck that a player has bought."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="possessions", db_index=False)
    item = models.SlugField(db_index=False)
    currency = models.CharField(max_length=4, choices=Currency)
    price = models.PositiveIntegerField()
    bought_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "item"], name="one_of_each_item")]

    def __str__(self) -> str:
        return self.item
