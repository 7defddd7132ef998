"""Homework: a different puzzle for each student, and a gradebook from what they hand in."""

from nqueens_viz.feature import Command, Feature

FEATURE = Feature(
    "homework",
    commands=(
        Command(
            "homework",
            f"{__name__}.homework_command",
            "export",
            ("--roster", "--id-column", "--caption"),
        ),
        Command("mark", f"{__name__}.mark_command", "homework"),
    ),
)
