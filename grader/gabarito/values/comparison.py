"""The options for comparing. They are defined in `core`, since a release's records hold them."""

from gabarito.core.comparison import DEFAULT_COMPARISON, Aspect, Attention, Comparison

__all__ = ["DEFAULT_COMPARISON", "Aspect", "Attention", "Comparison"]
