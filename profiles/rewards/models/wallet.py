from django.db import models
from django.utils import timezone

from hearts_site.common.append_only import AppendOnly
from profiles.models import Player

from ..currency import Currency
from ..reasons import worded

REASON_LENGTH = 200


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
