"""Every field of a moment survives a copied command and a lesson's stop."""

import dataclasses
import shlex

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.features.lessons.lesson_file import pasted_lesson
from nqueens_viz.features.lessons.slide_fields import slide_toml
from nqueens_viz.features.local_search.search.runner import LocalSearch
from nqueens_viz.features.practice.options import Began, Rules
from nqueens_viz.specs.fields import FieldForm, all_fields, command_line
from nqueens_viz.specs.slide import SlideOptions
from nqueens_viz.specs.view_spec import Search, View, ViewSpec
from tests.driver import App

HOLDERS = {"puzzle", "search", "view", "parts"}
WRITTEN_OTHERWISE = {"n", "costs", "shown", "newest", "external", "growth_sizes"}
SAMPLES = {
    FieldForm.SWITCH: "",
    FieldForm.SQUARES: "2,3",
    FieldForm.SIDES: "lifo:forward:middle,dfs:right",
}
SAMPLES[FieldForm.COLUMNS] = "1,1,2,2"
MODE_OF = {Rules: "--mode practice", LocalSearch: "--mode repair"}
NEEDS = {"--maximize": "--random-costs 1", "--began": "--mode practice --step 31"}


def test_no_field_is_left_out_of_the_table():
    holders = (Puzzle, Search, View, Rules, Began, LocalSearch, ViewSpec)
    every = {(holder, each.name) for holder in holders for each in dataclasses.fields(holder)}
    listed = {(field.holder, field.name) for field in all_fields()}
    assert {name for _, name in every - listed} == HOLDERS | WRITTEN_OTHERWISE


@pytest.mark.parametrize("field", all_fields(), ids=lambda field: field.flag)
def test_a_field_comes_back(field):
    value = SAMPLES.get(field.form, list(field.among)[-1] if field.among else 1)
    needs = MODE_OF.get(field.holder) or NEEDS.get(field.flag, "")
    spec = App(f"{field.flag} {value} {needs}").state.spec
    assert field.value_in(spec) != field.default
    assert App(shlex.join(command_line(spec))).state.spec == spec
    if field.key:
        (slide,) = pasted_lesson(slide_toml(spec, ["board"], SlideOptions(), "-")).slides
        assert field.value_in(slide.spec) == field.value_in(spec)
