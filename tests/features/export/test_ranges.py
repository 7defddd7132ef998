"""A range of steps as a GIF, and as a page for each step."""

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageSequence

from nqueens_viz.features.export.formats.film import film
from nqueens_viz.state import playback
from tests.driver import App
from tests.features.export.test_export import difference, pdf_texts


def frames_of(path):
    with Image.open(path) as gif:
        return [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(gif)]


def shots(arguments, positions):
    return list(film(App(arguments).state, positions, float))


@pytest.mark.parametrize("speed", [0.25, 1.5, 3, 9, 10, 35, 50, 60, 333])
def test_a_gif_keeps_to_its_speed(speed):
    *moving, (last, _) = shots(f"-n 8 --speed {speed}", range(201))
    played = sum(delay for state, delay in moving if state.position < 200)
    assert abs(played - 200 * 100 / speed) <= 2
    assert min(delay for _, delay in moving) >= 2
    assert (moving[0][0].position, last.position) == (0, 200)
    assert speed > 50 or {state.position for state, _ in moving} >= set(range(200))


def test_the_file_has_those_delays(export):
    frames = frames_of(export("8 --view board --to 70 --speed 35 --size 200x200", "a.gif"))
    assert [sum(delay for _, delay in frames[:-1]), frames[-1][1]] == [2000, 1500]


def test_no_solution_is_skipped_at_any_speed():
    held = [state.snapshot for state, delay in shots("--speed 900", range(79)) if delay > 140]
    assert [each.queens for each in held] == [(2, 4, 1, 3), (3, 1, 4, 2), (4,)]


def test_the_motion_is_the_windows():
    app, frames = App("--speed 4 --step 5"), shots("--speed 4", range(5, 8))
    app.do(playback.play, 1)
    while app.step == 5:
        app.wait(0.001, 1)
    in_window = [app.wait(0.05, 1).state.playback.motion for _ in range(3)]
    in_gif = [state.playback.motion for state, _ in frames if state.position == 6]
    assert in_gif == pytest.approx([*in_window, 1])


@pytest.mark.parametrize("view", ["screen", "compare", "board", "frontier", "frontier -a bfs"])
def test_frames_between_steps_move_and_leave_no_trail(export, view):
    arguments = f"4 --view {view} --from 5 --to 9 --size 800x600"
    moving = [image for image, _ in frames_of(export(arguments, "a.gif"))]
    still = [image for image, _ in frames_of(export(f"{arguments} --reduced-motion", "b.gif"))]
    # The painter smooths an edge that holds still a shade differently.
    assert np.array(ImageChops.difference(moving[-1], still[-1])).max() < 40
    assert len({each.tobytes() for each in moving}) > 2 * len(still)


@pytest.mark.parametrize("view", ["screen", "board", "tree", "frontier", "chart", "solutions"])
@pytest.mark.thorough
def test_a_pdf_has_a_vector_page_for_each_step(export, view):
    pages = pypdfium2.PdfDocument(export(f"4 --view {view} --from 26 --to 33", "a.pdf"))
    assert len(pages) == 8 and len({page.get_size() for page in pages}) == 1
    assert not list(pages[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    (last,) = pypdfium2.PdfDocument(export(f"4 --view {view} --step 33", "b.pdf"))
    assert pages[7].get_textpage().get_text_range() == last.get_textpage().get_text_range()
    first, final, still = (page.render(scale=2).to_pil() for page in (pages[0], pages[7], last))
    assert difference(final, still) < difference(first, still)


def test_the_pages_are_in_order(export):
    pages = pdf_texts(export("4 --view tree --from 75", "a.pdf"))
    assert [text.splitlines()[0][-2:] for text in pages] == ["75", "76", "77", "78"]
