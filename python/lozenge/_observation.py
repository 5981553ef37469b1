"""What a seat knows, as NumPy arrays."""

from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from lozenge._native import Sight


class Observation(TypedDict):
    """What a seat may see, and a 1 for each action that it may take now."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


def observe(sight: Sight) -> Observation:
    mask = np.zeros(sight.actions(), np.int8)
    mask[sight.legal_actions()] = 1
    return {"observation": np.frombuffer(sight.observation(), np.float32), "action_mask": mask}
