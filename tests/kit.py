"""Issues made of the small families in tests/families, and of the guide's samples."""

import json

from helpers import ROOT, run, write

from printkit import load_issue, load_play, replay

SAMPLES = ROOT / "docs/samples"
FRUIT = """decks:
  fruit:
    cards:
      - {name: りんご, value: 1, count: 3}
      - {name: りんご, value: 2}
      - {name: Moon rabbit, value: 3, count: 2}
"""


def family(folder, name, settings="", edit=("", "")):
    """`edit` replaces some of the family's code."""
    source = next(
        path for path in (ROOT / f"tests/families/{name}.py", SAMPLES / name / f"{name}.py") if path.exists()
    )
    code = source.read_text(encoding="utf-8")
    assert edit[0] in code
    write(folder / "game.py", code.replace(*edit))
    head = "family: game.py\ntitle: ためし\nmonth: 2027-03\n"
    head += "author: だれか\ncontact: none\nreleased: 2027-02-25\n"
    write(folder / "issue.yaml", head + settings + "\n" + FRUIT * (name == "own_cards"))
    write(folder / "ja/play.md", "# あそびかた\n\n1. あそびます。\n")
    write(folder / "en/play.md", "# How to play\n\n1. Play.\n")
    if name == "plain":
        write(folder / "ja/quick.md", "あそびます。")
    return folder


def plain(folder, kind, players="{min: 2, max: 2}", more=""):
    return family(folder, "plain", f"rules: {{kind: {kind}, players: {players}{more}}}")


def game_of(folder):
    return load_issue(folder, allow_python=True).game


def simulated(folder, *options):
    result = run("simulate", folder, "--allow-python", "--json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def record(folder, players=2, **keys):
    play = write(folder / "play.json", json.dumps({"players": list("ABCDEF"[:players]), **keys}))
    return replay(load_play(play, allow_python=True))
