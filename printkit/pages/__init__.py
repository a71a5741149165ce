"""Layout: blocks become rows, rows are broken into pages, and each page is a display list."""
