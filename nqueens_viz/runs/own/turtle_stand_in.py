"""A `turtle` module that draws nothing.

The real one needs a display, which the page and a marking server lack, and it takes longer than
the time limit to draw one board.
"""

from collections.abc import Callable
from types import ModuleType
from typing import Any

NAMES = """
    Pen RawPen RawTurtle Screen ScrolledCanvas Shape Turtle TurtleScreen Vec2D addshape back
    backward begin_fill begin_poly bgcolor bgpic bk bye circle clear clearscreen clearstamp
    clearstamps clone color colormode degrees delay distance done dot down end_fill end_poly
    exitonclick fd fill fillcolor filling forward get_poly get_shapepoly getcanvas getpen getscreen
    getshapes getturtle goto heading hideturtle home ht isdown isvisible left listen lt mainloop
    mode no_animation numinput onclick ondrag onkey onkeypress onkeyrelease onrelease onscreenclick
    ontimer pd pen pencolor pendown pensize penup poly pos position pu radians register_shape reset
    resetscreen resizemode right rt save screensize seth setheading setpos setposition settiltangle
    setundobuffer setup setworldcoordinates setx sety shape shapesize shapetransform shearfactor
    showturtle speed st stamp teleport textinput tilt tiltangle title towards tracer turtles
    turtlesize undo undobufferentries up update width window_height window_width write xcor ycor
"""
CLASSES = ("Pen", "RawPen", "RawTurtle", "Screen", "Shape", "Turtle", "TurtleScreen")
WAITS = ("done", "mainloop", "exitonclick")
NUMBERS = ("xcor", "ycor", "heading", "distance", "towards", "pensize", "width", "speed", "stamp")
WINDOW_SIZE = 600


def turtle_module(wait: Callable[..., object]) -> ModuleType:
    """Return the stand-in. It calls `wait` where the real module would wait for a click."""

    class Turtle:
        """It stands for a screen too. It stays at (0, 0), and accepts any method of either."""

        def __init__(self, *_: object, **__: object) -> None:
            pass

        def __getattr__(self, name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            return self if name == "screen" else functions.get(name, Turtle)

    functions: dict[str, Callable[..., object]] = {
        **dict.fromkeys(NAMES.split(), lambda *_, **__: None),
        **dict.fromkeys((*CLASSES, "clone", "getscreen", "getcanvas", "getturtle"), Turtle),
        **dict.fromkeys(WAITS, wait),
        **dict.fromkeys(NUMBERS, lambda *_, **__: 0.0),
        **dict.fromkeys(("pos", "position"), lambda: (0.0, 0.0)),
        **dict.fromkeys(("window_width", "window_height"), lambda: WINDOW_SIZE),
        "Vec2D": lambda x, y: (x, y),
        "textinput": lambda title, prompt: input(f"{prompt}\n"),
        "numinput": lambda title, prompt, *_, **__: float(input(f"{prompt}\n")),
    }
    module = ModuleType("turtle")
    vars(module).update(functions, Terminator=type("Terminator", (Exception,), {}))
    return module
