import io
import json
import re
import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pypdfium2
import pytest
from helpers import documents, own_issue, run
from PIL import Image

from printkit.issue.chain import issue_folder
from printkit.preview import server


def test_it_shows_the_pages_of_the_real_pdf(preview):
    client = preview(issue_folder("2019-01"))
    shown = client.built()["documents"]
    assert [each["name"] for each in shown] == ["rulebook", "scoresheets", "deals", "board", "sample-game"]
    pdf = pypdfium2.PdfDocument(documents()["rulebook.pdf"])
    assert len(shown[0]["pages"]) == len(pdf)
    assert shown[0]["pages"][0]["safe"] == pytest.approx([6 * 72 / 25.4] * 4)
    picture = Image.open(io.BytesIO(client.get(f"/pages/{shown[0]['id']}/2-400.png")[1]))
    assert picture.tobytes() == pdf[1].render(scale=400 / pdf[1].get_width()).to_pil().tobytes()
    pdf.close()
    assert client.get(f"/pages/{shown[0]['id']}.pdf") == (200, documents()["rulebook.pdf"])
    for each in shown:
        file = pypdfium2.PdfDocument(documents()[f"{each['name']}.pdf"])
        assert file.get_metadata_value("Title").endswith(f" {each['label']}")
        file.close()


def test_the_guides_are_the_profile_s(preview, tmp_path):
    folder = own_issue(tmp_path, "profiles: {press: {bleed: 2, safe: 4, marks: true}}")
    page = preview(folder, profile="press").shown()["documents"][0]["pages"][1]
    bleed, trim, safe = (page[name][3] / 72 * 25.4 for name in ("bleed", "trim", "safe"))
    assert (trim - bleed, safe - trim) == pytest.approx((2, 4))
    assert page["width"] / 72 * 25.4 - 2 * trim == pytest.approx(148)


def test_a_booklet_is_shown_as_its_sheets(preview):
    book = preview(issue_folder("2027-02"), profile="booklet").shown()["documents"][0]
    assert not book["spreads"]
    assert {round(each["width"] / 72 * 25.4) for each in book["pages"]} == {297}


def test_it_serves_only_its_own_output_and_only_to_its_own_name(preview, tmp_path):
    client = preview(own_issue(tmp_path))
    book = client.shown()["documents"][0]["id"]
    files = ("/issue.yaml", "/../server.py", "/static/../problems.py", f"/{tmp_path}/issue.yaml")
    pictures = (f"{book}/0-400", f"{book}/999-400", f"{book}/1-99999", "00/1-400")
    for path in (*files, *(f"/pages/{each}.png" for each in pictures)):
        assert client.get(path)[0] == 404, path
    assert client.get("/", Host=f"localhost:{client.port}")[0] == 200
    for host in ("example.test", f"localhost.example.test:{client.port}", ""):
        assert client.get("/state", Host=host)[0] == 403


def test_a_busy_port_is_passed_over_unless_it_was_asked_for():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run("preview", "2019-01", "--no-open", "--port", port)
        assert result.exit_code == 2
        assert f"Port {port} cannot be used" in result.stderr
        with server.serving([], (port, 0)) as address:
            assert address != f"http://127.0.0.1:{port}/"


def test_an_unknown_issue_is_refused(tmp_path):
    result = run("preview", tmp_path / "nothing", "--no-open")
    assert result.exit_code == 2
    assert "nothing" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_the_command_passes_on_its_options_and_stops_on_ctrl_c():
    command = [sys.executable, "-m", "printkit", "--messages", "ja", "preview", "2019-01", "--no-open"]
    with subprocess.Popen(
        [*command, "--port", "0", "--set", "scoring.jokr=7"],
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stderr.readline())[0]
            fetch, state = build_opener(ProxyHandler({})).open, {"errors": [], "version": ""}
            for _ in range(4):
                if not state["errors"]:
                    state = json.load(fetch(f"{address}state?after={state['version']}", timeout=60))
            assert "`scoring.joker` のことでしょうか" in state["errors"][0]["hint"]
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[1] == "プレビューを終了しました。\n"
            assert process.returncode == 0
        finally:
            process.kill()
