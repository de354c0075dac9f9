"""A message or a question, over whatever screen asked it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.brush import Action, Brush
from game.ui.screens.page import MARGIN, Page, draw_sheet
from game.ui.widgets import BODY, Button

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH = 720
_MESSAGE = BODY._replace(size=20)


class Dialog(Page):
    """Each answer closes it, then does its action, if it has one."""

    def __init__(
        self,
        app: "App",
        title: str,
        message: str,
        answers: Sequence[Button] = (),
        cite: Callable[[str], None] | None = None,
    ) -> None:
        """With `cite`, a click on a rule's id in the message opens that rule."""
        super().__init__(app)
        self.title, self.message, self._cite = title, message, cite
        self._answers = answers or [Button("Close", None)]

    @property
    def _sheet(self) -> FRect:
        return self.centred(_WIDTH, 216 + self.app.brush().depth(self.message, _MESSAGE, _WIDTH - 2 * MARGIN))

    def enter(self) -> None:
        buttons = [Button(answer.label, partial(self._answer, answer.action)) for answer in self._answers]
        self.add_buttons(self._sheet, buttons)

    def paint(self, brush: Brush) -> None:
        brush.cite = self._cite
        brush.paragraph(self.message, draw_sheet(brush, self._sheet, self.title), _MESSAGE)

    def _answer(self, action: Action | None) -> None:
        self.app.pop()
        if action:
            action()
