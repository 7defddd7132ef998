"""The one table of keys. It feeds the bindings, the help screen and the tooltips."""

from functools import cache
from typing import NamedTuple

from nqueens_viz.lessons.names import COMPARE_PANELS, WATCH_PANELS
from nqueens_viz.state import camera, choices, clicker, display, editing, playback, practice
from nqueens_viz.state.actions import Action, Change, act, ask
from nqueens_viz.state.effects import Quit

WATCH, COMPARE, PRACTICE, BOARD = ("watch",), ("compare",), ("practice",), ("board",)
MARKING = ("marking",)
PLAYING = WATCH + COMPARE
ANY = PLAYING + PRACTICE + BOARD + MARKING
ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Binding(NamedTuple):
    """A line of the help screen, whose words are `key.NAME`."""

    name: str
    modes: tuple[str, ...]
    actions: dict[str, Action]
    shown_as: str = ""  # for keys that are too many to list


def _bind(name: str, modes: tuple[str, ...], keys: str, action: Action) -> Binding:
    return Binding(name, modes, dict.fromkeys(keys.split(), action))


def _pair(name: str, modes: tuple[str, ...], keys: str, change: Change) -> Binding:
    """The first key goes forwards or up, and the second back or down."""
    return Binding(
        name, modes, dict(zip(keys.split(), (act(change, 1), act(change, -1)), strict=True))
    )


def _arrows(name: str, modes: tuple[str, ...], change: Change, held: str = "") -> Binding:
    actions = {held + key: act(change, *way) for key, way in ARROWS.items()}
    return Binding(name, modes, actions, held + "arrows")


def _panels(modes: tuple[str, ...], panels: tuple[str, ...]) -> Binding:
    actions = {str(key): act(display.toggle_panel, name) for key, name in enumerate(panels, 1)}
    return Binding("panels", modes, actions, f"1–{len(panels)}")


BINDINGS = (
    _bind("play", PLAYING, "space", act(playback.play, 1)),
    _bind("play_back", PLAYING, "r", act(playback.play, -1)),
    _pair("step", PLAYING, "right left", playback.step),
    _bind("restart", PLAYING, "home", act(playback.go_to, 0)),
    _bind("end", PLAYING, "end", act(playback.go_to, "end")),
    _bind("next_solution", PLAYING, "s", act(playback.next_solution)),
    _bind("previous_solution", PLAYING, "shift+s", act(playback.previous_solution)),
    _bind("go_to", PLAYING, "g", act(display.toggle_dialog, "go_to_step")),
    _pair("speed", PLAYING, "+ -", playback.change_speed),
    _bind("coarse", WATCH, "m", act(choices.toggle_coarse)),
    _bind("first", PLAYING, "f", act(choices.toggle_first_only)),
    _pair("n", PLAYING, "up down", choices.change_n),
    _arrows("cursor", PRACTICE, practice.move_cursor),
    _bind("choose", PRACTICE, "enter space", act(practice.choose_at_cursor)),
    _bind("finished", PRACTICE, "backspace", act(practice.say_finished)),
    _bind("safe", PRACTICE, "s", act(practice.say_safe)),
    _bind("blocked", PRACTICE, "x", act(practice.say_blocked)),
    _bind("hint", PRACTICE, "h", act(practice.hint)),
    _bind("show_me", PRACTICE, "n", act(practice.show_me)),
    _bind("undo", PRACTICE, "u ctrl+z", act(practice.undo)),
    _bind("restart", PRACTICE, "home", act(practice.restart)),
    _bind("level", PRACTICE, "m", act(practice.toggle_level)),
    _bind("first", PRACTICE, "f", act(practice.toggle_goal)),
    _arrows("cursor", BOARD, editing.move_cursor),
    _bind("use_tool", BOARD, "enter space", act(editing.use_tool_at_cursor)),
    _bind("tool", BOARD, "m", act(editing.next_tool)),
    _bind("complete", BOARD, "s", act(editing.ask_completions)),
    _bind("undo", BOARD, "u ctrl+z", act(editing.undo)),
    _bind("clear", BOARD, "home", act(editing.clear)),
    _bind("save", BOARD, "ctrl+s", act(editing.save)),
    _pair("mistake", MARKING, "right left", editing.turn_mistake),
    _pair("n", PRACTICE + BOARD, "ctrl+up ctrl+down", choices.change_n),
    _bind("algorithm", WATCH + PRACTICE + BOARD, "a", act(choices.next_algorithm)),
    _pair("clicker", ANY, "pagedown pageup", clicker.click),
    _bind("blank", ANY, "b .", act(display.toggle_blank)),
    _bind("present", ANY, "f5", act(display.present)),
    _bind("escape", ANY, "escape", act(display.escape)),
    _bind("fullscreen", ANY, "f11", act(display.toggle_fullscreen)),
    _bind("watch", ANY, "w", act(choices.set_mode, "watch")),
    _bind("compare", ANY, "c", act(choices.toggle_mode, "compare")),
    _bind("practice", ANY, "p", act(choices.toggle_mode, "practice")),
    _bind("board", ANY, "y", act(choices.toggle_mode, "board")),
    _panels(WATCH + PRACTICE, WATCH_PANELS),
    _panels(COMPARE, COMPARE_PANELS),
    _pair("zoom", WATCH + PRACTICE, "] [", camera.zoom),
    _arrows("tree", WATCH + PRACTICE, camera.move_focus, "shift+"),
    _bind("node", WATCH, "shift+enter", act(camera.go_to_node)),
    _bind("lessons", ANY, "l", act(display.toggle_dialog, "lessons")),
    _bind("export", ANY, "e", act(display.toggle_dialog, "export")),
    _bind("settings", ANY, "o", act(display.toggle_dialog, "display")),
    _bind("variants", ANY, "v", act(display.toggle_dialog, "search")),
    _bind("theme", ANY, "t", act(display.next_theme)),
    _pair("text_size", ANY, "ctrl++ ctrl+-", display.change_text_size),
    _bind("copy", ANY, "ctrl+c", act(display.copy_moment)),
    Binding("focus", ANY, {}, "tab enter"),  # these act on hotspots, so the controller has them
    _bind("help", ANY, "f1", act(display.toggle_dialog, "help")),
    _bind("quit", ANY, "ctrl+q", act(ask, Quit())),
)
TYPING = {
    **{str(digit): act(display.type_digit, str(digit)) for digit in range(10)},
    "backspace": act(display.type_digit, ""),
    "enter": act(display.go_to_typed),
}


def bindings(mode: str) -> list[Binding]:
    return [binding for binding in BINDINGS if mode in binding.modes]


@cache
def key_actions(mode: str) -> dict[str, Action]:
    return {key: action for binding in bindings(mode) for key, action in binding.actions.items()}


def key_of(action: Action | None, mode: str) -> str | None:
    return next((key for key, bound in key_actions(mode).items() if bound == action), None)
