"""The schema of `compare`, which says how an answer is compared with the expected value."""

from typing import Annotated, Literal

from pydantic import Field

from gabarito.core.comparison import DEFAULT_COMPARISON, Aspect, Attention, Comparison
from gabarito.specs.fields import Spec


class CompareSpec(Spec):
    order: Attention | None = DEFAULT_COMPARISON.order
    column_order: Attention = DEFAULT_COMPARISON.column_order
    index: Attention | None = DEFAULT_COMPARISON.index
    types: Attention = DEFAULT_COMPARISON.types
    extra: Literal["allowed", "refused"] | None = DEFAULT_COMPARISON.extra
    plot: Annotated[tuple[Aspect, ...], Field(min_length=1)] = DEFAULT_COMPARISON.plot
    texts: Literal["present", "exact"] = DEFAULT_COMPARISON.texts
    ties: Attention = DEFAULT_COMPARISON.ties

    def comparison(self) -> Comparison:
        return Comparison(**self.model_dump())
