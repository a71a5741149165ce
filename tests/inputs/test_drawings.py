import pytest
from helpers import write

from printkit import BadInput
from printkit.draw.svg import read_drawing


def test_groups_of_nothing_count_towards_the_limit(tmp_path):
    groups = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(1, 10))
    svg = f'<svg viewBox="0 0 9 9"><defs><g id="g0"/>{groups}</defs><use href="#g9"/></svg>'
    with pytest.raises(BadInput, match="elements"):
        read_drawing(write(tmp_path / "a.svg", svg))
