"""A slip is told at the line where it was made, in the author's language and in no parser's."""

import re

import click
import pytest
from authoring import FAULTS, book, composed, with_text
from click.testing import CliRunner
from helpers import own_issue, run, text_of, write

from printkit import BadInput, load_issue
from printkit.cli import printkit
from printkit.cli.japanese import help_texts
from printkit.publish.printing import Printing

FILLER = "".join(f"# {n}\n" for n in range(30))
LATER = FILLER + "author: \"わたし\"\ncontact: 'ここ'\nfound_examples: [a]\nfonts: {}\n"


def refusal(read, *arguments):
    with pytest.raises(BadInput) as caught:
        read(*arguments)
    (fault,) = caught.value.problems
    said = re.sub(
        r"`[^`]*`|\"\w+\"|「.*?」|\{[{%].*?[%}]\}|\S+\.md|YAML", "", f"{fault.cause('ja')}{fault.hint('ja')}"
    )
    assert fault.wording == "unknown_tag" or not re.search("[a-z]{2}", said), said
    return (
        fault.place.line,
        fault.wording or fault.code,
        fault.facts.get("closing") or fault.facts.get("nearest"),
    )


def in_japanese(*arguments):
    return CliRunner().invoke(
        printkit, list(arguments), env={"LC_ALL": "ja_JP.UTF-8"}, catch_exceptions=False
    )


@pytest.mark.parametrize("later", ["", LATER], ids=["last", "followed"])
@pytest.mark.parametrize(
    ("typed", "line", "wording", "closing"),
    [
        ('title: "あ', 2, "not_closed", '"'),
        ("title: 'あ", 2, "not_closed", "'"),
        ("title: {ja: あ, en: a", 2, "not_closed", "}"),
        ('title: {ja: "あ, en: a}', 2, "not_closed", '"'),
        ("rules:\n  players: {min: [2, max: 4}", 3, "not_closed", "]"),
        ('tagline: "あ\n  い"\nkicker: [あ,\n  い', 4, "not_closed", "]"),
        ("title: あ: い", 2, "yaml_needs_quotes", None),
        ('title: "あ"い', 2, "yaml_needs_quotes", None),
        ("title: *あ*", 2, "yaml_needs_quotes", None),
        ('cover: "C:\\Users\\a.png"', 2, "yaml_backslash", None),
        ("rules:\n    a: 1\n  b: 2", 4, "yaml_indent", None),
        ("age: 5\n  minutes: 2", 3, "yaml_indent", None),
        ("rules:\n\ta: 1", 3, "yaml_tab", None),
        ("age:5\nminutes: 2", 2, "yaml_colon_missing", None),
        ("rules:\n  a:5\n  b: 2", 3, "yaml_colon_missing", None),
        ("---\nage: 5", 2, "yaml_two_documents", None),
    ],
)
def test_in_yaml(tmp_path, typed, line, wording, closing, later):
    assert refusal(load_issue, own_issue(tmp_path, f"{typed}\n{later}")) == (line, wording, closing)


@pytest.mark.parametrize("later", ["", '20,"い",\n'])
@pytest.mark.parametrize(
    ("row", "wording", "closing"), [('2,"あ,', "not_closed", '"'), ('2,"あ"い,', "quote_in_cell", None)]
)
def test_in_csv(tmp_path, row, wording, closing, later):
    rows = "".join(f"{n},みち,\n" for n in range(3, 20))
    write(
        own_issue(tmp_path, "rules: {squares: s.csv}", "2027-04") / "s.csv",
        f'number,text,event\n1,"あ\nい",\n{row}\n{rows}{later}',
    )
    assert refusal(load_issue, tmp_path) == (4, wording, closing)


@pytest.mark.parametrize(
    ("typed", "wording", "fact"),
    [
        ("{{ title", "not_closed", "}}"),
        ("{{ title }", "not_closed", "}}"),
        ('{{ picture("cat) }}', "not_closed", '"'),
        ('{{ picture("cat" }}', "not_closed", ")"),
        ("{{ [1, 2 | length }}", "not_closed", "]"),
        ("{% if true", "not_closed", "%}"),
        ("{% if true %}", "not_closed", "{% endif %}"),
        ("{% call tip() %}", "not_closed", "{% endcall %}"),
        ("{% for n in [1] %}{% if n %}\n\n{% endfor %}", "not_closed", "{% endif %}"),
        ("{# あ", "not_closed", "#}"),
        ("{% endif %}", "stray_tag", None),
        ("{% inculde 'a' %}", "unknown_tag", "include"),
        ("{{ 1 | numbr }}", "unknown_filter", "number"),
        ("{{ picture（'cat'） }}", "full_width_in_template", None),
        ("{{ 1 1 }}", "bad_template", None),
        ("{{ titel }}", "unknown_name", "title"),
        ("{{ rules.dice.cuont }}", "unknown_name", "count"),
        ("{{ [1][5] }}", "no_such_item", None),
        ("{{ 1 / 0 }}", "divided_by_zero", None),
        ("{{ rules.dice }}", "not_printable", None),
        ("{{ picture() }}", "wrong_arguments", None),
        ("{{ 'あ' + 1 }}", "wrong_kind_of_value", None),
        ("{{ title.__class__ }}", "unsafe_template", None),
    ],
)
def test_in_a_template(tmp_path, typed, wording, fact):
    before = "{% if true %}{{ {'a': '}}'}['a'] }}{% endif %}\n{% raw %}{{ {% endraw %}\n"
    after = "\nあ\n" * 15 + '{% if true %}{{ picture("cat") }}{% endif %}\n'
    assert refusal(composed, with_text(tmp_path, before + typed + after)) == (3, wording, fact)


def test_null_clears_words_but_stays_a_seed(tmp_path):
    assert load_issue(FAULTS / "null-words").details.kicker == ""
    write(
        own_issue(tmp_path, "tagline: {ja: ~}\nseed: null\nauthor: 'null'") / "ja/words.yaml", "edition: null"
    )
    details = load_issue(tmp_path).details
    assert (details.tagline["ja"], details.seed, details.author) == ("", "null", "null")
    write(tmp_path / "issue.yaml", "extends: 2027-02\nkicker: null")
    assert "null" not in text_of(book(tmp_path))


@pytest.mark.parametrize(("value", "warnings"), [("", [("bare_key_clears", 3)]), ("null", [])])
def test_a_bare_key_that_drops_inherited_rules(tmp_path, value, warnings):
    issue = load_issue(own_issue(tmp_path, f"rules:\n  special: {value}"))
    assert not issue.game.special_rules()
    assert [(each.code, each.place.line) for each in issue.warnings] == warnings


def test_a_neighbouring_folder_is_named_when_it_is_read(tmp_path):
    own_issue(tmp_path / "となり")
    assert (
        "となり"
        in run("deal", own_issue(tmp_path / "a", extends="../となり"), "--json", "--seed", "a").stderr
    )
    assert run("deal", tmp_path / "となり", "--json", "--seed", "a").stderr == ""


@pytest.mark.parametrize(
    ("paper", "profile", "told"),
    [
        ("a3", "booklet", ["booklet_paper"]),
        ("half-letter", "booklet", ["foreign_paper"]),
        ("letter", "press", ["foreign_paper"]),
        ("letter", "home", []),
        ("b5", "booklet", []),
    ],
)
def test_a_paper_that_does_not_suit_the_profile(paper, profile, told):
    assert [
        each.code for each in Printing(load_issue("2027-02"), "ja", profile, paper, False).mismatches()
    ] == told


def test_build_tells_of_it(tmp_path):
    done = run(
        "build", with_text(tmp_path / "a", "あ"), "--profile", "booklet", "--paper", "a3", "--out", tmp_path
    )
    assert done.exit_code == 0 and "A booklet cannot have a3 pages" in done.stderr


@pytest.mark.parametrize("command", ["verify 2027-02", "simulate 2027-02 --games 20 --no-skill"])
def test_rules_are_called_by_their_names(command):
    firsts = [line.split()[0] for line in in_japanese(*command.split()).stdout.split("\n") if line.strip()]
    names = {rule.name["ja"] for rule in load_issue("2027-02").game.special_rules()}
    assert {re.sub("《.*?》|｜", "", name) for name in names} | {"ゴールにとどく"} <= set(firsts)
    assert not {"ogre", "rulings.finish", "tie"} & set(firsts)


@pytest.mark.parametrize("name", ["", *printkit.commands])
def test_help_speaks_japanese_of_every_option(name):
    command, page = printkit.commands.get(name, printkit), in_japanese(*name.split(), "--help").stdout
    options = [max(each.opts, key=len) for each in command.params if isinstance(each, click.Option)]
    assert page.startswith("使い方: ") and all(option in page for option in options)
    assert help_texts()["commands"][command.name].keys() <= {"help", *options}
    assert not re.search(r"\b(the|and|of)\b", page)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("biuld", "`build` のことでしょうか"),
        ("deal", "ISSUE を指定"),
        ("deal a b", "`b` があまって"),
        ("deal a --cuont 1", "`--count` のことでしょうか"),
        ("deal a --count 0", "1 から 100000 まで"),
        ("deal a --count", "--count に値がない"),
        ("build --profile shop", "home, booklet, press のどれか"),
        ("preflight nothing.pdf", "ファイル"),
    ],
)
def test_slips_on_the_command_line(typed, said):
    done = in_japanese(*typed.split())
    assert done.exit_code == 2 and said in done.stderr and not re.search("Error|Usage|such", done.stderr)
