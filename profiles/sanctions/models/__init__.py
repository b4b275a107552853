from .barred_word import BarredWord
from .block import Block
from .chosen_name import ChosenName
from .sanction import MAX_REASON_LENGTH, Sanction, SanctionQuerySet

__all__ = ["MAX_REASON_LENGTH", "BarredWord", "Block", "ChosenName", "Sanction", "SanctionQuerySet"]
