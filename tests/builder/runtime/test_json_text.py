import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollers.bridge._json_text import dumps, loads

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner) | st.tuples(inner) | st.dictionaries(st.text(), inner),
    max_leaves=12,
)


@given(VALUES)
def test_it_agrees_with_the_json_package(value):
    assert dumps(value) == json.dumps(value)
    text = json.dumps(value, ensure_ascii=False, indent=1)
    assert loads(text) == json.loads(text)


def test_a_value_without_a_json_form_is_a_bug():
    with pytest.raises(TypeError, match="set"):
        dumps({1})
