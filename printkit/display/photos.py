"""A display list's photos and patches as pixels, for either back end."""

from printkit.display.items import Photo
from printkit.press.pictures import Prepared, prepared, prepared_patch
from printkit.press.profiles import PROFILES, Profile
from printkit.problems import Place, located


def pixels_of(
    photo: Photo, scale: float, profile: Profile = PROFILES["home"], mono: bool = False
) -> Prepared:
    left, top, right, bottom = photo.box
    size = (right - left) * scale, (bottom - top) * scale
    if not photo.patch:
        return prepared(photo.file, *size, profile, mono)
    with located(Place(str(photo.file))):
        return prepared_patch(*photo.patch, size, profile, mono)
