import io
import json
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
from PIL import Image, ImageChops

from nqueens_viz import Puzzle
from nqueens_viz.resources import ASSETS
from nqueens_viz.specs.view_spec import Search
from nqueens_viz.views.toolbars.header import window_title
from tests.driver import App
from tests.features.homework.handed_in import Homework
from tests.page.course_site import posted

LESSON = """version = 3
title = "</script><script>globalThis.ran = 1</script>"
[[stop]]
caption = "<!-- <b>粗</b> $lessons"
n = 5
from = 7
"""


def test_it_is_one_small_file(built):
    assert built.stat().st_size <= 14_000_000


@pytest.mark.parametrize(
    "flags",
    [
        "-n 8 -a bfs --step 6000",
        "-n 6 --mode compare --step 300 --lang zh",
        "--step 9 --theme dark",
    ],
)
def test_an_address_shows_the_windows_picture(tab, flags):
    flags = f"--lang en --theme light {flags}"
    app = App(flags, (1280, 720))
    assert tab.go(flags).title == window_title(app.state)
    assert tab.sentence.replace(" ", "")[:10] in app.words.replace(" ", "") and tab.sentence
    ours = pygame.image.tobytes(app.painter.render(app.picture()), "RGB")
    pictures = (
        Image.frombytes("RGB", (1280, 720), ours),
        Image.open(io.BytesIO(tab.page.screenshot())),
    )
    window, page = (np.array(e.convert("RGB").reduce(16), float) for e in pictures)
    assert np.abs(window - page).mean() < 2
    tab.go("--lang en --theme light")


def test_keys_and_the_mouse(tab):
    assert tab.go("-n 4").keys("ArrowRight ArrowRight").title.endswith("Step 2")
    assert "Breadth-first" in tab.click("Branch and bound (BFS)").title
    assert tab.click("Next solution").sentence.startswith("Solution")
    tab.go("-n 4 --speed 200").keys("Space").until("document.title.endsWith('Step 78')")


def test_a_clickers_f5_presents_and_does_not_reload(tab):
    assert "End" in tab.go("-n 4").keys("F5").words
    assert "Watch" in tab.keys("Escape").words


@pytest.mark.parametrize("key", ["F11", "F12", "l", "f", "s", "+", "1"])
def test_the_browser_keeps_its_shortcuts(tab, key):
    send = "(how) => dispatchEvent(new KeyboardEvent('keydown', {...how, cancelable: true}))"
    before = tab.go("-n 4").words
    assert tab.page.evaluate(send, {"key": key, "ctrlKey": len(key) == 1})
    assert tab.drawn().words == before
    assert not tab.page.evaluate(send, {"key": " "})


@pytest.mark.parametrize(
    ("platform", "key", "is_ours"),
    [
        ("MacIntel", {"key": "]", "code": "Digit6"}, True),
        ("iPad", {"key": "]", "code": "Digit6"}, True),
        ("MacIntel", {"key": "ArrowRight"}, False),
        ("MacIntel", {"key": "c", "metaKey": True}, False),
        ("Win32", {"key": "]", "ctrlKey": True, "modifierAltGraph": True}, True),
        ("Win32", {"key": "e", "code": "KeyE"}, False),
        ("Linux x86_64", {"key": "у", "code": "KeyE"}, False),
    ],
)
def test_option_types_but_alt_is_the_browsers(tab, platform, key, is_ours):
    press = """([value, key]) => {
        Object.defineProperty(navigator, "platform", {value, configurable: true});
        const event = new KeyboardEvent("keydown", {...key, altKey: true, cancelable: true});
        dispatchEvent(event);
        delete navigator.platform;
        return event.defaultPrevented;
    }"""
    assert tab.go("-n 4").page.evaluate(press, [platform, key]) == is_ours


def test_a_copied_link_reopens_the_moment(tab):
    title = tab.go("-n 6 -a bfs --block 1,2").keys("s Control+c").title
    link = tab.page.evaluate("navigator.clipboard.readText()")
    tab.go("-n 4").page.goto(link)
    tab.until(f"document.title == '{title}'")
    assert link.startswith(f"{tab.address}#") and " " not in link


def test_a_long_count_shows_its_progress_and_gives_way(tab):
    tab.go("-n 16 --step end").shows("Counting").keys("ArrowDown ArrowDown ArrowDown End")
    assert tab.shows("73,712").title.startswith("N-Queens · N = 13")


def test_a_recorded_search_grows_in_a_worker(tab):
    flags = "-n 8 -a best --random-costs 1 --step end"
    title = window_title(App(flags).state)
    tab.go(flags).until(f"document.title == '{title}'")


@pytest.mark.parametrize(
    "flags", ["-n 8 --step 500 --show code", "-n 6 --mode compare", "--mode repair --method anneal"]
)
def test_painting_only_the_changes_gives_the_whole_picture(tab, flags):
    def pixels():
        return Image.open(io.BytesIO(tab.drawn().page.screenshot())).convert("RGB")

    tab.go(f"{flags} --speed 20").keys("Space").page.wait_for_timeout(1500)
    tab.keys("Space ArrowRight ArrowRight ArrowLeft")
    patched = pixels()
    tab.keys("t").keys("t").keys("t")  # a new background has it all painted afresh
    difference = ImageChops.difference(patched, pixels())
    # A slanting line that is clipped is smoothed a little differently; a stale mark is far more.
    assert sum(difference.convert("L").histogram()[32:]) < 20


def test_local_search_and_its_lesson(tab):
    tab.go("--lesson local-search --stop 5").shows("153 of 1,000 solved")
    tab.go("--lesson local-search --stop 11").keys("PageDown").shows("Just 50")
    tab.go("--mode repair --start 5,6,7,4,5,6,7,6 --show code --show python").shows("def climb")
    assert tab.sentence.startswith("17 pairs attack")
    assert tab.keys("e").click("Board").download("Save")[0] == "queens-8-repair-board-0.png"


def test_saving(tab, run, tmp_path):
    tab.go("-n 4 --step 31")
    name, data = tab.keys("e").click("Board").download("Save")
    assert (
        name == "queens-4-dfs-board-31.png"
        and len(Image.open(io.BytesIO(data)).getcolors(9999)) > 9
    )
    _, data = tab.keys("e").click("Tree").click("SVG").download("Save")
    assert len(ElementTree.fromstring(data).findall(".//{*}use")) > 8
    _, data = tab.keys("e").click("Log").click("CSV table").click("Whole run").download("Save")
    run("export 4 --view log -o", tmp_path / "log.csv")
    assert data == (tmp_path / "log.csv").read_bytes()


def test_the_preview_is_painted_and_growth_is_copied_as_a_table(tab):
    tab.go("-n 4").keys("e").click("Board").click("PNG").shows("its smallest type").drawn()
    middle = Image.open(io.BytesIO(tab.page.screenshot())).crop((800, 200, 1050, 450))
    colors = [color[:3] for count, color in middle.getcolors(99999) if count > 10_000]
    assert len(colors) == 2  # the light squares and the dark
    tab.click("More options").click("Growth").shows("its smallest type").click("Copy the table")
    html = tab.page.evaluate(
        "navigator.clipboard.read().then(async ([e]) => (await e.getType('text/html')).text())"
    )
    assert html.count("<tr>") == 15 and ">15720</td>" in html
    assert "8\t92\t15720\t" in tab.page.evaluate("navigator.clipboard.readText()")


def test_opening_and_pasting(tab, tmp_path):
    (tmp_path / "答案.txt").write_bytes("解 1：2 4 1 3\r\n解 2：1 2 3 4\r\n".encode("gb18030"))
    tab.go("-n 4").choose(tmp_path / "答案.txt").shows("1 2 3 4")
    tab.go("-n 4").page.evaluate(
        "navigator.clipboard.writeText('.....\\n..*..\\n.....\\n.....\\n.....')"
    )
    tab.keys("Control+v").until("document.title.includes('N = 5 · Your board')")


def test_a_students_program_runs_with_its_input(tab, tmp_path):
    (tmp_path / "mine.py").write_text((ASSETS / "programs" / "dfs.py").read_text("utf-8"), "utf-8")
    tab.go("-n 4").choose(tmp_path / "mine.py").shows("mine.py").click("Run it")
    tab.shows("Enter").keys("5 Enter").until("document.title.includes('N = 5 · mine.py')")
    assert "10 solutions" in tab.keys("End").sentence


def test_an_endless_program_is_cancelled_or_ended(tab, tmp_path):
    (tmp_path / "loop.py").write_text("x = 0\nwhile True:\n    pass\n")
    tab.go("-n 4").choose(tmp_path / "loop.py").shows("loop.py").click("Run it")
    assert "Running" not in tab.shows("Running").click("Cancel").words
    tab.choose(tmp_path / "loop.py").shows("Run it").click("Run it").shows("10 seconds")
    assert "line" in tab.sentence.lower()


def test_a_saved_copy_holds_its_lesson_as_text(tab, open_tab, tmp_path):
    (tmp_path / "week.toml").write_text(LESSON, "utf-8")
    tab.go("-n 4").choose(tmp_path / "week.toml").shows("<b>")
    name, data = tab.keys("l").download("Save a copy with this lesson")
    (tmp_path / name).write_bytes(data)
    with open_tab(tmp_path / name) as copy:
        assert copy.title.endswith("N = 5 · Depth-first · Step 7")
        assert copy.sentence.startswith("<!-- <b>粗</b> $lessons")
        assert copy.page.evaluate("globalThis.ran") is None
        copy.keys("t").page.reload()  # and its settings are kept
        pixel = "document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data[0]"
        assert copy.until("globalThis.queens").page.evaluate(pixel) < 60
        copy.check_quiet()


def test_a_saved_copy_drops_the_task(built, chromium, open_tab, tmp_path):
    task = Homework(tmp_path / "hw", {"007": "Ann"}, [Search(Puzzle(4))]).task.text
    empty = 'id="task">""<'
    page = built.read_text("utf-8").replace(empty, f'id="task">{json.dumps(task)}<')
    (tmp_path / "task.html").write_text(page, "utf-8")
    (tmp_path / "week.toml").write_text(LESSON, "utf-8")
    with open_tab(tmp_path / "task.html") as tab:
        tab.shows("Week 3").go("-n 4").choose(tmp_path / "week.toml").shows("<b>")
        name, data = tab.keys("l").download("Save a copy with this lesson")
    (tmp_path / name).write_bytes(data)
    assert empty in data.decode()
    with open_tab(tmp_path / name) as copy:
        assert copy.title.endswith("N = 5 · Depth-first · Step 7")
    with posted(chromium, data, {"Content-Security-Policy": "script-src 'none'"}) as blocked:
        said = blocked.page.locator("#splash").inner_text()
        assert "blocks its scripts" in said and "is starting" not in said


def test_a_phone_by_touch(open_tab):
    phone = {"has_touch": True, "is_mobile": True, "device_scale_factor": 3}
    with open_tab(viewport={"width": 390, "height": 780}, **phone) as tab:
        assert tab.page.evaluate("document.querySelector('canvas').width") == 3 * 390
        assert "Tap" in tab.go("-n 4 --mode practice").sentence
        ones = sorted((y, x) for text, x, y in tab.texts() if text == "1")
        (_, x), (y, _) = ones[:2]  # the first column's label, and the first row's
        tab.page.touchscreen.tap(x, y)
        assert tab.drawn().sentence.startswith("Right.")
        tab.page.set_viewport_size({"width": 780, "height": 390})
        tab.until("document.querySelector('canvas').width == 3 * 780")
        assert not tab.tap("Undo").sentence.startswith("Right.")
        tab.check_quiet()
