"""The one table of keys. It feeds the bindings, the help screen and the tooltips."""

from collections.abc import Callable, Container, Hashable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from nqueens_viz.feature import in_order, installed
from nqueens_viz.moments.mode_kinds import ModeKind, mode_kind, mode_kinds, panels_of
from nqueens_viz.moments.names import PLAYING_TREES, ModeName
from nqueens_viz.state import (
    authoring,
    camera,
    choices,
    clicker,
    coursework,
    display,
    drafting,
    editing,
    fields,
    lessons,
    own,
    play_speed,
    playback,
    practice,
)
from nqueens_viz.state.actions import Action, Change, act, ask
from nqueens_viz.state.effects import Paste, Quit
from nqueens_viz.state.entry import Entry
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State


class ModesWhere(Container[str]):
    """The modes whose kind passes a test, those of features included."""

    def __init__(self, test: Callable[[ModeKind], bool]) -> None:
        self._test = test

    def __contains__(self, mode: object) -> bool:
        return self._test(mode_kind(str(mode)))


Modes = Container[str]
WATCH, COMPARE, PRACTICE, BOARD, MARKING = ((mode,) for mode in ModeName)
ANY, PLAYING = ModesWhere(lambda kind: True), ModesWhere(lambda kind: kind.plays)
# In the page, the browser keeps BROWSER_KEYS, and every Ctrl key except OUR_CTRL_KEYS.
BROWSER_KEYS, OUR_CTRL_KEYS = ("f5", "f11"), ("ctrl+c", "ctrl+v", "ctrl+z")
# The bindings that work while a slide's form is open. The others would change the slide beneath its
# form, or close the form.
WHILE_WRITING = ("escape", "fullscreen", "text_size", "paste", "quit")
ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Scope(Enum):
    PANELS = auto()  # only while no dialog is open
    ALWAYS = auto()
    SLIDES = auto()  # while a lesson is presented; these override other bindings
    FIELD = auto()  # only in the dialogs that the binding names


class Binding(NamedTuple):
    """A group of keys and their actions: one line of the help screen, with the text `key.NAME`."""

    name: str
    modes: Modes
    actions: dict[str, Action]
    shown_as: str = ""  # for keys that are too many to list
    scope: Scope = Scope.PANELS
    repeats: bool = False  # whether the key repeats while it is held
    dialogs: tuple[str, ...] = ()
    after: str = ""  # the help line that a feature's binding follows; if empty, it goes last


def bind(name: str, modes: Modes, keys: str, action: Action) -> Binding:
    return Binding(name, modes, dict.fromkeys(keys.split(), action))


def _always(binding: Binding) -> Binding:
    return binding._replace(scope=Scope.ALWAYS)


def bind_pair(name: str, modes: Modes, keys: str, change: Change) -> Binding:
    """Bind two keys: the first goes forwards or up, and the second back or down."""
    return Binding(
        name, modes, dict(zip(keys.split(), (act(change, 1), act(change, -1)), strict=True))
    )


def _arrows(name: str, modes: Modes, change: Change, held: str = "") -> Binding:
    actions = {held + key: act(change, *way) for key, way in ARROWS.items()}
    return Binding(name, modes, actions, held + "arrows", repeats=True)


def _panels(mode: str) -> Binding:
    held = "ctrl+" if mode == ModeName.PRACTICE else ""  # in Practice, plain digits are answers
    panels = enumerate(panels_of(mode), start=1)
    actions = {f"{held}{key}": act(display.toggle_panel, name) for key, name in panels}
    return Binding("panels", (mode,), actions, f"{held}1–{len(actions)}")


def _columns() -> Binding:
    usual = _panels(ModeName.WATCH).actions | {"0": act(camera.recentre)}
    actions = {e: act(practice.choose_column, int(e), usual.get(e)) for e in "0123456789"}
    return Binding("column", PRACTICE, actions, "0–9")


def _field(dialog: str, enter: Change) -> Binding:
    actions = {"backspace": act(fields.rub_out), "enter": act(enter)}
    return Binding("go_to", ANY, actions, scope=Scope.FIELD, dialogs=(dialog,))


def _slide_form() -> Binding:
    edits: dict[str, tuple[Hashable, ...]] = {
        "backspace": (Entry.rubbed_out, -1),
        "delete": (Entry.rubbed_out, 1),
        "left": (Entry.moved, -1),
        "right": (Entry.moved, 1),
        "home": (Entry.at_line_end, -1),
        "end": (Entry.at_line_end, 1),
        "shift+enter": (Entry.typed, "\n"),
        "ctrl+a": (Entry.selected,),
    }
    actions = {key: act(drafting.edit, *edit) for key, edit in edits.items()}
    actions["ctrl+c"] = act(drafting.copy_field)
    actions["enter"] = act(authoring.press_enter)
    actions["ctrl+enter"] = actions["ctrl+s"] = act(authoring.save_slide)
    return Binding("add_slide", ANY, actions, scope=Scope.FIELD, dialogs=(Dialog.SLIDE,))


def _stop_list() -> Binding:
    actions = dict.fromkeys(("u", "ctrl+z"), act(authoring.undo))
    actions["shift+up"] = act(authoring.move_this_stop, -1)
    actions["shift+down"] = act(authoring.move_this_stop, 1)
    return Binding("stops", ANY, actions, scope=Scope.FIELD, dialogs=(Dialog.STOPS,))


def choose_mode(name: str) -> Action:
    """Return the action for a click on a mode's name."""
    is_practice = name is ModeName.PRACTICE
    return act(coursework.open_practice) if is_practice else act(choices.set_mode, name)


def toggle_mode(name: str) -> Action:
    is_practice = name is ModeName.PRACTICE
    return act(coursework.toggle_practice) if is_practice else act(choices.toggle_mode, name)


def _built_in_bindings() -> tuple[Binding, ...]:
    return (
        bind("play", PLAYING, "space", act(playback.play, 1)),
        bind("play_back", PLAYING, "r", act(playback.play, -1)),
        bind_pair("step", PLAYING, "right left", playback.step)._replace(repeats=True),
        bind("restart", PLAYING, "home", act(playback.go_to, 0)),
        bind("end", PLAYING, "end", act(playback.go_to, "end")),
        bind("next_solution", PLAYING_TREES, "s", act(playback.next_solution)),
        bind("previous_solution", PLAYING_TREES, "shift+s", act(playback.previous_solution)),
        bind_pair("next_mistake", PLAYING_TREES, "x shift+x", own.next_mistake),
        _always(bind("go_to", PLAYING, "g", act(display.toggle_dialog, Dialog.GO_TO_STEP))),
        bind_pair("speed", PLAYING, "+ -", play_speed.change_speed),
        bind("coarse", WATCH, "m", act(choices.toggle_coarse)),
        bind("first", PLAYING_TREES, "f", act(choices.toggle_first_only)),
        bind_pair("n", PLAYING_TREES, "up down", choices.change_n),
        _arrows("cursor", PRACTICE, practice.move_cursor),
        _columns(),
        bind("choose", PRACTICE, "enter space", act(practice.choose_at_cursor)),
        bind("finished", PRACTICE, "backspace", act(practice.say_finished)),
        bind("safe", PRACTICE, "s", act(practice.say_safe)),
        bind("refuse", PRACTICE, "x", act(practice.say_refused)),
        bind("stop", PRACTICE, "end", act(practice.say_stop)),
        bind("hint", PRACTICE, "h", act(practice.hint)),
        bind("show_me", PRACTICE, "n", act(practice.show_me)),
        bind("undo", PRACTICE, "u ctrl+z", act(practice.undo)),
        bind("restart", PRACTICE, "home", act(practice.restart)),
        bind("level", PRACTICE, "m", act(practice.toggle_rule, "every_test")),
        bind("first", PRACTICE, "f", act(practice.toggle_rule, "all_solutions")),
        _arrows("cursor", BOARD, editing.move_cursor),
        bind("use_tool", BOARD, "enter space", act(editing.use_tool_at_cursor)),
        bind("tool", BOARD, "m", act(editing.next_tool)),
        Binding(
            "type_cost",
            BOARD,
            {digit: act(editing.type_cost, digit) for digit in "0123456789"}
            | {"backspace": act(editing.type_cost, "")},
            "0–9",
        ),
        bind("complete", BOARD, "s", act(editing.ask_completions)),
        bind("undo", BOARD, "u ctrl+z", act(editing.undo)),
        bind("clear", BOARD, "home", act(editing.clear)),
        bind("save", BOARD, "ctrl+s", act(editing.save)),
        bind_pair("mistake", MARKING, "right left", editing.turn_mistake),
        bind_pair("n", PRACTICE + BOARD, "ctrl+up ctrl+down", choices.change_n),
        bind_pair("n", PRACTICE + BOARD, "+ -", choices.change_n),  # macOS keeps Ctrl with an arrow
        bind("algorithm", WATCH + PRACTICE + BOARD, "a", act(choices.next_algorithm)),
        bind("best_first", WATCH + PRACTICE + BOARD, "q", act(choices.set_algorithm, "best")),
        _always(bind_pair("clicker", ANY, "pagedown pageup", clicker.click)),
        Binding(
            "slide",
            ANY,
            {key: act(clicker.click, sum(way)) for key, way in ARROWS.items()},
            "arrows",
            Scope.SLIDES,
        ),
        _always(bind("blank", ANY, "b .", act(display.toggle_blank))),
        _always(bind("present", ANY, "f5 shift+p", act(display.present))),
        _always(bind("escape", ANY, "escape", act(display.escape))),
        _always(bind("fullscreen", ANY, "f11 ctrl+f", act(display.toggle_fullscreen))),
        bind("watch", ANY, "w", act(choices.set_mode, ModeName.WATCH)),
        bind("compare", ANY, "c", act(choices.toggle_mode, ModeName.COMPARE)),
        bind("practice", ANY, "p", toggle_mode(ModeName.PRACTICE)),
        bind("board", ANY, "y", act(choices.toggle_mode, ModeName.BOARD)),
        *(_panels(name) for name, kind in mode_kinds().items() if kind.panels),
        bind_pair("zoom", WATCH + PRACTICE, "] [", camera.zoom),
        _arrows("tree", WATCH + PRACTICE, camera.move_focus, "shift+"),
        bind("node", WATCH, "shift+enter", act(camera.go_to_node)),
        _always(bind("panel_menu", ANY, "d", act(display.toggle_dialog, Dialog.PANELS))),
        bind("follow", WATCH, "0", act(camera.recentre)),
        _always(bind("lessons", ANY, "l", act(display.toggle_dialog, Dialog.LESSONS))),
        _always(bind("stops", ANY, "j", act(lessons.list_stops))),
        _always(bind("settings", ANY, "o", act(display.toggle_dialog, Dialog.DISPLAY))),
        _always(bind("variants", ANY, "v", act(display.toggle_dialog, Dialog.SEARCH))),
        _always(bind("theme", ANY, "t", act(display.next_theme))),
        bind_pair("text_size", ANY, "ctrl++ ctrl+-", display.change_text_size),
        _always(bind("copy", ANY, "ctrl+c", act(display.copy_moment))),
        _always(bind("copy_stop", ANY, "k", act(lessons.copy_stop))),
        _always(bind("add_slide", ANY, "i", act(drafting.add_slide))),
        _always(bind("paste", ANY, "ctrl+v", act(ask, Paste()))),
        # the controller handles these, since they act on hotspots
        Binding("focus", ANY, {}, "tab enter"),
        _always(bind("help", ANY, "f1 ?", act(display.toggle_dialog, Dialog.HELP))),
        _always(bind("quit", ANY, "ctrl+q", act(ask, Quit()))),
        Binding(
            "go_to",
            PLAYING,
            {
                **{digit: act(display.type_digit, digit) for digit in "0123456789"},
                "backspace": act(display.type_digit, ""),
                "enter": act(display.go_to_typed),
            },
            scope=Scope.FIELD,
            dialogs=display.GO_TO_DIALOGS,
        ),
        _field(Dialog.INPUT, own.answer),
        _field(Dialog.STUDENT, coursework.enter_id),
        Binding(
            "go_to",
            ANY,
            {"enter": act(coursework.start_task), "backspace": act(coursework.change_id)},
            scope=Scope.FIELD,
            dialogs=(Dialog.CONFIRM_ID,),
        ),
        Binding(
            "copy",
            PRACTICE,
            {"ctrl+c": act(coursework.copy_code)},
            scope=Scope.FIELD,
            dialogs=(Dialog.HAND_IN,),
        ),
        _slide_form(),
        _stop_list(),
    )


@cache
def all_bindings() -> list[Binding]:
    return in_order(
        [*_built_in_bindings(), *(key for each in installed() for key in each.bindings())]
    )


def is_the_browsers(key: str) -> bool:
    return key in BROWSER_KEYS or (key.startswith("ctrl+") and key not in OUR_CTRL_KEYS)


def listed_bindings(state: State) -> list[Binding]:
    """Return the bindings that the help screen lists."""
    listed = bindings(state.mode.name, is_slide_show(state))
    if not state.screen.page:
        return listed
    listed = [each for each in listed if each.name != "add_slide"]  # a page has no file to keep
    ours = [
        each._replace(actions={k: v for k, v in each.actions.items() if not is_the_browsers(k)})
        for each in listed
    ]
    return [new for new, old in zip(ours, listed, strict=True) if new.actions or not old.actions]


def is_slide_show(state: State) -> bool:
    return bool(state.lesson) and state.screen.presenting


def bindings(mode: str, in_slides: bool = False) -> list[Binding]:
    unlisted = (Scope.FIELD,) if in_slides else (Scope.FIELD, Scope.SLIDES)
    return [
        each
        for each in all_bindings()
        if mode in each.modes
        and each.scope not in unlisted
        and not (in_slides and each.scope is Scope.PANELS and ARROWS.keys() & each.actions)
    ]


@cache
def key_actions(mode: str, dialog: str | None = None, in_slides: bool = False) -> dict[str, Action]:
    live = [each for each in bindings(mode, in_slides) if each.scope is Scope.ALWAYS or not dialog]
    if dialog is Dialog.SLIDE:
        live = [each for each in live if each.name in WHILE_WRITING]
    live += [each for each in all_bindings() if dialog in each.dialogs and mode in each.modes]
    actions = {key: action for binding in live for key, action in binding.actions.items()}
    if dialog in fields.TEXT_DIALOGS:  # letters and signs are typed into the field
        return {
            key: action for key, action in actions.items() if len(key.removeprefix("shift+")) > 1
        }
    return actions


def repeats(key: str, mode: str, in_slides: bool = False) -> bool:
    return any(binding.repeats and key in binding.actions for binding in bindings(mode, in_slides))


def key_of(action: Action | None, mode: str) -> str | None:
    return next((key for key, bound in key_actions(mode).items() if bound == action), None)
