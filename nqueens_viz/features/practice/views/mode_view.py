"""The view of Practice: Watch's picture above a question, and at the end a summary of mistakes."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.features.practice import moves
from nqueens_viz.features.practice.mode import Practice, shows_exercises
from nqueens_viz.features.practice.moves import restart
from nqueens_viz.features.practice.questions import Question, hides_order, on_offer, question
from nqueens_viz.features.practice.views import exercises
from nqueens_viz.features.practice.views.exercises import (
    exercises_button,
    hand_in_button,
    titles,
    ways_on,
)
from nqueens_viz.features.practice.views.prompt import (
    answer_buttons,
    practice_bar,
    practice_options,
    prompt,
)
from nqueens_viz.features.practice.views.summary import cut_summary, summary_panel
from nqueens_viz.search.events import Kind, Queens, Square
from nqueens_viz.specs.names import Panel
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.state import State
from nqueens_viz.views import wide
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.phone import picture
from nqueens_viz.views.phone.control_bar import closing
from nqueens_viz.views.toolbars.sentence import Counter, counters
from nqueens_viz.views.widgets import grid as marks
from nqueens_viz.views.widgets import queue
from nqueens_viz.views.widgets.blocks import (
    Block,
    Row,
    button_row,
    fit_in_a_row,
)
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import GAP, Button
from nqueens_viz.views.widgets.grid import Grid
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.queue import board_in, draw_card, draw_more
from nqueens_viz.views.widgets.scene import Scene, draw_scene_costs

SUMMARY_WIDTH = 420
BESIDE_THE_SUMMARY = (Panel.BOARD, Panel.TREE)


class PracticeView(ModeView[Practice]):
    mode_type = Practice

    def sentence(self) -> Sentence:
        return prompt(self.canvas, self.state, self.mode)

    def counters(self) -> list[Counter]:
        return counters(self.canvas, self.state)

    def has_own_words(self) -> bool:
        return True

    def draw(self, box: Box) -> None:
        canvas, state, panels = self.canvas, self.state, visible_panels(self.state)
        if not self._has_summary():
            wide.one_search(canvas, state, box, panels)
            return
        summary, rest = box.cut_right(SUMMARY_WIDTH, GAP)
        beside = [each for each in BESIDE_THE_SUMMARY if each in panels] or [Panel.BOARD]
        wide.one_search(canvas, state, rest, beside if rest.width > SUMMARY_WIDTH else beside[:1])
        summary_panel(canvas, state, self.mode, summary)

    def draw_controls(self, row: Box) -> None:
        practice_bar(self.canvas, self.state, self.mode, row)

    def draw_small(self, box: Box, has_counters: bool) -> None:
        if not self._has_summary():
            picture.one_search(self.canvas, self.state, box, has_counters=False)
            return
        rest = cut_summary(self.canvas, self.mode, box)
        if rest.height >= picture.LEAST_BOARD:
            picture.board_and_tree(self.canvas, self.state, rest, BESIDE_THE_SUMMARY, False)

    def small_buttons(self, width: float) -> list[Block]:
        return practice_buttons(self.canvas, self.state, self.mode, width)

    def menu_rows(self) -> list[Row]:
        canvas, attempt = self.canvas, self.mode.attempt
        again = closing(Button(canvas.say("practice.again"), act(restart)))
        buttons = [*practice_options(canvas, self.state, self.mode), again]
        if attempt and attempt.student:
            buttons.append(hand_in_button(canvas))
        return [Row(canvas.say("mode.practice"), buttons)]

    def _has_summary(self) -> bool:
        return bool(self.mode.wrong_moves) and not question(self.state, self.mode)

    def option_rows(self) -> list[Row]:
        options = practice_options(self.canvas, self.state, self.mode)
        return [Row(self.canvas.say("mode.practice"), options)]

    def small_titles(self) -> tuple[str, list[str]] | None:
        if not (attempt := self.mode.attempt):
            return None
        search = self.canvas.say(self.state.algorithm.word("name"))
        notes = [attempt.student, search, *self.variant_names()]
        return titles(self.canvas, attempt)[0], [*filter(None, notes)]

    def small_way_out(self) -> Button | None:
        if not self.mode.attempt:
            return None
        tip = self.canvas.say("exercises.title")
        return exercises_button(self.canvas)._replace(text="", tip=tip, icon="close")

    def scene(self, scene: Scene) -> Scene:
        asked = question(self.state, self.mode)
        return scene._replace(
            is_asking=bool(asked), shows_event=not (asked and asked.is_about_bound)
        )

    def draw_on_board(self, grid: Grid, scene: Scene) -> None:
        asked = question(self.state, self.mode)
        in_question = _practice_marks(self.canvas, self.state, self.mode, asked, grid)
        child = asked.answer.queens if asked and asked.is_about_bound else None
        draw_scene_costs(self.canvas, grid, scene, in_question, child)

    def hides_order(self) -> bool:
        return hides_order(self.state)

    def draw_unordered_frontier(self, box: Box) -> None:
        _live_nodes(self.canvas, self.state, self.mode, box)

    @staticmethod
    def is_picking(state: State) -> bool:
        return moves.is_picking(state)

    @staticmethod
    def node_action(state: State, queens: Queens) -> Action | None:
        return moves.node_action(state, queens)


class ExerciseListView(PracticeView):
    fills_screen = True

    @staticmethod
    def applies(state: State) -> bool:
        return shows_exercises(state)

    def sentence(self) -> Sentence:
        return Sentence("", self.canvas.accent, self.canvas.say("exercises.about"))

    def draw(self, box: Box) -> None:
        exercises.draw(self.canvas, self.state, box)

    def draw_small(self, box: Box, has_counters: bool) -> None:
        self.draw(box)

    def small_titles(self) -> tuple[str, list[str]]:
        return self.canvas.say("exercises.title"), []


def _practice_marks(
    canvas: Canvas, state: State, mode: Practice, asked: Question | None, grid: Grid
) -> list[Square]:
    """Mark the square being asked about and any mistake's square. Return the former in a list."""
    in_question = []
    if asked:
        is_test = asked.answer.kind in (Kind.PLACE, Kind.REJECT)
        if asked.is_about_bound or (mode.rules.every_test and is_test):
            square = len(asked.answer.queens), asked.answer.queens[-1]
            in_question.append(square)
            marks.draw_ring(canvas, grid, square, canvas.accent, 0.34)
            canvas.icon("question", grid.centre(square), grid.side * 0.42, canvas.accent)
            if asked.answer.attacker and not state.hides_answers:  # the ring hides its dot
                marks.draw_attacked(canvas, grid, [square], in_corner=True)
        marks.make_clickable(canvas, grid, lambda each: act(moves.choose_square, each), mode.cursor)
    wrong_move = mode.reviewing or mode.feedback
    if wrong_move and wrong_move.square:
        if wrong_move.attacker:
            attacker = wrong_move.attacker, state.snapshot.queens[wrong_move.attacker - 1]
            marks.draw_attack(canvas, grid, attacker, wrong_move.square)
            marks.draw_ring(canvas, grid, attacker, canvas.theme.bad)
            marks.draw_queen(canvas, grid, attacker)
        canvas.rect(
            grid.cell(wrong_move.square).inset(grid.side * 0.08), None, 6, canvas.theme.bad, 3
        )
    return in_question


def _live_nodes(canvas: Canvas, state: State, mode: Practice, box: Box) -> None:
    """Draw waiting nodes to pick from, out of queue order, which would give the answer away."""
    nodes = on_offer(state)
    hidden = state.snapshot.frontier - len(nodes)
    slots = len(nodes) + 1 if hidden else len(nodes)
    pitch = min(box.width / max(slots, 1), box.height + queue.APART)
    if hidden:
        more = Box(box.x + len(nodes) * pitch, box.y - queue.LABEL / 2, pitch, box.height)
        draw_more(canvas, more, hidden)
    height = min(box.height - 8, pitch - queue.APART + queue.LABEL)
    for index, queens in enumerate(nodes):
        slot = Box(box.x + index * pitch, box.centre[1] - height / 2 + 2, pitch, height)
        draw_card(canvas, state, slot, queens)
        if index == mode.pick:
            canvas.rect(board_in(slot).inset(-6), None, 4, canvas.theme.accents[0], 3)


def practice_buttons(canvas: Canvas, state: State, mode: Practice, width: float) -> list[Block]:
    say, asked = canvas.say, question(state, mode)
    undo = Button(say("practice.undo_button"), act(moves.undo))
    if not asked:
        again = Button(say("practice.again"), act(moves.restart), icon="start", is_main=True)
        if not mode.attempt:
            return [button_row(canvas, [undo, again])]
        again = again._replace(is_main=False)
        return [
            button_row(canvas, ways_on(canvas, mode.attempt)),
            button_row(canvas, [undo, again]),
        ]
    answers = answer_buttons(canvas, state, mode, asked)
    helps = [
        Button(say("practice.hint_button"), act(moves.hint)),
        Button(say("practice.show_me_button"), act(moves.show_me)),
        undo,
    ]
    if mode.rules.asks_bounds(state.puzzle):  # the keypad takes the space of the answers
        half = len(answers) // 2
        return [button_row(canvas, row) for row in (answers[:half], answers[half:], helps)]
    if fit_in_a_row(canvas, [*answers, *helps], width):
        return [button_row(canvas, [*answers, *helps])]
    return [button_row(canvas, answers), button_row(canvas, helps)]
