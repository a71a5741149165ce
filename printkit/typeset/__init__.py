"""Fonts and line breaking, Japanese first. Text goes in and positioned lines come out."""
