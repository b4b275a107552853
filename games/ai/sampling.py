"""How far the mean of some samples may be from the truth."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Z_95 = 1.96
"""The standard errors in a 95% margin."""


def standard_error(samples: NDArray[Any]) -> float:
    return float(samples.std(ddof=1) / np.sqrt(len(samples)))
