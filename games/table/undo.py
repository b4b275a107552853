"""Taking back a player's last action."""

from games import engine
from games.models import Seat


def before_last_action(hand: engine.Hand, seat: Seat) -> engine.Hand | None:
    """The hand as it stood then, or none if it is over or the player has not acted in it."""
    if hand.is_over:
        return None
    # A forced card that the table plays for the player would only be played again.
    skips_forced = seat.player is not None and seat.player.preferences.play_forced_cards
    own = [number for number, play in enumerate(hand.plays) if play.seat is seat.compass]
    for number in reversed(own):
        earlier = hand.rewound(number)
        if not skips_forced or len(earlier.legal_cards()) > 1:
            return earlier
    return hand.before_pass(seat.compass) if hand.passes[seat.position] else None
