"""Calls that spread their work over a Dask cluster. Dask is imported when one is called."""

from ._maps import distance_map
from ._series import dtw_matrix

__all__ = ["distance_map", "dtw_matrix"]
