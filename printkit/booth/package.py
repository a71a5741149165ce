"""Everything to upload for one issue, made together and written together."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from printkit.booth.archive import for_notepad, is_portable, zipped
from printkit.booth.claims import furigana_in
from printkit.booth.goods import Goods, PdfFile, measured
from printkit.booth.plain_text import plain_text
from printkit.booth.posters import marked, thumbnail, wide_card
from printkit.booth.samples import Chosen, own_samples, sample_images, usual_samples
from printkit.claims.typed import check_typed
from printkit.compose.composer import Composer
from printkit.compose.cover import cover_of
from printkit.compose.look import look_of
from printkit.compose.wording import Wording
from printkit.document.walking import every_text
from printkit.issue.load import Issue
from printkit.issue.text import read_bytes
from printkit.press.files import write_files
from printkit.press.raster import png
from printkit.problems import BadInput, CheckFailed, Problem, problem, unknown
from printkit.publish.edition import Edition
from printkit.publish.profiles import profile_of
from printkit.publish.registry import KINDS, LABEL, LEAFLET, RULEBOOK, SIGN
from printkit.verify import verify

_BOOKLET = "booklet"
_LARGEST_FILE = 100_000_000


@dataclass(frozen=True)
class Package:
    paths: list[Path]
    warnings: list[Problem]


def package(issue: Issue, out: str | Path = "output", lang: str = "ja") -> Package:
    """Write the upload into `out/<issue id>/booth/`. An issue that fails verification writes nothing."""
    verdict = verify(issue, lang, finds_rulings=True)
    if verdict.faults:
        raise CheckFailed(*verdict.faults)
    edition, folder = Edition(issue, lang), Path(out) / issue.id / "booth"
    made = _made(edition)
    book = list(edition.book_pages())
    goods = _goods(edition, lang, made, furigana_in(book, Wording(issue, lang).can_read))
    usual = usual_samples(made, goods, book)
    upload = _upload(issue, lang, goods, usual, own_samples(issue, made) or usual)
    write_files({folder / name: data for name, data in upload.items()})
    ours = re.compile(rf"sample-(?:cover|page|{'|'.join(KINDS)})(?:-\d+)?{re.escape(_tag(lang))}\.png")
    for path in folder.iterdir():
        if ours.fullmatch(path.name) and path.name not in upload:
            path.unlink()
    warnings = {each.text(): each for each in (*verdict.warnings, *edition.warnings)}
    return Package([folder / name for name in upload], list(warnings.values()))


def _tag(lang: str) -> str:
    return "" if lang == "ja" else f".{lang}"


def _made(edition: Edition) -> dict[str, PdfFile]:
    """What `build` makes, and what else the issue asks for."""
    shop, files = edition.issue.details.shop, edition.documents()
    for kind, make in (
        (LEAFLET, edition.folded_rules),
        (LABEL, edition.box_label),
        (SIGN, edition.table_sign),
    ):
        if kind.name in (*shop.files, *shop.samples):
            files[edition.file_name(kind.name)] = make()
    return {each.kind: each for each in (measured(name, data) for name, data in files.items())}


def _goods(edition: Edition, lang: str, made: Mapping[str, PdfFile], furigana: str) -> Goods:
    issue = edition.issue
    profile, booklet, own = profile_of(issue, _BOOKLET), None, dict[str, bytes]()
    sold = issue.details.shop.files or [_BOOKLET, *(name for name in made if KINDS[name].has)]
    for n, name in enumerate(sold):
        place = issue.source.place_of(("shop", "files", n))
        if name in made or name == _BOOKLET:
            continue
        if not (path := issue.folders.find(name) if Path(name).suffix else None):
            raise BadInput(
                unknown("unknown_goods", name, (*made, _BOOKLET, LEAFLET.name, LABEL.name, SIGN.name), place)
            )
        if path.stem.split(".")[0].casefold() in ("readme", *sold, RULEBOOK.name) or path.name in own:
            raise BadInput(problem("name_taken_in_zip", place, name=path.name))
        own[path.name] = read_bytes(path, _LARGEST_FILE)
    if profile.imposed and _BOOKLET in sold:
        folded = Edition(issue, lang, profile=_BOOKLET)
        booklet = measured(folded.file_name(RULEBOOK.name), folded.rulebook())
    return Goods(
        {name: file for name, file in made.items() if name in sold}, booklet, profile.flip, furigana, own
    )


def _upload(issue: Issue, lang: str, goods: Goods, usual: Chosen, shown: Chosen) -> dict[str, bytes]:
    details, tag = issue.details, _tag(lang)
    wording = Wording(issue, lang, furigana="none")  # It is the parent who reads these.
    composer, look = Composer(wording), look_of(wording)
    stem = issue.id if is_portable(issue.id) else f"{details.first_day:%Y-%m}"
    names = {"archive": f"{stem}{tag}.zip", "note": f"README{tag}.txt"}

    note, listing = (composer.blocks(each, goods=goods, **names) for each in ("read_me.md", "listing.md"))
    if faults := check_typed(composer, listing, every_text((*note, *listing))).faults:
        raise CheckFailed(*faults)
    inside = {names["note"]: for_notepad(plain_text(note, wording))}
    inside |= {each.name: each.data for each in goods.documents} | goods.own_files
    # The posters show no page that the author has kept out of the samples.
    cover, samples = cover_of(composer), sample_images({"cover": usual["cover"]} | shown)
    images = {"thumbnail": thumbnail(look, cover, samples), "card": wide_card(look, cover, samples)}
    images |= {
        f"sample-{name}": marked(look, samples[name]) if details.shop.mark else samples[name]
        for name in shown
    }
    return {
        names["archive"]: zipped(inside, details.release_day or details.first_day),
        f"description{tag}.txt": plain_text(listing, wording).encode(),
        **{f"{name}{tag}.png": png(image) for name, image in images.items()},
    }
