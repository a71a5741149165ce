"""An issue that is kept on show: watched, and rebuilt after each save."""

from threading import Event

from printkit.preview.builder import Builder, Job
from printkit.preview.display import Display
from printkit.preview.watcher import Watcher


class Bench:
    """`pause` is the seconds for which the pages on show have the processor before the checks begin."""

    def __init__(self, job: Job, messages: str, pause: float) -> None:
        self.display = Display(job.folder.name, messages)
        self.builder = Builder(job, self.display)
        self._watcher, self._pause = Watcher(self.builder.folders), pause

    def nudge(self) -> None:
        """For a caller who knows of a save before the watcher does."""
        self._watcher.changed.set()

    def turn_to(self, document: str) -> None:
        if document != self.display.showing:
            self.display.showing = document
            self.display.update(is_building=True)
            self.nudge()

    def run(self, stop: Event) -> None:
        changed, self.builder.stop = self._watcher.changed, stop
        with self._watcher:
            while not stop.is_set():
                # On Windows, Ctrl-C cannot interrupt a wait without a time limit.
                if not changed.wait(0.2):
                    continue
                changed.clear()
                self.builder.show()
                self._watcher.folders = self.builder.folders
                if changed.wait(self._pause):
                    continue
                for _ in self.builder.checks():
                    # The moment's rest lets a request that is waiting have the engine.
                    if changed.wait(0.001) or stop.is_set():
                        break
