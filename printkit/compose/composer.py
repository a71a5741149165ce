"""Templates become blocks. The methods that `Composer.DIRECTIVES` names are what templates can call."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from markupsafe import Markup

from printkit.caches import Same, cached_property
from printkit.compose import excerpts, glimpses
from printkit.compose.escape import MARK, hide
from printkit.compose.figures import figures_of, listed_cards
from printkit.compose.icons import step_icon
from printkit.compose.inscriptions import Inscriber
from printkit.compose.markdown import Markdown
from printkit.compose.pictures import sized
from printkit.compose.sections import LEFT_OUT, without_left_out
from printkit.compose.wording import Wording
from printkit.document import blocks as b
from printkit.document.text import Run, Text, plain
from printkit.document.walking import every_text
from printkit.issue.contents import address_faults
from printkit.play.examples import Example, Examples, topics_of
from printkit.play.record import Record, other_choices
from printkit.problems import BadInput, problem, unknown
from printkit.rules.model import Turn
from printkit.rules.own_pieces import OwnSet
from printkit.rules.scenes import Assembly, Glimpse, Group, Groups, QrCode, Scene, word
from printkit.rules.sides import Sides, sides_of
from printkit.tabletop import TabletopGame
from printkit.tabletop.pictures import Viewpoint


class Composer:
    """`printed` has each example that a template has placed."""

    DIRECTIVES = (
        "anchor",
        "page",
        "contents",
        "figure",
        "picture",
        "example",
        "worked_score",
        "card_list",
        "assembly",
        "qr",
        "turn_steps",
        "excerpt",
        "pieces",
    )

    def __init__(self, wording: Wording) -> None:
        self.wording, self.issue = wording, wording.issue
        self.examples = Examples(self.issue, wording.sample_names)
        self.printed: dict[str, Example] = {}
        self.score_cards: dict[Hashable, b.ScoreCard] = {}
        """The book shows the sheet's own table, which is composed once."""
        self._markdown = Markdown(wording, mascot.face if (mascot := self.issue.details.mascot) else "")
        wording.sandbox.globals.update({name: getattr(self, name) for name in self.DIRECTIVES})
        wording.sandbox.globals.update({kind: partial(self._panel, kind) for kind in get_args(b.PanelKind)})
        wording.sandbox.globals["pictured"] = self.pictured

    def blocks(self, template: str, **context: Any) -> b.Blocks:
        return without_left_out(self._markdown.document(self.wording.render(template, **context)))

    @cached_property
    def figures(self) -> dict[str, Scene]:
        has_sheets = self.wording.has("scoresheets")
        return dict(self.wording.memo.get(figures_of, lambda: figures_of(self.issue, has_sheets)))

    @cached_property
    def inscriber(self) -> Inscriber:
        return Inscriber(self.wording)

    def anchor(self, name: str) -> Markup:
        """Names the place of whatever comes next."""
        return self.placed(b.Anchor(str(name)))

    def page(self, anchor: str) -> Markup:
        """The number of the page that an anchor is on, as a link."""
        return Markup(f"[{MARK}](<#{hide(str(anchor))}>)")

    def contents(self) -> Markup:
        return self.placed(b.Contents())

    def figure(self, name: str) -> Markup:
        """One of the family's own pictures of the game."""
        if name not in self.figures:
            raise BadInput(unknown("unknown_figure", name, self.figures))
        return self.placed(b.Diagram(self.figures[name].part))

    def turn_steps(self) -> Markup:
        """For a 早見表 that nobody writes."""
        steps = excerpts.steps(self._way_to_play)
        return self.placed(self._with_pictures(steps, iter(()))) if steps else Markup()

    def excerpt(self, about: str) -> Markup:
        if about not in excerpts.HEADINGS:
            raise BadInput(unknown("unknown_value", str(about), excerpts.HEADINGS))
        return Markup().join(map(self.placed, excerpts.passage(self._way_to_play, about, self.wording.lang)))

    @cached_property
    def _way_to_play(self) -> b.Blocks:
        """Read again, without counting its examples and warnings twice."""
        printed, warnings = dict(self.printed), self.wording.warnings[:]
        blocks = self.blocks("play.md")
        self.printed, self.wording.warnings[:] = printed, warnings
        return blocks

    def pictured(self, *pictures: object, caller: Callable[[], str]) -> Markup:
        """Each item of the lists inside gets the next of these pictures, or else one that suits its words."""
        given = iter(pictures)
        blocks = [
            self._with_pictures(each, given) if isinstance(each, b.Items) else each
            for each in self._markdown.blocks(caller())
        ]
        return Markup().join(map(self.placed, blocks))

    def pieces(self, typed: str) -> Glimpse:
        """For `pictured`."""
        return glimpses.of_pieces(str(typed), self.issue.stock)

    def _with_pictures(self, items: b.Items, given: Iterator[object]) -> b.Items:
        """Points that follow each other and name the same card share one picture of it."""
        rows: list[tuple[Glimpse, b.Blocks]] = []
        for item in items.items:
            words = "".join(map(plain, every_text(item)))
            shown = self._glimpse(next(given, ""), words)
            is_more = items.start is None and rows and rows[-1][0] == shown
            if is_more and shown == glimpses.of_subject(words, self.issue.stock):
                item = rows.pop()[1] + item
            rows.append((shown, item))
        pictures = tuple(b.Diagram(shown, place=items.place) for shown, _ in rows)
        return replace(items, items=tuple(item for _, item in rows), pictures=pictures)

    def _glimpse(self, picture: object, words: str) -> Glimpse:
        """A name is an example's, or else a drawing's. A list is of examples, and the first found is used."""
        topics = set(topics_of(self.issue.game)) if self.issue.has_model else set()
        found: Iterable[Glimpse]
        if isinstance(picture, Glimpse):
            found = [picture]
        elif isinstance(picture, list | tuple) or set(str(picture).split("+")) <= topics:
            names = map(str, picture if isinstance(picture, list | tuple) else [picture])
            found = (self._of_example(name) for name in names if set(name.split("+")) <= topics)
        else:
            found = [glimpses.of_art(str(picture))] if picture else []
        shown = next((each for each in found if each.stages or each.square), None)
        return shown or glimpses.of_subject(words, self.issue.stock) or glimpses.of_art(step_icon(words))

    def _of_example(self, name: str) -> Glimpse:
        example, topic = self.examples.of_turns(name, optional=True), name.split("+")[0]
        if example is None or not (turns := example.record.turns):
            return Glimpse()
        telling = (each for each in turns if topic in (*each.rules, *(event.kind for event in each.events)))
        turn = next(telling, turns[-1])
        return glimpses.of_turn(topic, turn, self._scene(example.record, turn, turn.before.seat))

    def card_list(self, deck: str, most: int = 0, words: bool | None = None) -> Markup:
        """Every different card of a deck, or at most so many from all through it."""
        say, lang = self.wording.say, self.wording.lang
        blocks = listed_cards(self._set(deck), max(0, int(most)), lang, say, self.inscriber.text, words)
        return Markup().join(map(self.placed, blocks))

    def assembly(self, tokens: str) -> Markup:
        """How a set of tokens is folded."""
        return self.placed(b.Diagram(Assembly(self._set(tokens).pieces[0])))

    def qr(self, address: str, caption: object = "") -> Markup:
        """A QR code, with its words and its address beside it."""
        if faults := list(address_faults(str(address))):
            raise BadInput(*faults)
        link = (Run(str(address), link=str(address)),)
        words = (
            [b.Paragraph(tuple(replace(run, strong=True) for run in self._text(caption)))] if caption else []
        )
        code = b.Diagram(QrCode(str(address)))
        return self.placed(b.SideBySide(((code,), (*words, b.Code((link,)))), (0.27, 0.73)))

    def _set(self, name: str) -> OwnSet:
        if name not in self.issue.sets:
            raise BadInput(unknown("unknown_value", str(name), self.issue.sets))
        return self.issue.sets[name]

    def picture(
        self,
        name: str,
        caption: object = "",
        alt: object = "",
        width: object = "",
        height: object = "",
        align: str = "",
    ) -> Markup:
        if any(run.is_page for run in self._text(alt)):
            raise BadInput(problem("page_in_alt"))
        picture = b.Picture(str(name), self._text(caption), plain(self._text(alt)))
        return self.placed(sized(picture, str(width), str(height), align))

    def example(
        self,
        name: str,
        title: object = "",
        otherwise: bool = False,
        optional: bool = False,
        seen_by: object = "",
    ) -> Markup:
        """A worked example. `otherwise` adds what another choice would have done in its last turn.

        It shows what the player of its first turn sees, or else the seat `seen_by`, or with "all" everything.
        """
        self._check_model()
        example = self.examples.of_turns(name, optional)
        if example is None and name in self.examples.files and self.examples.is_outgrown(name):
            return self.anchor(LEFT_OUT + name)
        if example is None or not example.record.turns:
            return Markup()
        record = self.record_of(example)
        seats = {"": record.turns[0].before.seat, "all": None} | {
            str(n + 1): n for n in range(len(record.players))
        }
        if str(seen_by) not in seats:
            raise BadInput(unknown("unknown_value", str(seen_by), list(seats)[1:]))
        seat = seats[str(seen_by)]
        steps = [self.step(record, turn, "" if n else title, seat) for n, turn in enumerate(record.turns)]
        choose = partial(other_choices, record.game, record.turns[-1])
        for other in self.wording.memo.get((other_choices, Same(record)), choose)[:1] if otherwise else ():
            steps.append(self.step(record, other, word("otherwise", turn=other), seat))
        return self._worked(example, steps)

    def worked_score(self, name: str, title: object = "") -> Markup:
        """The best hand at the end of a play, added up line by line."""
        self._check_model()
        example = self.examples.of_a_game(name)
        game, state = self.record_of(example).game, example.record.state
        seat = Sides(lowest_wins=sides_of(game).lowest_wins).leaders(game.totals(state))[0]
        score = game.tally(state, seat)
        groups = tuple(
            Group(line.pieces, line.label, word("points", points=line.points)) for line in score.lines
        )
        scene = Scene(Groups(groups, "plus", word("sum", score=score)))
        player = self.wording.markup(word("player", name=example.record.players[seat]))
        caption = self.wording.text(self.wording.render("score_caption.md", score=score, name=player))
        heading = self._text(title or word("score_of", name=player))
        return self._worked(example, [b.Step(heading, scene, caption)])

    def _check_model(self) -> None:
        if not self.issue.has_model:
            raise BadInput(problem("needs_model"))

    def record_of(self, example: Example) -> Record:
        """Its players' names are then known to have been typed in its file."""
        if example.play:
            self.wording.origins.note(example.play.source)
        return example.record

    def step(self, record: Record, turn: Turn[Any], title: object = "", seen_by: int | None = None) -> b.Step:
        player = self.wording.markup(word("player", name=record.players[turn.before.seat]))
        usual = word("turn_of_all") if turn.is_everybodys else word("turn_of", name=player)
        scene = self._scene(record, turn, seen_by)
        heading, tell = self._text(title or usual), partial(self.wording.caption, turn, record, seen_by)
        return b.Step(
            heading, scene, self.wording.memo.get((b.Step, Same(record), Same(turn), seen_by), tell)
        )

    def _scene(self, record: Record, turn: Turn[Any], seen_by: int | None) -> Scene:
        def drawn() -> Scene:
            game = record.game
            if isinstance(game, TabletopGame) and type(game).scene is TabletopGame.scene:
                return game.scene_for(turn, Viewpoint(seen_by, record.players))
            return game.scene(turn)

        return self.wording.memo.get((Scene, Same(record), Same(turn), seen_by), drawn)

    def _worked(self, example: Example, steps: list[b.Step]) -> Markup:
        anchor = "" if example.name in self.printed else f"example:{example.name}"
        self.printed[example.name] = example
        return self.placed(
            b.Worked(anchor, tuple(steps), tuple(map(self.wording.say, example.record.players)))
        )

    def _panel(
        self, kind: b.PanelKind, title: object = "", anchor: str = "", *, caller: Callable[[], str]
    ) -> Markup:
        blocks = self._markdown.blocks(caller())
        return self.placed(b.Panel(kind, self._text(title), blocks, str(anchor), self._markdown.face))

    def placed(self, block: b.Block) -> Markup:
        """Markdown that stands for a block, for a template to put where it belongs."""
        return Markup(self._markdown.directive(block))

    def _text(self, value: object) -> Text:
        return self.wording.text(self.wording.markup(value))
