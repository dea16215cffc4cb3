"""Hypothesis strategies that several games' settings share."""

from hypothesis import strategies as st

invented_fruits = st.lists(
    st.sampled_from(["kiwi", "star-fruit", "açaí", "plum", "lime"]), min_size=1, unique=True
)
