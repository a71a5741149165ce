"""Runs a command, and then prints the CPU seconds that the analyser took, its loading included."""

from time import process_time

from printkit.cli import main
from printkit.furigana import reader
from printkit.furigana.analyser import Analysis, analyse

spent: list[float] = []


def timed(text: str) -> Analysis:
    start = process_time()
    analysis = analyse(text)
    spent.append(process_time() - start)
    return analysis


if __name__ == "__main__":
    reader.analyse = timed
    try:
        main()
    finally:
        print(sum(spent))
