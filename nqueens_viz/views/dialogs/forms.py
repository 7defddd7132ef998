"""What each of the core's dialogs offers, and the blocks that dialogs share."""

from collections.abc import Callable, Sequence
from functools import cache

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, SMALL
from nqueens_viz.feature import in_order, larger_boards
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.settings import TEXT_SIZES, THEME_NAMES
from nqueens_viz.language.catalogue import LANGUAGES
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.runs.algorithms import ALGORITHMS, EXTERNAL
from nqueens_viz.search.puzzle import GOAL_TESTS, ORDERS, PRUNES, TREES, Puzzle
from nqueens_viz.specs.mode_kinds import panels_of
from nqueens_viz.specs.names import PANELS, ModeName, Panel, Switch
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import Action, Change, act, ask
from nqueens_viz.state.effects import ChooseFile
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.blocks import (
    Block,
    Form,
    MenuTab,
    Row,
    StyledText,
    button_row,
    choice_row,
    cost_buttons,
    folded,
    paragraph,
    tree_switches,
)
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot, all_views, view_of
from nqueens_viz.views.widgets.controls import THUMB, Button, chips, chips_width, field
from nqueens_viz.views.widgets.panel import LARGEST_NUMBERED, NUMBERINGS, has_toolbars, switch

NUMBER_SPACE, ENTRY_HEIGHT = 30, 31


# These panels have no icon that enlarges them, so the menu offers a button.
WITHOUT_AN_ICON = (Panel.BOARD, Panel.FRONTIER, Panel.SIDES)
TEXTBOOK_SWITCHES = (Switch.UNPRUNED, Switch.SMALL_BOARDS, *NUMBERINGS)


def note(canvas: Canvas, text: str, width: float) -> list[Block]:
    font = SMALL if canvas.is_compact else BODY
    return [paragraph(canvas, StyledText(text, font, canvas.theme.muted), width)] if text else []


def numbered_entry(
    canvas: Canvas,
    number: int,
    text: str,
    action: Action,
    is_here: bool,
    tools: Sequence[Button] = (),
) -> Block:
    """Return a block for one clickable entry of a numbered list, with small buttons after it."""
    font, most_lines = (SMALL, 2) if canvas.is_compact else (BODY, 1)

    def draw(box: Box) -> None:
        theme = canvas.theme
        beside, box = box.cut_right(chips_width(canvas, tools))
        canvas.rect(box, theme.ink if is_here else theme.wash, 8)
        figure, name = box.inset(6, 3).cut_left(NUMBER_SPACE, 6)
        color = theme.card if is_here else theme.ink
        canvas.text(canvas.fitting([str(number)], BOLD, figure.width), figure, BOLD, color, CENTRE)
        whole = canvas.wrap(text, font, name.width)[:-1][: most_lines - 1]
        rest = text.removeprefix("".join(whole)).strip()
        lines = [*whole, canvas.shortened(rest, font, name.width)]
        for line, row in zip(lines, name.rows(len(lines)), strict=True):
            canvas.text(line, row, font, color)
        tip = text if lines[-1] != rest else ""
        canvas.hotspots.append(Hotspot(box, action, tip, is_chosen=is_here))
        chips(canvas, beside.moved(3, 0), tools)

    return Block(THUMB if canvas.is_compact else ENTRY_HEIGHT, draw, is_chosen=is_here)


def _field_with_keypad(
    canvas: Canvas, typed: str, enter: Button, press: Change, backspace: Action, tap: Action | None
) -> list[Block]:
    """The keypad lets a mouse or a finger alone type a number."""
    keys = [Button(digit, act(press, digit)) for digit in "1234567890"]
    keys.append(Button("", backspace, tip=canvas.say("tip.delete"), icon="previous"))
    rows = (keys[:5], keys[5:]) if canvas.is_compact else (keys,)
    return [
        Block(THUMB, lambda box: field(canvas, box, typed, enter._replace(width=70), tap)),
        *(button_row(canvas, row) for row in rows),
    ]


def text_field(canvas: Canvas, state: State, enter: Button) -> list[Block]:
    backspace, tap = act(display.backspace), display.keyboard(state)
    return _field_with_keypad(canvas, state.screen.typed, enter, display.type_text, backspace, tap)


def _limits(canvas: Canvas, state: State) -> str:
    say, timeline = canvas.say, state.track
    if not timeline.is_complete:
        return say("panel.counting")
    is_step = state.screen.dialog is Dialog.GO_TO_STEP
    least, most = (0, display.last_to_go_to(state)) if is_step else (1, timeline.most_solutions)
    if most:
        return say("dialog.limits", least=least, most=most)
    return say("gallery.none_yet" if timeline.is_cut_short else "story.no_solution")


def _number_field(canvas: Canvas, state: State, enter: Change) -> list[Block]:
    typed = f"{int(state.screen.typed):,}" if state.screen.typed else ""
    go = Button(canvas.say("dialog.go"), act(enter), True)
    backspace = act(display.type_digit, "")
    return _field_with_keypad(canvas, typed, go, display.type_digit, backspace, None)


def go_to_blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    limits = note(canvas, _limits(canvas, state), width)
    return [*limits, *_number_field(canvas, state, display.go_to_typed)]


def size_blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    limits = canvas.say("dialog.limits", least=1, most=MAX_N)
    if larger := larger_boards():
        limits = canvas.say("dialog.size_limits", whole=MAX_N, most=larger.most)
    return [*note(canvas, limits, width), *_number_field(canvas, state, choices.set_typed_n)]


def _display(canvas: Canvas, state: State) -> Form:
    offered = {
        "language": LANGUAGES,
        "theme": THEME_NAMES,
        "notation": NOTATIONS,
        "text_size": TEXT_SIZES,
        "reduced_motion": (False, True),
    }
    rows = [
        choice_row(canvas, name, values, getattr(state.settings, name), display.set_setting, name)
        for name, values in offered.items()
    ]
    fill = Button(
        canvas.say("key.fullscreen"), act(display.toggle_fullscreen), state.screen.fullscreen
    )
    notes = Button(canvas.say("key.notes"), act(display.toggle_notes), state.screen.shows_notes)
    screen = [fill] if state.screen.page else [fill, notes]
    return Form([*rows, Row(canvas.say("dialog.screen"), screen)])


def menu_commands(canvas: Canvas, state: State) -> list[Button]:
    """Return the buttons that the menu has on every tab."""
    say = canvas.say
    present = Button(say("key.present"), act(display.present))
    if state.screen.presenting:
        present = Button(say("presenter.end"), act(display.end_presenting))
    return [Button(say("dialog.open"), act(ask, ChooseFile()), tip=say("key.open")), present]


def _panels(canvas: Canvas, state: State) -> Form:
    say, among, visible = canvas.say, panels_of(state.mode.name), display.visible_panels(state)
    if not among:
        return Form([], say("dialog.no_panels"))

    def name_of(panel: Panel) -> str:
        return say(state.algorithm.word("frontier") if panel is Panel.FRONTIER else f"chip.{panel}")

    def toggle(panel: Panel) -> Button:
        return Button(
            name_of(panel),
            act(display.toggle_panel, panel),
            panel in visible,
            say(f"about.{panel}"),
        )

    usual = [toggle(each) for each in among if not PANELS[each].is_extra]
    extras = [toggle(each) for each in among if PANELS[each].is_extra]
    has_icons = has_toolbars(canvas, state) and not canvas.is_compact
    enlargers = [
        Button(name_of(each), act(display.enlarge, each), each is state.view.enlarged)
        for each in among
        if each is state.view.enlarged
        or (state.shows(each) and (each in WITHOUT_AN_ICON or not has_icons))
    ]
    rows = [
        Row(say("dialog.usual"), usual),
        Row(say("dialog.instead" if Panel.SIDES in among else "dialog.extra"), extras),
    ]
    rarer = [Row(say("tip.enlarge"), enlargers)] if enlargers else []
    if Panel.SIDES in visible or Panel.TREE in visible:
        name, switches, _ = tree_switches(canvas, state)
        if Panel.SIDES in visible:
            switches += [switch(canvas, state, each) for each in PANELS[Panel.SIDES].switches]
        of_textbooks = [switch(canvas, state, each) for each in TEXTBOOK_SWITCHES]
        rows.append(Row(name, [each for each in switches if each not in of_textbooks]))
        rarer.insert(0, Row("", [each for each in switches if each in of_textbooks]))
    is_in_use = any(button.is_on for row in rarer for button in row.buttons)
    return Form([*rows, *folded(canvas, state, rarer, is_in_use)])


def algorithm_buttons(canvas: Canvas, state: State) -> list[Button]:
    return [
        Button(
            canvas.say(each.word("choice")),
            act(choices.set_algorithm, name),
            name == state.search.algorithm and state.mode.kind.has_tree,
            canvas.say(each.word("title")),
        )
        for name, each in ALGORITHMS.items()
    ]


def other_searches(canvas: Canvas, state: State) -> list[Row]:
    return [row for view in all_views() for row in view.ways_in(canvas, state)]


def _search(canvas: Canvas, state: State) -> Form:
    say, puzzle, mode = canvas.say, state.puzzle, state.mode

    def variant(words: str, among: Sequence[str], name: str) -> Row:
        return choice_row(canvas, words, among, getattr(puzzle, name), choices.set_variant, name)

    searches = algorithm_buttons(canvas, state)
    if not mode.kind.has_tree:
        rows = [*other_searches(canvas, state), *view_of(canvas, state).option_rows()]
        return Form([Row(say("dialog.searches"), searches), *rows])
    first_only = state.search.first_only
    goal = choice_row(canvas, "first_only", (False, True), first_only, choices.set_first_only)
    rows = [Row(say("dialog.searches"), searches), *other_searches(canvas, state)]
    variants = [variant("prune", PRUNES, "prune"), variant("order", ORDERS, "order")]
    if isinstance(mode, Compare):  # each side has its own pruning and order
        (left, *of_left), (right, *of_right) = (_side_rows(canvas, state, at) for at in range(2))
        rows, variants = [left, right], [*of_left, *of_right]
    rows += view_of(canvas, state).option_rows() or [goal]
    rows.append(Row(say("editing.costs"), cost_buttons(canvas, state)))
    variants.append(variant("tree_kind", TREES, "tree"))
    has_queue = any(side.run.algorithm.has_queue for side in state.timeline.sides)
    if has_queue or puzzle.goal_test == "generate":  # a search with no queue ignores it
        variants.append(variant("goal_test", GOAL_TESTS, "goal_test"))
    is_in_use = any(map(_has_variants, (puzzle, *(each.puzzle for each in state.problems))))
    rows = [each for each in rows if each.buttons]  # an exercise has no options to choose
    rows += folded(canvas, state, variants, is_in_use)
    has_note = (
        (is_in_use or state.screen.is_unfolded)
        and puzzle.n <= LARGEST_NUMBERED
        and not isinstance(mode, Compare)
    )
    return Form(rows, say("dialog.search_note") if has_note else "")


def _has_variants(puzzle: Puzzle) -> bool:
    usual = Puzzle(puzzle.n)
    names = ("prune", "order", "tree", "goal_test")
    return any(getattr(puzzle, name) != getattr(usual, name) for name in names)


def _side_rows(canvas: Canvas, state: State, index: int) -> list[Row]:
    say, problem = canvas.say, state.search.problems(ModeName.COMPARE)[index]
    now = {"name": problem.algorithm, "prune": problem.puzzle.prune, "order": problem.puzzle.order}

    def choose(text: str, field: str, value: str) -> Button:
        name, *variants = (now | {field: value}).values()
        unusual = [
            each for each in variants if each not in (state.puzzle.prune, state.puzzle.order)
        ]
        side = name if name == EXTERNAL else ":".join([name, *unusual])
        return Button(text, act(choices.set_side, index, side), now[field] == value)

    searches = [choose(say(each.word("choice")), "name", name) for name, each in ALGORITHMS.items()]
    if external := state.search.external:
        searches.append(choose(external.name, "name", EXTERNAL))
    side = say("dialog.right" if index else "dialog.left")
    rows = [Row(side, searches)]
    if not problem.made:
        rows.append(Row(side, [choose(say(f"prune.{each}"), "prune", each) for each in PRUNES]))
        rows.append(Row("", [choose(say(f"order.{each}"), "order", each) for each in ORDERS]))
    return rows


@cache
def menu_tabs() -> tuple[MenuTab, ...]:
    built_in = (
        MenuTab(Dialog.PANELS, _panels),
        MenuTab(Dialog.SEARCH, _search),
        MenuTab(Dialog.DISPLAY, _display),
    )
    return tuple(
        in_order([*built_in, *(tab for each in window_hooks() for tab in each.menu_tabs())])
    )


def menu_names() -> tuple[str, ...]:
    return tuple(each.name for each in menu_tabs())


def all_forms() -> dict[str, Callable[[Canvas, State], Form]]:
    return {each.name: each.form for each in menu_tabs()}
