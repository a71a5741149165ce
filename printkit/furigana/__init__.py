"""Which reading goes over each kanji: the author's, a glossary's, or the analyser's."""
