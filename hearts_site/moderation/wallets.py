"""Correcting a wallet, which is one more entry in its ledger."""

from django.db import transaction

from profiles.models import Player, User
from profiles.rewards import wallet

from .errors import ActionError, ActionRefusal
from .log import log
from .rights import require_authority


@transaction.atomic
def correct_wallet(
    by: User, player: Player, *, currency: str, amount: int, reason: str, form_key: str
) -> None:
    """Sending the same form twice makes one correction."""
    require_authority(by, player)
    try:
        is_new = wallet.post(
            player,
            wallet.Currency(currency),
            amount,
            # The ledger cannot be redacted, so the moderator's own words stay in the log.
            reason=wallet.Reason.CORRECTED,
            key=f"correction:{form_key}",
        )
    except wallet.NotEnoughError as error:
        short = error.currency.words(error.missing)
        raise ActionError(ActionRefusal.OVERDRAWN, short=short, row=player) from error
    if is_new:
        log(by, f"Corrected the wallet by {amount:+} {currency}", player, reason, player)
