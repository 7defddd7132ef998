"""What each of the core's dialogs offers, and the blocks that dialogs share."""

from collections.abc import Callable, Sequence
from functools import cache

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, SMALL
from nqueens_viz.feature import in_order
from nqueens_viz.files.settings import TEXT_SIZES, THEME_NAMES
from nqueens_viz.language.catalogue import LANGUAGES
from nqueens_viz.language.notation import NOTATIONS
from nqueens_viz.runs.algorithms import ALGORITHMS, EXTERNAL
from nqueens_viz.search.puzzle import GOAL_TESTS, ORDERS, PRUNES, TREES
from nqueens_viz.specs.mode_kinds import panels_of
from nqueens_viz.specs.names import PANELS, ModeName, Panel
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import Action, Change, act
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
    paragraph,
    tree_switches,
)
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot, all_views, view_of
from nqueens_viz.views.widgets.controls import THUMB, Button, chips, chips_width, field
from nqueens_viz.views.widgets.panel import LARGEST_NUMBERED, switch

NUMBER_SPACE, ENTRY_HEIGHT = 30, 31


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
    keys.append(Button("", backspace, icon="previous"))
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
    least, most = (0, timeline.last) if is_step else (1, timeline.most_solutions)
    if most:
        return say("dialog.limits", least=least, most=most)
    return say("gallery.none_yet" if timeline.is_cut_short else "story.no_solution")


def go_to_blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    typed = f"{int(state.screen.typed):,}" if state.screen.typed else ""
    go = Button(canvas.say("dialog.go"), act(display.go_to_typed), True)
    backspace = act(display.type_digit, "")
    keypad = _field_with_keypad(canvas, typed, go, display.type_digit, backspace, None)
    return [*note(canvas, _limits(canvas, state), width), *keypad]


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
    screen = [
        Button(canvas.say("key.present"), act(display.present)),
        Button(
            canvas.say("key.fullscreen"), act(display.toggle_fullscreen), state.screen.fullscreen
        ),
    ]
    return Form([*rows, Row(canvas.say("dialog.screen"), screen)])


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
    enlargers = [
        Button(name_of(each), act(display.enlarge, each), each is state.view.enlarged)
        for each in among
        if state.shows(each) or each is state.view.enlarged
    ]
    rows = [
        Row(say("dialog.usual"), usual),
        Row(say("dialog.instead" if Panel.SIDES in among else "dialog.extra"), extras),
        Row(say("tip.enlarge"), enlargers),
    ]
    if Panel.SIDES in visible:
        of_trees = tree_switches(canvas, state)
        of_sides = [switch(canvas, state, each) for each in PANELS[Panel.SIDES].switches]
        rows.append(Row(of_trees.name, [*of_trees.buttons, *of_sides]))
    elif Panel.TREE in visible:
        rows.append(tree_switches(canvas, state))
    return Form(rows)


def algorithm_buttons(canvas: Canvas, state: State) -> list[Button]:
    return [
        Button(
            canvas.say(each.word("name")),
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
    if isinstance(mode, Compare):
        searches = [Button(say("dialog.sides"), act(display.open_dialog, Dialog.SIDES))]
    first_only = state.search.first_only
    goal = choice_row(canvas, "first_only", (False, True), first_only, choices.set_first_only)
    goals = view_of(canvas, state).option_rows() or [goal]
    rows = [
        Row(say("dialog.searches"), searches),
        *other_searches(canvas, state),
        variant("order", ORDERS, "order"),
        variant("prune", PRUNES, "prune"),
        variant("tree_kind", TREES, "tree"),
        *goals,
        Row(say("editing.costs"), cost_buttons(canvas, state)),
    ]
    has_queue = any(side.run.algorithm.has_queue for side in state.timeline.sides)
    if has_queue or puzzle.goal_test == "generate":  # a search with no queue ignores it
        rows.append(variant("goal_test", GOAL_TESTS, "goal_test"))

    rows = [each for each in rows if each.buttons]  # an exercise has no options to choose
    return Form(rows, say("dialog.search_note") if puzzle.n <= LARGEST_NUMBERED else "")


def _sides(canvas: Canvas, state: State) -> Form:
    left, right = (_side_rows(canvas, state, index) for index in range(2))
    return Form([*left, *right, Row(canvas.say("editing.costs"), cost_buttons(canvas, state))])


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

    searches = [choose(say(each.word("name")), "name", name) for name, each in ALGORITHMS.items()]
    if external := state.search.external:
        searches.append(choose(external.name, "name", EXTERNAL))
    rows = [Row(say("dialog.right" if index else "dialog.left"), searches)]
    if not problem.made:
        rows.append(Row("", [choose(say(f"prune.{each}"), "prune", each) for each in PRUNES]))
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
    return {Dialog.SIDES: _sides, **{each.name: each.form for each in menu_tabs()}}
