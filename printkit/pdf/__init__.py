"""The PDF back end: a display list goes in a page at a time, and a file comes out."""
