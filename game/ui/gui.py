"""pygame_gui's widgets, in our colours and at our scale, for the menus and dialogs."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import pygame
import pygame_gui
from pygame import Rect
from pygame_gui.core import ObjectID, UIElement
from pygame_gui.core.surface_cache import SurfaceCache
from pygame_gui.elements import UIButton, UIDropDownMenu, UITextEntryLine

from game.storage.folders import shipped
from game.ui import contrast
from game.ui.brush import Action
from game.ui.showable import showable
from game.ui.theme import BLACK, BRASS, CARD, CLOTH, GOLD, INK, SEPIA, WHITE, Colour, Face, mix
from game.ui.widgets import LIT, Button, Look


def _hex(colour: Colour) -> str:
    return "#{:02X}{:02X}{:02X}".format(*colour)


def _literal(label: str) -> str:
    """pygame_gui translates a label that is one of its own ids. None of the widgets used here reads markup."""
    return showable(label) + " " * label.startswith("pygame-gui.")


def _theme(scale: float, stark: bool) -> dict[str, Any]:
    def block(fill: Colour, lit: Colour, edge: Colour, ink: Colour, face: Face, size: int) -> dict[str, Any]:
        if stark:
            fill, edge, ink = map(contrast.stark, (fill, edge, ink))
        colours = {"dark_bg": fill, "text_cursor": ink}
        for state in ("normal", "hovered", "active", "selected"):
            colours |= {f"{state}_bg": fill if state == "normal" else lit, f"{state}_text": ink}
            colours[f"{state}_border"] = edge
        colours |= {"disabled_bg": fill, "disabled_border": mix(edge, fill, 0.6)}
        colours["disabled_text"] = mix(ink, fill, 0.6)
        path = str(shipped("assets", "fonts", face.value))
        return {
            "colours": {name: _hex(colour) for name, colour in colours.items()},
            "font": {"name": face.name.lower(), "size": str(round(size * scale)), "regular_path": path},
            "misc": {"shape": "rectangle", "border_width": str(max(1, round(scale))), "shadow_width": "0"},
        }

    plain = block(mix(CARD, WHITE, 0.6), LIT, SEPIA, INK, Face.BODY, 19)
    padded = plain | {"misc": plain["misc"] | {"padding": f"{round(10 * scale)},2"}}
    listed = plain | {"misc": plain["misc"] | {"list_item_height": str(round(34 * scale))}}
    return {
        "defaults": {"colours": plain["colours"]},
        "button": plain,
        "text_entry_line": padded,
        "drop_down_menu": plain | {"misc": plain["misc"] | {"open_button_width": str(round(30 * scale))}},
        "drop_down_menu.#drop_down_options_list": listed,
        "drop_down_menu.#expand_button": {"font": {"name": "fira_code_symbols", "size": "14"}},
        "@GOLD": block(GOLD, mix(GOLD, WHITE, 0.3), mix(GOLD, INK, 0.35), BLACK, Face.BOLD, 21),
        "@CLOTH": block(CLOTH, mix(CLOTH, GOLD, 0.18), mix(CLOTH, BRASS, 0.7), CARD, Face.BOLD, 21),
    }


class _NoCache(SurfaceCache):
    """pygame_gui keeps its widgets' shapes on sheets of 4 MB. Ours are plain rectangles, as quick to draw again."""

    def __init__(self) -> None:
        self.cache_long_term_lookup, self.cache_short_term_lookup, self.low_on_space = {}, {}, False

    def add_surface_to_cache(self, surface: pygame.Surface, string_id: str) -> None:
        pass


@lru_cache(maxsize=2)
def _manager(size: tuple[int, int], scale: float, stark: bool) -> pygame_gui.UIManager:
    """Loading a theme is slow, and one manager serves every screen in turn."""
    manager = pygame_gui.UIManager(size, _theme(scale, stark), enable_live_theme_updates=False)
    manager.get_theme().shape_cache = _NoCache()
    return manager


class _Entry(UITextEntryLine):
    def validate_text_string(self, text_to_validate: str) -> bool:
        """Asked of whatever is pasted."""
        return showable(text_to_validate) == text_to_validate


class Gui:
    def __init__(self, size: tuple[int, int], scale: float, *, stark: bool = False) -> None:
        self.size = size
        self.named: dict[str, Rect] = {}  # where each widget is
        self._manager = _manager(size, scale, stark)
        self._answers: dict[UIElement, Callable[[pygame.Event], object]] = {}
        self._menus: dict[str, UIDropDownMenu] = {}

    @property
    def typing(self) -> bool:
        return any(isinstance(widget, UITextEntryLine) and widget.is_focused for widget in self._answers)

    @property
    def open_list(self) -> str | None:
        """The name of the drop-down list that is open, if one is."""
        unrolled = (
            name for name, menu in self._menus.items() if menu.current_state is menu.menu_states["expanded"]
        )
        return next(unrolled, None)

    def close_list(self) -> None:
        for menu in self._menus.values():
            menu.unfocus()  # type: ignore[no-untyped-call]
        self._manager.update(0)

    def clear(self) -> None:
        self._manager.set_focus_set(None)
        self._manager.clear_and_reset()  # type: ignore[no-untyped-call]
        self._answers, self.named, self._menus = {}, {}, {}

    def button(self, area: Rect, button: Button, look: Look = Look.CARD) -> None:
        widget = UIButton(area, _literal(button.label), self._manager, object_id=ObjectID(None, f"@{look.name}"))
        self.named[button.label] = area
        if (action := button.action) is None:
            widget.disable()  # type: ignore[no-untyped-call]
        else:
            self._answers[widget] = lambda event: action()

    def menu(
        self, area: Rect, name: str, labels: Mapping[str, str], value: str, change: Callable[[str], None]
    ) -> None:
        """A drop-down list of values, each shown by its label."""
        values = {_literal(label): value for value, label in labels.items()}
        widget = UIDropDownMenu(list(values), _literal(labels[value]), area, self._manager)
        self.named[name], self._menus[name] = area, widget
        self._answers[widget] = lambda event: change(values[event.text])

    def entry(self, area: Rect, text: str, change: Callable[[str], None], finish: Action, most: int = 60) -> None:
        widget, text = _Entry(area, self._manager), showable(text, most)
        widget.set_text_length_limit(most)
        widget.set_text(text)  # An initial text would be translated.
        self._manager.set_focus_set(widget)
        widget.select_range, widget.edit_position = [0, len(text)], len(text)

        def answer(event: pygame.Event) -> None:
            change(widget.get_text())
            if event.type == pygame_gui.UI_TEXT_ENTRY_FINISHED:
                finish()

        self._answers[widget] = answer

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._manager.update(0)  # It takes a press only where it last saw the pointer.
        elif event.type == pygame.TEXTINPUT:
            event = pygame.Event(event.type, text=showable(event.text))
        self._manager.process_events(event)
        answered = (
            pygame_gui.UI_BUTTON_PRESSED,
            pygame_gui.UI_DROP_DOWN_MENU_CHANGED,
            pygame_gui.UI_TEXT_ENTRY_CHANGED,
            pygame_gui.UI_TEXT_ENTRY_FINISHED,
        )
        if event.type in answered and event.ui_element in self._answers:
            self._answers[event.ui_element](event)

    def update(self, seconds: float) -> None:
        self._manager.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._manager.draw_ui(surface)
