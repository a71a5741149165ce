"""Everything to upload for one issue, made together and written together."""

from dataclasses import dataclass
from pathlib import Path

from printkit.booth.archive import for_notepad, is_portable, zipped
from printkit.booth.goods import Goods, measured
from printkit.booth.plain_text import plain_text
from printkit.booth.posters import thumbnail, wide_card
from printkit.booth.samples import sample_pages
from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.compose.look import look_of
from printkit.compose.wording import Wording
from printkit.issue.load import Issue
from printkit.press.files import write_files
from printkit.press.raster import png
from printkit.problems import CheckFailed, Problem
from printkit.publish.edition import Edition
from printkit.publish.profiles import profile_of
from printkit.publish.registry import RULEBOOK
from printkit.verify import verify


@dataclass(frozen=True)
class Package:
    paths: list[Path]
    warnings: list[Problem]


def package(issue: Issue, out: str | Path = "output", lang: str = "ja") -> Package:
    """Write the upload into `out/<issue id>/booth/`. An issue that fails verification writes nothing."""
    verdict = verify(issue)
    if verdict.faults:
        raise CheckFailed(*verdict.faults)
    edition = Edition(issue, lang)
    goods = _goods(edition, lang)
    made = _upload(issue, lang, goods)
    files = {Path(out) / issue.id / "booth" / name: data for name, data in made.items()}
    write_files(files)
    warnings = {each.text(): each for each in (*verdict.warnings, *edition.warnings)}
    return Package(list(files), list(warnings.values()))


def _goods(edition: Edition, lang: str) -> Goods:
    home = [measured(name, data) for name, data in edition.documents().items()]
    profile, booklet = profile_of(edition.issue, "booklet"), None
    if profile.imposed:
        folded = Edition(edition.issue, lang, profile="booklet")
        booklet = measured(folded.file_name(RULEBOOK.name), folded.rulebook())
    return Goods({each.kind: each for each in home}, booklet, profile.flip)


def _upload(issue: Issue, lang: str, goods: Goods) -> dict[str, bytes]:
    details, tag = issue.details, "" if lang == "ja" else f".{lang}"
    wording = Wording(issue, lang, furigana="none")  # It is the parent who reads these.
    composer, look = Composer(wording), look_of(wording)
    stem = issue.id if is_portable(issue.id) else f"{details.first_day:%Y-%m}"
    names = {"archive": f"{stem}{tag}.zip", "note": f"README{tag}.txt"}

    def text(template: str) -> str:
        return plain_text(composer.blocks(template, goods=goods, **names), wording)

    inside = {names["note"]: for_notepad(text("read_me.md"))}
    inside |= {each.name: each.data for each in goods.documents}
    cover, samples = documents.cover(composer), sample_pages(goods)
    images = {"thumbnail": thumbnail(look, cover, samples), "card": wide_card(look, cover, samples)}
    images |= {f"sample-{name}": image for name, image in samples.items()}
    return {
        names["archive"]: zipped(inside, details.release_day or details.first_day),
        f"description{tag}.txt": text("listing.md").encode(),
        **{f"{name}{tag}.png": png(image) for name, image in images.items()},
    }
