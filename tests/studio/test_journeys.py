"""From the gallery to a BOOTH package, in a browser."""

import io
import zipfile

import pytest
from browsing import click_on, converting, paste, press, reach, type_in, until
from helpers import axe_faults, text_of
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def printed(download):
    """The text of each PDF in a package, with no spaces."""
    with zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())) as package:
        pdfs = [each for each in package.namelist() if each.endswith(".pdf")]
        return {each: "".join(text_of(package.read(each)).split()) for each in pdfs}


def test_a_twist_on_a_classic_by_keyboard_alone(page, studio):
    def button(name):
        return page.get_by_role("button", name=name, exact=True).first

    def go_to(pane):
        assert axe_faults(page) == []
        press(page, page.get_by_role("link", name=pane, exact=True))

    page.goto(studio.address)
    press(page, page.get_by_role("button", name="Goofspiel"))
    type_in(page, page.get_by_label("Your game's name"), "Pirate Auction")
    type_in(page, page.get_by_label("Your name"), "A. Author")
    assert axe_faults(page) == []
    page.keyboard.press("Enter")

    type_in(page, page.get_by_label("Bids in a round", exact=True), "4")
    expect(page.locator(".effect")).to_contain_text("4")
    press(page, button("Add: Special rules"))
    expect(page.get_by_label("Rule's name")).to_be_focused()
    type_in(page, page.get_by_label("Rule's name"), "Royal Ransom")
    type_in(page, page.get_by_label("How many", exact=True), "7")
    expect(page.locator(".effect", has_text="Royal Ransom")).to_contain_text("7 points")

    go_to("Play")
    press(page, button("Start"))
    press(page, page.locator(".move").last)
    expect(page.locator(".move")).to_have_count(12)
    press(page, button("Take back"))
    expect(page.locator(".move")).to_have_count(13)
    press(page, page.locator(".move").last)
    expect(page.locator(".move")).to_have_count(12)
    expect(page.locator(".move").first).to_be_focused()
    press(page, button("Add to the book"))
    type_in(page, page.get_by_label("Heading"), "A bold opening")
    page.keyboard.press("Enter")
    expect(page.locator(".marked")).to_be_in_viewport()

    go_to("Balance")
    press(page, button("Run"))
    expect(page.get_by_role("row", name="Bids in a round")).to_contain_text("4")

    go_to("Check")
    press(page, page.get_by_role("listitem").filter(has_text="Contact").get_by_role("button"))
    expect(page.get_by_label("Contact")).to_be_focused()
    page.keyboard.press("ArrowDown")
    reach(page, page.get_by_label("Published on"))
    page.keyboard.type("01152027")

    go_to("Finish")
    press(page, button("Make the package"))
    with page.expect_download(timeout=120_000) as download:
        press(page, page.get_by_role("link", name=".zip"))
    assert axe_faults(page) == []
    book = next(text for name, text in printed(download).items() if "rulebook" in name.lower())
    for words in ("PirateAuction", "RoyalRansom", "7points", "Aboldopening", "A.Author"):
        assert words in book


def test_a_game_with_its_own_cards(page, open_studio, tmp_path):
    def go_to(pane):
        assert axe_faults(page) == []
        page.get_by_role("link", name=pane, exact=True).click()

    studio = open_studio("ja")
    page.goto(studio.address)
    page.get_by_role("button", name="オリジナルのカードがあるゲーム").click()
    page.get_by_label("あなたのゲームの名前").fill("まねっこ")
    page.get_by_label("作った人の名前").fill("さくしゃ")
    page.get_by_role("button", name="作りはじめる").click()
    studio.issue = "まねっこ"
    cards, play = studio.folder / "cards.csv", studio.folder / "ja/play.md"

    excel = 'No.\tカード名\t効果\t得点\t枚数\r\n1\tねこ\t"にゃあと\nなく"\t1\t2\r\n'
    excel += "2\tかさ\t\t2\t2\r\n3\tバス\t\t3\t2\r\n4\tぞう\t\t-5\t1\r\n"
    paste(page.get_by_label("1行目の名前", exact=True), excel)
    expect(page.get_by_label("4列目の使いみち")).to_have_value("own")
    assert axe_faults(page) == []
    page.get_by_role("button", name="この4行に入れかえる").click()
    expect(page.locator("tbody tr")).to_have_count(4)
    page.get_by_label("4行目の文").focus()
    with converting(page, "はな", "ながいはな"):
        page.wait_for_timeout(600)
        assert "はな" not in cards.read_text("utf-8")
    Image.new("RGB", (1200, 1200), "orange").save(tmp_path / "ぞう.jpg")
    page.get_by_role("button", name="4行目の絵を選ぶ").click()
    page.locator("input[type=file]").set_input_files(tmp_path / "ぞう.jpg")
    until(page, lambda: "ぞう,pictures/ぞう.jpg,ながいはな,-5,1,4" in cards.read_text("utf-8"))
    assert "かさ,umbrella," in cards.read_text("utf-8")

    go_to("文章")
    editor = page.get_by_role("textbox", name="あそびかた")
    editor.focus()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.press("Enter")
    with converting(page, "かぜみどり", "風見鶏"):
        page.wait_for_timeout(600)
        assert "かぜ" not in play.read_text("utf-8")
    page.keyboard.type("のまねは")
    page.get_by_role("button", name="ルールの数字").click()
    page.get_by_role("dialog").get_by_role("button", name="7").click()
    expect(editor).to_be_focused()
    page.keyboard.type("まいまで。")
    until(page, lambda: play.read_text("utf-8").endswith("風見鶏のまねは{{ decks.cards.count }}まいまで。"))

    expect(editor).to_contain_text("のまねは7まいまで")

    go_to("見た目")
    page.get_by_role("radio").nth(7).check()
    until(page, lambda: studio("looks")["theme"] == "08")
    line = play.read_text("utf-8").count("\n") + 1
    number = studio("printed", name="ja/play.md", line=line)["page"]
    book = studio.state()["documents"][0]["id"]
    expect(page.locator(f"img[src*='{book}']").first).to_be_attached()
    page_map = studio("page_map", id=book, page=number)
    click_on(page, number, next(each["box"] for each in page_map["spots"] if "まいまで" in each["text"]))
    expect(page.locator(".cm-activeLine")).to_contain_text("風見鶏")
    click_on(page, number, next(each["box"] for each in page_map["readings"] if each["word"] == "風見鶏"))
    page.get_by_label("「風見鶏」の読み").fill("かぜみとり")
    page.get_by_role("button", name="直す", exact=True).click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    corrected = studio("page_map", id=studio.state()["documents"][0]["id"], page=number)["readings"]
    assert [each["reading"] for each in corrected if each["word"] == "風見鶏"] == ["かぜみとり"]

    go_to("題名など")
    page.get_by_label("連絡先").select_option(label="のせない")
    page.get_by_label("発行日").fill("2027-01-15")
    go_to("仕上げる")
    page.get_by_role("button", name="出品セットを作る").click()
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("link", name=".zip").click()
    texts = printed(download).values()
    assert any("風見鶏のまねは7まいまで" in each for each in texts)
    assert any(each.count("にゃあとなく") == 2 and "ながいはな" in each for each in texts)
