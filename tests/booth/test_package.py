import io
import zipfile
from types import SimpleNamespace

import pytest
from helpers import own_issue, page_texts, run, write
from PIL import Image

from printkit import load_issue
from printkit.booth.archive import is_portable
from printkit.booth.package import package
from printkit.booth.plain_text import plain_text
from printkit.compose.composer import Composer
from printkit.compose.wording import Wording
from printkit.problems import problem

TITLE = "𠮷田さんちの*とっても*ながい名前の<b>鬼たいじ🎲"


def unpacked(folder):
    (path,) = folder.glob("*.zip")
    with zipfile.ZipFile(path) as archive:
        assert archive.testzip() is None
        return {name: archive.read(name) for name in archive.namelist()}


def description(folder, name="description.txt"):
    return (folder / name).read_text(encoding="utf-8")


def note(folder, name="README.txt"):
    return unpacked(folder)[name].decode("utf-8-sig")


@pytest.fixture(scope="module")
def credited(tmp_path_factory):
    out = tmp_path_factory.mktemp("credited")
    result = run("package", "2019-01", "--out", out)
    assert result.exit_code == 0, result.stderr
    return SimpleNamespace(folder=out / "2019-01/booth", said=result.stderr)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    out = tmp_path_factory.mktemp("own")
    text = f"title: '{TITLE}'\npaper: b5\nsheet_paper: letter\nprofiles: {{booklet: {{flip: long}}}}"
    issue = own_issue(out / "節分", text, extends="2027-02")
    result = run("package", issue, "--out", out / "first")
    assert result.exit_code == 0, result.stderr
    return SimpleNamespace(issue=issue, folder=out / "first/節分/booth", said=result.stderr)


def test_the_note_and_the_description_name_every_pdf_with_its_pages(credited):
    files = unpacked(credited.folder)
    assert {"rulebook.pdf", "rulebook.booklet.pdf", "scoresheets.pdf", "deals.pdf", "board.pdf"} < set(files)
    for text in (note(credited.folder), description(credited.folder)):
        for name in set(files) - {"README.txt"}:
            pages = len(page_texts(files[name]))
            line = next(line for line in text.splitlines() if f"（{name}）" in line)
            assert line.endswith(f"両面で{pages // 2}枚" if "booklet" in name else f"・{pages}ページ")


def test_the_note_opens_in_notepad_and_warns_of_imposing_twice(credited):
    data = unpacked(credited.folder)["README.txt"]
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.count(b"\n") == data.count(b"\r\n") > 10
    assert "rulebook.booklet.pdf で「小冊子」を選ばないでください" in data.decode()


def test_the_description_is_filled_in_from_the_model(credited, own):
    for fact in ("2～4人", "約30分", "6歳から", "トランプ（52枚）", "26枚", "1,000円", "ダブルゲット！"):
        assert fact in description(credited.folder)
    assert "80つぶ" in description(own.folder)


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize(("name", "key"), [("2019-01", "scoring.joker"), ("2027-02", "goal")])
def test_the_summary_follows_the_settings(name, key, lang):
    wording = Wording(load_issue(name).with_rules({key: 77}), lang)
    assert "77" in plain_text(Composer(wording).blocks("listing_play.md"), wording)


def test_an_edition_with_a_credit_is_called_unofficial_everywhere(credited, own):
    assert "unofficial" in credited.said and "needs its authors' permission" in credited.said
    for text in (note(credited.folder), description(credited.folder)):
        assert "非公式版" in text and "https://www.asonde-ne.com/entry/takashikun-sugoroku-201901" in text
    assert "permission" not in own.said
    assert "非公式" not in note(own.folder) + description(own.folder)


def test_the_pictures_have_their_sizes(credited):
    sizes = {
        path.stem: Image.open(io.BytesIO(path.read_bytes())).size for path in credited.folder.glob("*.png")
    }
    assert (sizes.pop("thumbnail"), sizes.pop("card")) == ((1200, 1200), (1200, 630))
    assert {"sample-cover", "sample-page-3", "sample-board"} < set(sizes)
    assert {max(size) for size in sizes.values()} == {1200}


def test_the_note_follows_the_files_and_papers(own):
    text = note(own.folder)
    assert "用紙をB4に" in text and "両面印刷の「長辺とじ」" in text and "レターの紙がありません" in text
    assert "board.pdf" not in text and "A5" not in text


def test_an_authors_text_stays_as_typed(own):
    assert TITLE in note(own.folder) and TITLE in description(own.folder)


def test_names_survive_windows(own):
    assert (own.folder / "2027-02.zip").is_file()
    assert all(name.isascii() for name in unpacked(own.folder))
    assert is_portable("my_game-2") and not any(map(is_portable, ("CON", "com1", "a:b", "a.", "ſ", "")))


def test_every_file_has_the_same_bytes_every_time(own, tmp_path):
    for path in package(load_issue(own.issue), tmp_path).paths:
        assert path.read_bytes() == (own.folder / path.name).read_bytes(), path.name


def test_english_has_names_of_its_own(tmp_path, no_posters):
    assert run("package", "2027-04", "--lang", "en", "--out", tmp_path).exit_code == 0
    folder = tmp_path / "2027-04/booth"
    assert all(".en." in path.name for path in folder.iterdir())
    assert "rulebook.en.booklet.pdf" in note(folder, "README.en.txt")
    assert "Hanami Sugoroku" in description(folder, "description.en.txt")


def test_a_fault_that_only_verification_finds_is_refused(tmp_path, monkeypatch):
    verdict = SimpleNamespace(faults=[problem("empty_seed")], warnings=[])
    monkeypatch.setattr("printkit.booth.package.verify", lambda *_, **__: verdict)
    assert run("package", "2027-02", "--out", tmp_path / "out").exit_code == 1
    assert not (tmp_path / "out").exists()


def test_a_wrong_example_is_refused(tmp_path):
    issue = own_issue(tmp_path / "mine")
    play = "players: [A, B]\ndeal: {seed: hatsuyume, number: 1}\nturns: [4 1 -> 4]\nexpect: {scores: [99, 0]}"
    write(issue / "examples/wrong.yaml", play)
    result = run("package", issue, "--out", tmp_path / "out")
    assert result.exit_code == 1 and "wrong.yaml" in result.stderr
    assert not (tmp_path / "out").exists()
