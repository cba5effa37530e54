"""Calls that spread their work over a Dask cluster. Dask is imported when one is called."""

from ._series import dtw_matrix

__all__ = ["dtw_matrix"]
