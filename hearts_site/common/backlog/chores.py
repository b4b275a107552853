from .jobs import ABANDONED_AFTER, finish_abandoned

CHORES = {finish_abandoned: ABANDONED_AFTER}
