import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from assistant.language.folding import folded, unfolded
from assistant.language.table import Quantised, Table


@given(st.sets(st.integers(0, 2**40)), st.sampled_from([1, 300, 70_000, 2**21]))
def test_keys_come_back_as_they_were(keys, width):
    table = Table(width, np.array(sorted(keys), np.int64), Quantised.of(np.ones(len(keys))))
    assert unfolded(folded(table), width).tolist() == sorted(keys)
