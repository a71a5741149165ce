import json

from helpers import run


def test_a_rule_that_needs_another_player_does_nothing_in_a_puzzle():
    result = run(
        "puzzle",
        "2019-01",
        "--seed",
        "a",
        "--count",
        1,
        "--json",
        "--set",
        "special.double_get.then=swap_cards",
    )
    (puzzle,) = json.loads(result.stdout)
    assert puzzle["best"] > puzzle["greedy"]
