"""Nobody else gets in, and the studio stays in its folder."""

import io
import re
import signal
import socket
import subprocess
import sys

import pytest
from helpers import ROOT, own_issue, write
from PIL import Image

from printkit.studio import pictures


def test_only_its_own_page_with_the_token_is_answered(studio):
    own, bearer = f"127.0.0.1:{studio.port}", {"Authorization": f"Bearer {studio.token}"}
    status, _, headers = studio.fetch("/", headers={}, token=studio.token)
    cookie = {"Cookie": headers["Set-Cookie"].split(";")[0]}
    assert status == 200 and "HttpOnly" in headers["Set-Cookie"]
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    refused = [
        {},
        {"Authorization": "Bearer wrong"},
        {"Cookie": f"printkit-{studio.port}="},
        bearer | {"Host": f"example.test:{studio.port}"},
        cookie | {"Origin": "http://example.test"},
        cookie | {"Origin": "null"},
        cookie | {"Origin": f"http://127.0.0.1:{studio.port + 1}"},
        cookie | {"Sec-Fetch-Site": "same-site"},
    ]
    for each in refused:
        for path, body in (
            ("/api/start", '{"start": "plain", "title": "x", "author": ""}'),
            ("/state", None),
        ):
            assert studio.fetch(path, body, each)[0] == 403, each
    assert list(studio.root.iterdir()) == []
    assert studio.fetch("/api/own_issues", "{}", cookie | {"Origin": f"http://{own}"})[0] == 200


def test_no_name_leads_out_of_the_issue_s_folder(studio, tmp_path):
    secret = write(own_issue(tmp_path / "outside") / "secret.md", "SECRET")
    folder = own_issue(studio.root / "own", extends="2027-02")
    (folder / "link.md").symlink_to(secret)
    (studio.root / "linked").symlink_to(secret.parent)
    assert [each["name"] for each in studio("own_issues")] == ["own"]
    for studio.issue in ("../outside", str(secret.parent), "linked"):
        assert studio.ask("text", name="secret.md")[0] == 422
    studio.issue = "own"
    for name in ("../../outside/secret.md", str(secret), "link.md", "game.py", ".hidden/a.md", "a\0.md"):
        assert studio.ask("text", name=name)[0] == 422, name
        assert studio.ask("save_text", name=name, text="x", stamp="")[0] == 422, name
    assert studio("source", file=str(secret), line=1) is None
    assert studio.fetch("/art.png", name="../../outside/secret.md")[0] == 422
    assert studio.fetch("/made/pdfs/issue.yaml")[0] == 404
    assert secret.read_text() == "SECRET"


def test_an_issue_outside_is_not_read_through_extends_nor_written_through_a_link(studio, tmp_path):
    outside = own_issue(tmp_path / "outside", "title: ひみつ")
    studio.issue = "own"
    own_issue(studio.folder, extends="../../outside")
    assert [each["code"] for each in studio.state()["errors"]] == ["studio_outside"]
    assert studio.ask("form", keys=["title"])[0] == 422
    own_issue(studio.folder, extends="2027-02")
    (studio.root / "output").symlink_to(outside)
    studio("make_web", url="")
    assert [each["code"] for each in studio.finished("web")["errors"]] == ["outside_folder"]
    assert [each.name for each in outside.iterdir()] == ["issue.yaml"]


def test_a_new_issue_s_name_stays_in_the_folder_and_takes_nobody_s_place(studio):
    names = [
        studio("start", start="plain", title=each, author="") for each in ("../a/b", "../a/b", "hearts", "")
    ]
    assert names == ["ab", "ab-2", "hearts-2", "game"]
    assert studio.ask("start", start=str(ROOT / "docs/pigtail"), title="x", author="")[0] == 422


@pytest.mark.parametrize("is_allowed", [False, True])
def test_python_runs_only_if_it_is_allowed(open_studio, tmp_path, is_allowed):
    studio, ran = open_studio(allow_python=is_allowed), tmp_path / "ran"
    studio.issue = "own"
    write(studio.folder / "issue.yaml", "family: game.py\ntitle: x\nmonth: 2027-01\n")
    write(studio.folder / "game.py", f"open({str(ran)!r}, 'w').close()\n")
    studio("own_issues")
    studio("form", keys=["rules"])
    assert studio.state()["errors"][0]["code"] == ("bad_family" if is_allowed else "python_not_allowed")
    assert ran.exists() == is_allowed


def test_an_upload_is_limited_checked_and_served_only_as_pixels(studio):
    studio.start("plain")
    photo = io.BytesIO()
    Image.new("RGB", (40, 30), "red").save(photo, "PNG")
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
    kept = [
        studio.fetch("/upload", data, name=name)[1].decode()
        for name, data in (
            ("../../ねこ 1.PNG", photo.getvalue()),
            ("a.svg", drawing),
            ("a.svg", drawing + " "),
        )
    ]
    assert kept == ['"pictures/ねこ_1.png"', '"pictures/a.svg"', '"pictures/a-2.svg"']
    assert studio.fetch("/art.png", name="pictures/a.svg")[1].startswith(b"\x89PNG")
    for name, data in (("game.py", "print()"), ("a.html", "<p>"), ("broken.jpg", "not a picture")):
        assert studio.fetch("/upload", data, name=name)[0] == 422
    too_long = {"Authorization": f"Bearer {studio.token}", "Content-Length": str(pictures.LARGEST_UPLOAD + 1)}
    assert b"30 MB" in studio.fetch("/upload", b"", too_long, name="large.png")[1]
    assert sorted(each.name for each in (studio.folder / "pictures").iterdir()) == [
        "a-2.svg",
        "a.svg",
        "ねこ_1.png",
    ]


def test_a_call_that_is_not_understood_is_refused_in_words(studio):
    studio.start("plain")
    for name, body in (("text", "{"), ("text", '{"name": 1}'), ("reset", '{"path": ["nothing", 3]}')):
        status, answer, _ = studio.fetch(f"/api/{name}", body)
        assert status == 422 and b"Reload" in answer
    assert studio.fetch("/api/nothing", "{}")[0] == 404


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_the_command_prints_its_address_on_loopback_and_stops_on_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "printkit", "--messages", "en", "studio", tmp_path / "new", "--no-open"]
    with subprocess.Popen(
        [*command, "--port", "0"],
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as process:
        try:
            port = re.search(r"http://127\.0\.0\.1:(\d+)/\?token=[\w-]{30}", process.stderr.readline())[1]
            with socket.create_connection(("127.0.0.1", int(port))) as connection:
                assert connection.getpeername()[0] == "127.0.0.1"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[1] == "The studio has stopped.\n"
            assert process.returncode == 0
        finally:
            process.kill()
