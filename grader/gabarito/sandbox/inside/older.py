"""Habits that work on the older libraries that students may have, and so must work here."""

import ctypes
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

_IMMUTABLE_TYPE = 1 << 8


def allow_older_habits() -> None:
    _take_one_element_for_a_number()
    if pandas := sys.modules.get("pandas"):
        _index_labelled_series_by_position(pandas.Series)


def _take_one_element_for_a_number() -> None:
    """As before numpy 2.4. `beta[0] = array`, `"%f" % array` and `math.log(array)` all end here."""

    def lenient(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
        return lambda array: convert(np.asarray(array).reshape(()) if array.size == 1 else array)

    # Python lets a compiled type's methods be replaced only while this flag is off.
    places = range(
        id(np.ndarray), id(np.ndarray) + type.__basicsize__, ctypes.sizeof(ctypes.c_long)
    )
    words = map(ctypes.c_ulong.from_address, places)
    flags = next(word for word in words if word.value == np.ndarray.__flags__)
    flags.value &= ~_IMMUTABLE_TYPE
    for name in ("__float__", "__int__"):
        setattr(np.ndarray, name, lenient(getattr(np.ndarray, name)))
    flags.value |= _IMMUTABLE_TYPE


def _index_labelled_series_by_position(series_type: Any) -> None:
    """As before pandas 3: `coefficients[1]`, where the labels are names."""
    by_label = series_type.__getitem__

    def get_item(series: Any, key: Any) -> Any:
        try:
            return by_label(series, key)
        except KeyError:
            if isinstance(key, int | np.integer) and series.index.inferred_type == "string":
                return series.iloc[key]
            raise

    series_type.__getitem__ = get_item
