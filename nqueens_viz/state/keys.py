"""The core's keys, and the table that joins them with the features'. It also feeds the help."""

from collections.abc import Callable, Container
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from nqueens_viz.specs.mode_kinds import ModeKind, mode_kind, mode_kinds, panels_of
from nqueens_viz.specs.names import PLAYING_TREES, ModeName, Panel
from nqueens_viz.state import camera, choices, display, playback, slides
from nqueens_viz.state.actions import Action, Change, act, ask
from nqueens_viz.state.effects import ChooseFile, Paste, Quit
from nqueens_viz.state.hooks import is_editor, takes_text, window_hooks
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State


class ModesWhere(Container[str]):
    """The modes whose kind passes a test, those of features included."""

    def __init__(self, test: Callable[[ModeKind], bool]) -> None:
        self._test = test

    def __contains__(self, mode: object) -> bool:
        return self._test(mode_kind(str(mode)))


Modes = Container[str]
WATCH = (ModeName.WATCH,)
WITH_A_CURSOR = ModesWhere(lambda kind: kind.is_tab and not kind.plays)
ONE_PUZZLE = ModesWhere(lambda kind: kind.is_tab and kind.name is not ModeName.COMPARE)
WITH_A_TREE = ModesWhere(lambda kind: Panel.TREE in kind.panels)
ANY, PLAYING = ModesWhere(lambda kind: True), ModesWhere(lambda kind: kind.plays)
# In the page, the browser keeps BROWSER_KEYS, and every Ctrl key except OUR_CTRL_KEYS.
# F5 is ours, because it is the key that a clicker sends to start presenting.
BROWSER_KEYS, OUR_CTRL_KEYS = ("f11",), ("ctrl+c", "ctrl+v", "ctrl+z", "ctrl+o")
# The bindings that work while a slide's form is open. The others would change the slide beneath its
# form, or close the form.
WHILE_WRITING = ("escape", "fullscreen", "text_size", "paste", "quit")
ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Scope(Enum):
    NO_DIALOG = auto()
    ALWAYS = auto()
    SLIDES = auto()  # while a lesson is presented; these override other bindings
    IN_DIALOG = auto()  # only in the dialogs that the binding names


class Binding(NamedTuple):
    """A group of keys and their actions: one line of the help screen, with the text `key.NAME`."""

    name: str
    modes: Modes
    actions: dict[str, Action]
    shown_as: str = ""  # for keys that are too many to list
    scope: Scope = Scope.NO_DIALOG
    repeats: bool = False  # whether the key repeats while it is held
    dialogs: tuple[str, ...] = ()
    after: str = ""  # the binding that it follows; if empty, the feature's previous one
    is_desktop_only: bool = False  # so the page's help leaves it out


def bind(name: str, modes: Modes, keys: str, action: Action) -> Binding:
    return Binding(name, modes, dict.fromkeys(keys.split(), action))


def always(binding: Binding) -> Binding:
    return binding._replace(scope=Scope.ALWAYS)


def bind_pair(name: str, modes: Modes, keys: str, change: Change) -> Binding:
    """Bind two keys: the first goes forwards or up, and the second back or down."""
    return Binding(
        name, modes, dict(zip(keys.split(), (act(change, 1), act(change, -1)), strict=True))
    )


def bind_arrows(name: str, modes: Modes, change: Change, held: str = "") -> Binding:
    actions = {held + key: act(change, *way) for key, way in ARROWS.items()}
    return Binding(name, modes, actions, held + "arrows", repeats=True)


def bind_panels(mode: str) -> Binding:
    # In Practice, plain digits are answers.
    held = "ctrl+" if mode_kind(mode).asks_questions else ""
    panels = enumerate(panels_of(mode), start=1)
    actions = {f"{held}{key}": act(display.toggle_panel, name) for key, name in panels}
    return Binding("panels", (mode,), actions, f"{held}1–{len(actions)}")


def in_dialog(dialog: str, actions: dict[str, Action]) -> Binding:
    """Return keys that work only while a dialog is open. The help screen does not list them."""
    return Binding("", ANY, actions, scope=Scope.IN_DIALOG, dialogs=(dialog,))


def bind_field(dialog: str, enter: Change) -> Binding:
    return in_dialog(dialog, {"backspace": act(display.backspace), "enter": act(enter)})


def _number_field(dialog: str, enter: Change) -> Binding:
    digits = {digit: act(display.type_digit, digit) for digit in "0123456789"}
    return in_dialog(
        dialog, {**digits, "backspace": act(display.type_digit, ""), "enter": act(enter)}
    )


def _on_desktop(binding: Binding) -> Binding:
    return always(binding)._replace(is_desktop_only=True)


def _built_in_bindings() -> tuple[Binding, ...]:
    return (
        bind("play", PLAYING, "space", act(playback.play, 1)),
        bind("play_back", PLAYING, "r", act(playback.play, -1)),
        bind_pair("step", PLAYING, "right left", playback.step)._replace(repeats=True),
        bind("restart", PLAYING, "home", act(playback.go_to, 0)),
        bind("end", PLAYING, "end", act(playback.go_to, "end")),
        bind("next_solution", PLAYING_TREES, "s", act(playback.next_solution)),
        bind("previous_solution", PLAYING_TREES, "shift+s", act(playback.previous_solution)),
        always(bind("go_to", PLAYING, "g", act(display.toggle_dialog, Dialog.GO_TO_STEP))),
        bind_pair("speed", PLAYING, "+ -", playback.change_speed),
        bind("coarse", WATCH, "m", act(choices.toggle_coarse)),
        bind("first", PLAYING_TREES, "f", act(choices.toggle_first_only)),
        bind_pair("n", PLAYING_TREES, "up down", choices.change_n),
        bind_pair("n", WITH_A_CURSOR, "ctrl+up ctrl+down", choices.change_n),
        bind_pair("n", WITH_A_CURSOR, "+ -", choices.change_n),  # macOS keeps Ctrl with an arrow
        always(bind("size", ANY, "shift+n", act(display.toggle_dialog, Dialog.SIZE))),
        bind("algorithm", ONE_PUZZLE, "a", act(choices.next_algorithm)),
        bind("best_first", ONE_PUZZLE, "q", act(choices.set_algorithm, "best")),
        always(bind_pair("clicker", ANY, "pagedown pageup", slides.click)),
        Binding(
            "slide",
            ANY,
            {key: act(slides.click, sum(way)) for key, way in ARROWS.items()},
            "arrows",
            Scope.SLIDES,
        ),
        always(bind("blank", ANY, "b .", act(display.toggle_blank))),
        always(bind("present", ANY, "f5 shift+p", act(display.present))),
        _on_desktop(bind("notes", ANY, "shift+w", act(display.toggle_notes))),
        _on_desktop(bind("swap", ANY, "shift+d", act(display.swap_displays))),
        always(bind("escape", ANY, "escape", act(display.escape))),
        always(bind("fullscreen", ANY, "f11 ctrl+f", act(display.toggle_fullscreen))),
        bind("watch", ANY, "w", act(choices.choose_mode, ModeName.WATCH)),
        bind("compare", ANY, "c", act(choices.toggle_mode, ModeName.COMPARE)),
        *(bind_panels(name) for name, kind in mode_kinds().items() if kind.panels),
        bind_pair("zoom", WITH_A_TREE, "] [", camera.zoom),
        bind_arrows("tree", WITH_A_TREE, camera.move_focus, "shift+"),
        bind("node", WATCH, "shift+enter", act(camera.go_to_node)),
        always(bind("panel_menu", ANY, "d", act(display.toggle_dialog, Dialog.PANELS))),
        bind("follow", WATCH, "0", act(camera.recentre)),
        always(bind("settings", ANY, "o", act(display.toggle_dialog, Dialog.DISPLAY))),
        always(bind("variants", ANY, "v", act(display.toggle_dialog, Dialog.SEARCH))),
        always(bind("theme", ANY, "t", act(display.next_theme))),
        bind_pair("text_size", ANY, "ctrl++ ctrl+-", display.change_text_size),
        always(bind("copy", ANY, "ctrl+c", act(display.copy_command))),
        always(bind("open", ANY, "ctrl+o", act(ask, ChooseFile()))),
        always(bind("paste", ANY, "ctrl+v", act(ask, Paste()))),
        # the controller handles these, since they act on hotspots
        Binding("focus", ANY, {}, "tab enter"),
        always(bind("help", ANY, "f1 ?", act(display.toggle_dialog, Dialog.HELP))),
        always(bind("quit", ANY, "ctrl+q", act(ask, Quit()))),
        *(_number_field(each, display.go_to_typed) for each in display.GO_TO_DIALOGS),
        _number_field(Dialog.SIZE, choices.set_typed_n),
    )


@cache
def all_bindings() -> list[Binding]:
    """Return every binding, in the order of the help screen. A later one wins a shared key."""
    ordered = list(_built_in_bindings())
    for hooks in window_hooks():
        at = len(ordered)
        for binding in hooks.bindings():
            named = [i for i, each in enumerate(ordered) if each.name == binding.after]
            at = named[-1] + 1 if binding.after and named else at
            ordered.insert(at, binding)
            at += 1
    return ordered


def is_the_browsers(key: str) -> bool:
    return key in BROWSER_KEYS or (key.startswith("ctrl+") and key not in OUR_CTRL_KEYS)


def listed_bindings(state: State) -> list[Binding]:
    """Return the bindings that the help screen lists."""
    listed = bindings(state.mode.name, is_slide_show(state))
    if not state.screen.page:
        return listed
    listed = [each for each in listed if not each.is_desktop_only]
    ours = [
        each._replace(actions={k: v for k, v in each.actions.items() if not is_the_browsers(k)})
        for each in listed
    ]
    return [new for new, old in zip(ours, listed, strict=True) if new.actions or not old.actions]


def is_slide_show(state: State) -> bool:
    return bool(state.guide) and state.screen.presenting


def bindings(mode: str, in_slides: bool = False) -> list[Binding]:
    unlisted = (Scope.IN_DIALOG,) if in_slides else (Scope.IN_DIALOG, Scope.SLIDES)
    return [
        each
        for each in all_bindings()
        if mode in each.modes
        and each.scope not in unlisted
        and not (in_slides and each.scope is Scope.NO_DIALOG and ARROWS.keys() & each.actions)
    ]


@cache
def key_actions(mode: str, dialog: str | None = None, in_slides: bool = False) -> dict[str, Action]:
    live = [each for each in bindings(mode, in_slides) if each.scope is Scope.ALWAYS or not dialog]
    if is_editor(dialog):
        live = [each for each in live if each.name in WHILE_WRITING]
    live += [each for each in all_bindings() if dialog in each.dialogs and mode in each.modes]
    actions = {key: action for binding in live for key, action in binding.actions.items()}
    if takes_text(dialog):  # letters and signs are typed into the field
        return {
            key: action for key, action in actions.items() if len(key.removeprefix("shift+")) > 1
        }
    return actions


def repeats(key: str, mode: str, in_slides: bool = False) -> bool:
    return any(binding.repeats and key in binding.actions for binding in bindings(mode, in_slides))


def key_of(action: Action | None, mode: str) -> str | None:
    return next((key for key, bound in key_actions(mode).items() if bound == action), None)
