"""An issue and its templates become the words and scenes of each document."""
