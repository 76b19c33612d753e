import numpy as np
import pytest

from benchsort.errors import Message, UserError
from benchsort.project.campaign import Campaign, Sighting, next_sample_id
from benchsort.project.rocks import add_rock, list_rocks
from benchsort.project.views import list_views, load_rgb
from benchsort.vision.outline import Outline
from tests.project.photographs import disc, everything, load_mask, make_project, photograph


@pytest.fixture
def project(tmp_path):
    with make_project(tmp_path, 0) as project:
        yield project


@pytest.fixture
def campaign(project):
    campaign = Campaign(project)
    campaign.begin("R1")
    return campaign


def show(campaign, seed, in_view=1):
    sighting = Sighting(photograph(seed), Outline.from_mask(disc()), 6.25)
    campaign.offer(sighting if in_view else None, in_view, wet=True, tag="quartz")


def test_a_view_records_its_outline_scale_date_and_wetness(project, campaign):
    show(campaign, 1)
    (view,) = list_views(project)
    assert (view.rock.sample_id, view.rock.tag, view.px_per_mm, view.wet) == (
        "R1",
        "quartz",
        6.25,
        True,
    )
    assert view.captured is not None
    assert np.array_equal(load_mask(project, view), disc())


@pytest.mark.parametrize(("in_view", "reason"), [(0, "No rock"), (2, "2 rocks")])
def test_no_rock_or_two_halt_it_until_it_is_resumed(project, campaign, in_view, reason):
    show(campaign, 1, in_view)
    assert reason in str(campaign.halt)
    show(campaign, 2)
    assert not list_views(project)
    campaign.resume()
    show(campaign, 3)
    assert campaign.awaited_side == 1


def test_the_same_picture_cannot_serve_as_both_sides(campaign):
    show(campaign, 1)
    show(campaign, 1)
    assert "already a view of R1" in str(campaign.halt)


@pytest.mark.parametrize("sides_seen", [0, 1])
def test_the_next_id_is_refused_while_a_side_is_missing(campaign, sides_seen):
    for seed in range(sides_seen):
        show(campaign, seed)
    with pytest.raises(UserError, match=f"R1 still lacks side {'AB'[sides_seen]}"):
        campaign.begin("R2")


def test_a_retake_keeps_its_place_and_can_be_undone(project, campaign):
    show(campaign, 1)
    show(campaign, 2)
    before = everything(project)
    campaign.retake(0)
    with project.history.edit(Message("Retake")):
        show(campaign, 3)
    assert np.array_equal(
        [load_rgb(view) for view in campaign.views], [photograph(3), photograph(2)]
    )
    project.history.undo()
    assert everything(project) == before


def test_a_rock_sent_again_under_a_new_id_merges_with_the_one_before(project, campaign):
    show(campaign, 1)
    campaign.finish(55.0, allow_missing_sides=True)
    campaign.begin("R2")
    show(campaign, 2)
    campaign.merge_with_previous()
    assert [(rock.sample_id, rock.mass_g, rock.notes) for rock in list_rocks(project)] == [
        ("R1", 55, "")
    ]
    assert (campaign.sample_id, len(campaign.views), campaign.awaited_side) == ("R1", 2, None)


def test_a_known_id_is_taken_up_where_it_was_left(project, campaign):
    show(campaign, 1)
    later = Campaign(project)
    later.begin(" r 1")
    assert (later.sample_id, later.awaited_side) == ("R1", 1)


def test_automatic_ids_count_on_and_skip_those_in_use(project):
    assert next_sample_id(project) == "S0001"
    add_rock(project, sample_id="pit2-010b")
    assert next_sample_id(project, "PIT2-009B") == "PIT2-011B"
    assert next_sample_id(project) == "pit2-011b"
    assert next_sample_id(project, "north") == "north-001"
