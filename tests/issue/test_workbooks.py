"""A workbook is read as its author sees it."""

import io
import zipfile
from datetime import date, datetime, time

import pytest
from authoring import FAULTS, picture_of, pixels_near
from helpers import own_issue
from openpyxl import Workbook
from openpyxl.drawing.image import Image as Pasted
from PIL import Image

from printkit import Edition, load_issue
from printkit.issue.rows import read_sheets
from printkit.issue.spreadsheet import read_names


def workbook():
    book = Workbook()
    book.active.append(["番号", "文", "絵", "できごと", "数"])
    for number in range(1, 25):
        book.active.append([number, "みち"])
    return book


def opened(folder, book=None):
    own_issue(folder, "rules: {squares: s.xlsx}", "2027-04")
    if book:
        book.save(folder / "s.xlsx")
    return load_issue(folder)


def png(colour):
    Image.new("RGB", (300, 300), colour).save(data := io.BytesIO(), "PNG")
    return data


@pytest.mark.parametrize(
    ("value", "pattern", "seen"),
    [
        (0.5, "0%", "50%"),
        (0.12345, "0.0%", "12.3%"),
        (1000, '#,##0"円"', "1,000円"),
        (-1234, '"¥"#,##0;[Red]"¥"\\-#,##0', "¥-1,234"),
        (1234, "[$¥-411]#,##0_);\\(#,##0\\)", "¥1,234"),
        (1500, '_ "¥"* #,##0_ ;_ "¥"* \\-#,##0_ ;_ "¥"* "-"_ ;_ @_ ', "¥1,500"),
        (7, "000", "007"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (0.5, "#.0#", ".5"),
        (3, "+0;-0;0", "+3"),
        (0, '0;-0;"なし"', "なし"),
        (-3, "0点", "-3点"),
        (12000, '#,##0,"千"', "12千"),
        (1.5, "# ?/?", "1 1/2"),
        (0.1 + 0.2, "General", "0.3"),
        (3, 'General"マス"', "3マス"),
        ("はなこ", '@"さん"', "はなこさん"),
        (True, "General", "TRUE"),
        (date(2027, 1, 2), 'm"月"d"日"(aaa)', "1月2日(土)"),
        (date(2027, 1, 2), "mm-dd-yy", "2027/1/2"),
        (date(2027, 1, 2), '[$-411]ggge"年"', "令和9年"),
        (datetime(2027, 1, 2, 15, 4), "yyyy/mm/dd h:mm AM/PM", "2027/01/02 3:04 PM"),
        (time(0, 4, 5), "mm:ss", "04:05"),
    ],
)
def test_formats(tmp_path, value, pattern, seen):
    book = Workbook()
    book.active["A1"], book.active["A1"].number_format = value, pattern
    book.save(tmp_path / "a.xlsx")
    assert next(read_sheets(tmp_path / "a.xlsx")).rows == [(1, [seen])]


def test_a_date_that_japanese_excel_saves_with_no_format_written_out(tmp_path):
    (book := Workbook()).active["A1"] = 46389
    book.active["A1"].number_format = "0%"
    book.active["A1"]._style.numFmtId = 56
    book.save(tmp_path / "a.xlsx")
    assert next(read_sheets(tmp_path / "a.xlsx")).rows == [(1, ["1月2日"])]


def test_the_reported_workbooks():
    squares = load_issue(FAULTS / "xlsx-formats").game.rules.squares
    assert [each.text for each in squares[:2]] == ["50%", "1,000円"]
    assert [each.number for each in squares if each.picture] == [3]
    squares = load_issue(FAULTS / "xlsx-merged").game.rules.squares
    assert [each.number for each in squares if each.event == "miss_turn"] == [4, 5, 6]


def test_a_number_is_still_a_number_under_its_format(tmp_path):
    sheet = (book := workbook()).active
    sheet["D3"], sheet["E3"], sheet["E3"].number_format = "すすむ", 3, '0"マス"'
    assert opened(tmp_path, book).game.rules.squares[1].value == 3


def test_a_merged_name_is_one_player(tmp_path):
    book = Workbook()
    for row in (["名前", "回"], ["はな", 1], [None, 2], ["そら", 1]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(tmp_path / "a.xlsx")
    assert read_names(tmp_path / "a.xlsx") == ["はな", "そら"]


def test_what_is_not_used_as_it_is_seen_is_told_of(tmp_path):
    sheet = (book := workbook()).active
    sheet.add_image(Pasted(png("red")), "H3")
    sheet.row_dimensions[5].hidden = True
    sheet["B7"], sheet["B7"].number_format = 12345, "0.00E+00"
    found = [(each.code, each.place.line) for each in opened(tmp_path, book).warnings]
    assert found == [("picture_not_used", 3), ("hidden_row", 5), ("format_ignored", 7)]


def test_a_picture_placed_in_its_cell(tmp_path):
    """The parts are those that Excel 365 writes."""
    (book := workbook()).active["C4"] = "#VALUE!"
    book.save(plain := io.BytesIO())
    parts = {name: zipfile.ZipFile(plain).read(name) for name in zipfile.ZipFile(plain).namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    parts |= {
        sheet: parts[sheet].replace(b'r="C4"', b'r="C4" vm="1"'),
        "xl/metadata.xml": '<metadata><futureMetadata><bk><rvb i="0"/></bk></futureMetadata>'
        '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>0</v><v>5</v></rv></rvData>',
        "xl/richData/rdrichvaluestructure.xml": '<rvStructures><s t="_localImage">'
        '<k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/></s></rvStructures>',
        "xl/richData/richValueRel.xml": '<richValueRels xmlns:r="r"><rel r:id="rId1"/></richValueRels>',
        "xl/richData/_rels/richValueRel.xml.rels": "<Relationships>"
        '<Relationship Id="rId1" Target="../media/image1.png"/></Relationships>',
        "xl/media/image1.png": png("#00ffaa").getvalue(),
    }
    with zipfile.ZipFile(tmp_path / "s.xlsx", "w") as file:
        for name, data in parts.items():
            file.writestr(name, data)
    issue = opened(tmp_path)
    assert [each.number for each in issue.game.rules.squares if each.picture] == [3]
    assert pixels_near(picture_of(Edition(issue).board()), (0, 255, 170)) > 1500
