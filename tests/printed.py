"""Reading a finished PDF as a person would, with no help from the code that drew it."""

import pypdfium2
from pypdfium2 import raw


def printed_dice(pdf):
    """The face of every die, in the order drawn: a square with an edge, and the round spots on it."""
    faces = []
    document = pypdfium2.PdfDocument(pdf)
    for page in document:
        paths = [each for each in page.get_objects(max_depth=9) if each.type == raw.FPDF_PAGEOBJ_PATH]
        die = None
        for path in paths:
            left, bottom, right, top = path.get_bounds()
            width, is_square = right - left, abs((right - left) - (top - bottom)) < 0.5
            if is_square and 98 < width < 112:
                die = left, bottom, right, top
                faces.append(0)
            elif die and is_square and 15 < width < 45 and die[0] < left < right < die[2]:
                faces[-1] += 1
            else:
                die = None
    return [face for face in faces if face]
