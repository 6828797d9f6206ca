from hypothesis import given
from hypothesis import strategies as st

from assistant.personal.tally import Tally

words = st.text("ab", min_size=1, max_size=4)


@given(st.lists(st.tuples(words | st.just(","), st.integers(1, 9))), st.text("ab", max_size=2))
def test_a_tally_kept_up_to_date_agrees_with_a_new_one(uses, start):
    kept = Tally()
    for token, weight in uses:
        kept.best(start)
        kept.add(token, weight)
    new = Tally(kept.weights.items())
    assert (kept.total, kept.kinds) == (new.total, new.kinds)
    assert [kept.weights[w] for w in kept.best(start)] == [new.weights[w] for w in new.best(start)]
