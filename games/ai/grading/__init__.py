"""Grading a seat's decisions from what it could know at the time.

Importing this package compiles nothing: only `grader` loads the kernels.
"""

from .decisions import Decision, decisions_of
from .faults import Fault
from .grades import Estimate, Grade, GradedHand, computer_version
from .verdicts import Verdict

__all__ = [
    "Decision",
    "Estimate",
    "Fault",
    "Grade",
    "GradedHand",
    "Verdict",
    "computer_version",
    "decisions_of",
]
