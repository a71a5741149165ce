from unittest.mock import patch

import pytest
from PIL import Image


@pytest.fixture
def no_posters():
    """They take half of a package's time, and test_package.py has the real ones."""
    blank = dict.fromkeys(("thumbnail", "wide_card"), lambda *_: Image.new("RGB", (1, 1)))
    with patch.multiple("printkit.booth.package", **blank):
        yield
