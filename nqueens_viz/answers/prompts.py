"""A prompt that runs into the first line of output, as in `how many queens0 1 0 0`."""

import re

from nqueens_viz.answers.layouts import FRAME, layout
from nqueens_viz.answers.remarks import is_aside
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput

OPENING = 4000  # characters, in which the prompt and a line like its ending must stand
LINES_ABOVE, LINES_BELOW = 12, 6
_WORDS = re.compile(r"[^\W\d_]{2}|[nN>?:=\u4e00-\u9fff]")
_OUTPUT = re.compile(r"[a-p][0-9]|.{4}")  # anything shorter may be what was typed
_COLUMN_HEADING = re.compile(r"\W*(?:0\W*)?1\W*2\W*3(?:\W*4[\W0-9]*|\W*)")


def without_joined_prompt(text: str) -> str:
    """Return the text without the words in front of a line that ends like the lines below it."""
    written = enumerate(text[:OPENING].split("\n"), start=1)
    lines = [(number, line.strip()) for number, line in written if line.strip()]
    for at, (number, line) in enumerate(lines[:LINES_ABOVE]):
        above = {layout(each) for _, each in lines[:at]}
        below = [each for _, each in lines[at + 1 : at + 1 + LINES_BELOW]]
        for other in sorted(below, key=len, reverse=True):
            prompt, output = line[: -len(other)], line[-len(other) :]
            is_alike = layout(output) == layout(other) and layout(other) not in above
            if is_alike and layout(line) != layout(other) and _is_joined(prompt, output):
                if _is_unclear(prompt[-1], output):
                    raise BadInput("answers.joined_prompt", line=number, text=excerpt(line))
                return re.sub(rf"(?m)^[ \t]*{re.escape(prompt)}(?=\S)", "", text)
    return text


def _is_joined(prompt: str, output: str) -> bool:
    is_prompt = _WORDS.search(prompt) and set(prompt) - set(output) and not is_aside(prompt)
    is_output = _OUTPUT.match(output) and not _COLUMN_HEADING.fullmatch(output)
    return bool(is_prompt and is_output) and not (prompt[-1].isspace() or output[0].isspace())


def _is_unclear(joint: str, output: str) -> bool:
    """Return whether the prompt's last character could as well belong to the output."""
    if joint.isdecimal():
        return output[0].isdecimal()
    return len(set(output)) == 2 and " " not in output and joint in output and joint not in FRAME
