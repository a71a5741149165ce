"""The display list: what is on each page, as data that back ends write and tests read."""
