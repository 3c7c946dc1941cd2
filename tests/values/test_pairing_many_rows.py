import numpy as np
import pytest

from gabarito.values.pairing import one_group, pair_rows

ROWS = 5_000


@pytest.mark.parametrize("noise", [1e-12, 1e-7, 1e-5])
@pytest.mark.parametrize("seed", range(3))
def test_shuffled_rows_with_rounding_errors_find_their_partners(seed, noise):
    generator = np.random.default_rng(seed)
    with_ties = generator.integers(0, 3, ROWS) / 3
    right = np.column_stack([with_ties, generator.normal(size=(ROWS, 2))])
    right[:100] = right[0]
    mine = generator.permutation(right * (1 + noise * generator.uniform(-1, 1, right.shape)))
    positions = pair_rows(one_group(ROWS), mine, right)
    assert sorted(positions) == list(range(ROWS))
    np.testing.assert_allclose(mine[positions], right, rtol=2 * noise)
