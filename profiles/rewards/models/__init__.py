from .achievements import Award, Progress
from .earning import Earning, SponsorMessage
from .store import Possession, Price
from .wallet import LedgerEntry, Wallet

__all__ = [
    "Award",
    "Earning",
    "LedgerEntry",
    "Possession",
    "Price",
    "Progress",
    "SponsorMessage",
    "Wallet",
]
