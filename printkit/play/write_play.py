"""A record as the text of a play file, expecting what happened."""

import json
from io import StringIO
from typing import Any

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from printkit.issue.details import FORMAT
from printkit.play.record import Record


def play_text(record: Record, head: dict[str, Any], opening: dict[str, Any] | None = None) -> str:
    """`head` has the keys that come before the players; `opening` stands in for the first position.

    An `optional` play expects nothing, as it is to follow the rules when they change.
    """
    result = record.result()
    start = opening or {"start": record.game.write_position(record.turns[0].before)}
    turns = [
        {key: value for key, value in turn.items() if key not in ("round", "seat")}
        for turn in result["turns"]
    ]
    expect = {"winners": result["winners"]} if opening else {"turns": turns}
    players = record.players[: -1 if record.game.rival() else None]
    before = {"format": FORMAT, **head, "players": players, **start}
    listed = "".join(
        f"  - {turn if turn[:1].isdigit() else json.dumps(turn, ensure_ascii=False)}\n"
        for turn in record.written
    )
    after = "" if head.get("optional") else _yaml({"expect": expect | {"scores": result["scores"]}})
    return f"{_yaml(before)}turns:\n{listed}{after}"


class _Representer(SafeRepresenter):
    def represent_scalar(self, tag: Any, value: Any, style: Any = None, anchor: Any = None) -> Any:
        """Left plain, a face-down ?9D would be read back as the sign of a key."""
        return super().represent_scalar(tag, value, '"' if str(value).startswith("?") else style, anchor)


def _yaml(value: object) -> str:
    yaml, text = YAML(typ="safe", pure=True), StringIO()
    yaml.width, yaml.allow_unicode, yaml.sort_base_mapping_type_on_output = 200, True, False  # type: ignore[assignment]
    yaml.Representer = _Representer
    yaml.indent(sequence=4, offset=2)
    yaml.dump(msgspec.json.decode(msgspec.json.encode(value, enc_hook=str)), text)
    return text.getvalue()
