"""A local web app for making, playing, checking and packaging the issues in a folder."""
