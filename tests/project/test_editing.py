import numpy as np
import pytest

from benchsort.errors import UserError
from benchsort.formats.certificates.results import Result
from benchsort.project import editing, strokes
from benchsort.project.assays import add_certificate, current_results, list_assays
from benchsort.project.outlining import current_outline
from benchsort.project.proposals import adopt_outlines
from benchsort.project.rocks import list_rocks, update_rocks
from benchsort.project.strokes import Stroke
from benchsort.project.views import list_views, load_paint, load_rgb
from benchsort.vision.belt import BeltSettings
from benchsort.vision.outline import Outline
from tests.project.photographs import SHAPE, disc, load_mask, make_project, tags

ROCK = Outline.from_mask(disc())
ACROSS = Stroke("brush", [(70, 0), (70, 119)], 3)


@pytest.fixture
def project(tmp_path):
    with make_project(tmp_path, 3, tagged=True) as project:
        yield project


@pytest.fixture
def view(project):
    return list_views(project)[0]


def test_a_split_shares_out_every_pixel_and_a_merge_joins_them_again(project, view):
    strokes.paint_class(project, view, Stroke("brush", [(50, 60), (110, 60)], 11), "andesite")
    painted = load_paint(project, view)["andesite"]
    assert strokes.cut(project, view, ROCK, ACROSS) == 2
    pieces = [each for each in list_views(project) if each.picture_id == view.picture_id]
    large, small = (load_mask(project, piece) for piece in pieces)
    assert np.array_equal(large ^ small, disc())
    assert large.sum() > small.sum()
    assert [(piece.rock.sample_id, piece.rock.tag) for piece in pieces] == [
        ("S1", "quartz"),
        ("", "quartz"),
    ]
    assert np.array_equal(load_paint(project, pieces[1])["andesite"], painted & small)

    editing.merge_rocks(project, [piece.rock.id for piece in pieces])
    assert len(list_views(project)) == 3
    assert np.array_equal(load_mask(project, view), disc())
    assert np.array_equal(load_paint(project, view)["andesite"], painted)


def test_a_line_that_stops_short_splits_nothing(project, view):
    with pytest.raises(UserError, match="right across"):
        strokes.cut(project, view, ROCK, Stroke("brush", [(70, 0), (70, 60)], 3))


def test_a_merge_keeps_the_other_rocks_mass_assay_and_name_and_joins_their_groups(project):
    update_rocks(project, [1], group="a")
    update_rocks(project, [2, 3], group="b", mass_g=40)
    add_certificate(project, "lab", [Result("S2", {"Au": 1.5})])
    editing.merge_rocks(project, [1, 2])
    merged, other = list_rocks(project)
    assert (merged.sample_id, merged.tag, merged.mass_g) == ("S1", "quartz", 40)
    assert "S2" in merged.notes
    assert merged.group == other.group
    assert list(current_results(list_assays(project))) == [1]
    assert [view.rock.id for view in list_views(project)] == [1, 1, 3]


def test_two_assayed_rocks_are_not_merged(project):
    add_certificate(project, "lab", [Result("S1", {"Au": 0.1}), Result("S2", {"Au": 1.5})])
    with pytest.raises(UserError, match="assay"):
        editing.merge_rocks(project, [1, 2])
    assert len(list_rocks(project)) == 3


def test_results_that_came_before_the_ids_count_in_a_merge(project):
    add_certificate(project, "lab", [Result("X", {"Au": 0.1}), Result("Y", {"Au": 1.5})])
    update_rocks(project, [2], sample_id="X")
    update_rocks(project, [3], sample_id="Y")
    with pytest.raises(UserError, match="X and Y each have an assay"):
        editing.merge_rocks(project, [2, 3])
    editing.merge_rocks(project, [1, 2])
    assert current_results(list_assays(project))[1].sample == "X"


def test_paint_replaces_other_paint_and_tiles_fill_whole_cells(project, view):
    strokes.paint_class(project, view, Stroke("tiles", [(40, 40), (70, 40)], 32), "quartz")
    square = Stroke("polygon", [(64, 32), (95, 32), (95, 63), (64, 63)], 1)
    strokes.paint_class(project, view, square, "andesite")
    boxes = {name: Outline.from_mask(mask).box for name, mask in load_paint(project, view).items()}
    assert boxes == {"quartz": (32, 32, 32, 32), "andesite": (64, 32, 32, 32)}
    strokes.paint_class(project, view, Stroke("tiles", [(40, 40)], 32, erases=True), "andesite")
    assert list(load_paint(project, view)) == ["andesite"]


@pytest.mark.parametrize("pen", ["brush", "polygon", "tiles"])
def test_a_stroke_outside_the_picture_marks_nothing(pen):
    assert not Stroke(pen, [(-90, -90), (-70, 300), (-80, 20)], 16).draw(SHAPE).any()


def test_an_outline_cannot_be_erased_altogether(project, view):
    with pytest.raises(UserError, match="nothing of the rock"):
        strokes.reshape(project, view, ROCK, Stroke("brush", [(80, 60)], 200, erases=True))


def test_tags_and_paint_survive_a_change_of_belt_settings(project, view):
    strokes.paint_class(project, view, ACROSS, "andesite")
    assert current_outline(project, view, load_rgb(view))
    project.save_settings("belt", BeltSettings(threshold=700))
    assert current_outline(project, view, load_rgb(view)) is None
    assert tags(project) == ["quartz", "andesite", "quartz"]
    assert np.array_equal(load_paint(project, view)["andesite"], ACROSS.draw(SHAPE))


def test_proposals_add_only_the_rocks_that_are_not_outlined_yet(project, view):
    small = Outline.from_mask(disc(15, 15, 10))
    assert adopt_outlines(project, view.picture_id, [ROCK, small]) == 2
    assert adopt_outlines(project, view.picture_id, [ROCK, small]) == 0
    assert tags(project) == ["quartz", "andesite", "quartz", None]
    with pytest.raises(UserError, match="several rocks"):
        editing.reset_outline(project, view)
