import struct

import pytest
from authoring import FAULTS, book, picture_of, pixels_near, with_text
from PIL import Image, ImageCms

from printkit import BadInput, Edition, load_issue
from printkit.press.picture_files import in_srgb

ORANGE = (255, 165, 0)


def profile_with_red_and_blue_swapped():
    data = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red, blue = data.index(b"rXYZ"), data.index(b"bXYZ")
    struct.pack_into("4s", data, red, b"bXYZ")
    struct.pack_into("4s", data, blue, b"rXYZ")
    return bytes(data)


def with_photo(folder, name, image=None, **options):
    (image or Image.new("RGB", (900, 600), ORANGE)).save(with_text(folder, f"![]({name})") / name, **options)
    return folder


@pytest.mark.parametrize("name", ["img-heic", "img-webp", "xlsx-formats"])
@pytest.mark.parametrize("profile", ["home", "press"])
def test_a_square_has_its_picture(name, profile):
    board = picture_of(Edition(load_issue(FAULTS / name), profile=profile).board())
    assert pixels_near(board, ORANGE, 3 if profile == "home" else 35) > 1500


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tiff"])
def test_a_picture_s_own_profile_gives_its_colours(tmp_path, name):
    folder = with_photo(tmp_path, name, icc_profile=profile_with_red_and_blue_swapped())
    assert pixels_near(picture_of(book(folder), 1), ORANGE[::-1]) > 100_000


def test_a_damaged_profile_is_told_of(tmp_path):
    edition = Edition(load_issue(with_photo(tmp_path, "a.jpg", icc_profile=b"nonsense")))
    assert pixels_near(picture_of(edition.rulebook(), 1), ORANGE) > 100_000
    assert [each.code for each in edition.warnings] == ["bad_colour_profile"]


def test_display_p3_named_by_its_code():
    """CSS Color 4 gives sRGB's red as (0.9175, 0.2003, 0.1386) in Display P3."""
    red = in_srgb(Image.new("RGB", (1, 1), (234, 51, 35)), {"nclx_profile": {"color_primaries": 12}})
    assert red.getpixel((0, 0)) == pytest.approx((255, 0, 0), abs=9)


def test_a_cut_off_heic_is_an_error(tmp_path):
    whole = (FAULTS / "img-heic/a.HEIC").read_bytes()
    (with_text(tmp_path, "![](a.heic)") / "a.heic").write_bytes(whole[: len(whole) - 40])
    with pytest.raises(BadInput, match=r"a\.heic: This is not a whole picture"):
        book(tmp_path)
