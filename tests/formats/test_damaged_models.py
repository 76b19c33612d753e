"""Whatever is done to a model file, it works or is refused in one line that names it."""

import json
import math
import random
import struct
import tracemalloc
import zipfile
from functools import reduce
from operator import getitem

import numpy as np
import onnx
import pytest

from benchsort import load_model
from benchsort.errors import UserError
from benchsort.formats.pictures import read_picture
from benchsort.formats.tables import read_table
from benchsort.learning.rules.describing import describe_rule
from benchsort.learning.rules.model import RuleModel
from benchsort.sorting.outline_model import OutlineModel
from tests.formats.test_model_format_1 import FOLDER, OUTLINERS, SORTERS

ROUNDS = 40
ODD_VALUES = [None, True, -1, 0, 10**30, 1e300, math.nan, math.inf, "", "a\nb", [], [[]], {}]
each_model = pytest.mark.parametrize("name", [*SORTERS, *OUTLINERS, "rules"])


def unpack(name):
    with zipfile.ZipFile(FOLDER / f"{name}.model") as archive:
        return {member: archive.read(member) for member in archive.namelist()}


def pack(path, members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", compression, compresslevel=1) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return path


def change_description(name, keys, value):
    members = unpack(name)
    description = json.loads(members["model.json"])
    reduce(getitem, keys[:-1], description)[keys[-1]] = value
    return members | {"model.json": json.dumps(description)}


def change_graph(name, member, change):
    members = unpack(name)
    model = onnx.load_from_string(members[member])
    change(model.graph)
    return members | {member: model.SerializeToString()}


def load(name, path):
    if name in SORTERS:
        return load_model(path, threads=1)
    return OutlineModel.load(path, threads=1) if name in OUTLINERS else RuleModel.load(path)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "odd.model"


@pytest.fixture(scope="module")
def try_model(tmp_path_factory):
    """Uses the model, and tells whether it was refused."""
    rgb = read_picture(FOLDER / "frame.jpg").rgb[:, :460].copy()
    holes = tmp_path_factory.mktemp("holes") / "holes.csv"
    holes.write_text("Hole,Zn ppm,Pb ppm,Ag ppm\nA,70,99,1\nB,175,41,2\n")

    def attempt(name, path):
        try:
            model = load(name, path)
        except UserError as error:
            assert str(error).startswith(str(path))
            assert "\n" not in str(error)
            return True
        if name in SORTERS:
            for rock in model.sort_frame(rgb, px_per_mm=6.25).rocks:
                assert rock.shares.shape == (len(model.info.classes),)
                assert np.isfinite([*rock.shares, rock.evidence.novelty]).all()
        elif name in OUTLINERS:
            model(rgb)
        else:
            assert all(str(describe_rule(rule, model.names)) for rule in model.rules)
            try:
                model.apply(read_table(holes))
            except UserError as error:  # it now asks for another column
                assert "holes.csv" in str(error)
        return False

    return attempt


@each_model
def test_damaged_bytes(name, path, try_model):
    rng, whole, refused = random.Random(name), (FOLDER / f"{name}.model").read_bytes(), 0
    for _ in range(ROUNDS):
        # The archive's own records are at its ends, and checksums guard the middle.
        at = rng.choice([rng.randrange(60), -rng.randrange(1, 200), rng.randrange(len(whole))])
        content, count = bytearray(whole), rng.choice([1, 1, 4, 100])
        content[at : at + count or None] = rng.choice([rng.randbytes(count), b"\xff" * count, b""])
        path.write_bytes(content)
        refused += try_model(name, path)
    assert refused > ROUNDS / 2


@each_model
def test_odd_values_in_the_description(name, path, try_model):
    rng, refused = random.Random(name), 0
    description = json.loads(unpack(name)["model.json"])
    for _ in range(ROUNDS):
        keys, part = ["info"], description["info"]
        while part and isinstance(part, dict | list) and (len(keys) < 2 or rng.random() < 0.8):
            keys.append(rng.choice(list(part) if isinstance(part, dict) else range(len(part))))
            part = part[keys[-1]]
        refused += try_model(
            name, pack(path, change_description(name, keys, rng.choice(ODD_VALUES)))
        )
    assert refused > ROUNDS / 4


@pytest.mark.parametrize("name", [*SORTERS, *OUTLINERS])
def test_graphs_of_other_models(name, path, try_model):
    own = unpack(name)
    graphs = [
        graph
        for other in (*SORTERS, *OUTLINERS)
        for member, graph in unpack(other).items()
        if member.endswith(".onnx")
    ]
    for member in own.keys() - {"model.json"}:
        assert sum(try_model(name, pack(path, own | {member: graph})) for graph in graphs) >= 9


@pytest.mark.parametrize(
    ("name", "keys", "value"),
    [
        ("tiles", ["kind"], "sor\nting"),
        ("tiles", ["format"], "1"),
        ("tiles", ["info", "px_per_mm"], math.inf),
        ("tiles", ["info", "px_per_mm"], 1e30),
        ("tiles", ["info", "vote", "trace_class"], "gold"),
        ("tiles", ["info", "classes", 1, "name"], "VE"),
        ("tiles", ["info", "parameters", "novelty", "whitening", 0, 0], math.nan),
        ("outlines-light", ["info", "network"], "unet"),
    ],
)
def test_a_description_that_would_misjudge_is_refused(name, keys, value, path):
    with pytest.raises(UserError, match="damaged"):
        load(name, pack(path, change_description(name, keys, value)))


@pytest.mark.parametrize(
    ("name", "member"),
    [("selected-svm", "rock.onnx"), ("best", "tiles.onnx"), ("outlines-light", "network.onnx")],
)
def test_weights_that_are_not_numbers_are_refused(name, member, path):
    """No vote is won by such shares, so every rock would go to waste."""

    def spoil(graph):
        graph.initializer[-1].raw_data = b"\xff" * len(graph.initializer[-1].raw_data)

    with pytest.raises(UserError, match="damaged"):
        load(name, pack(path, change_graph(name, member, spoil)))


def test_an_outline_graph_of_another_resolution_is_refused(path):
    def coarsen(graph):
        (pool,) = (node for node in graph.node if node.op_type == "AveragePool")
        next(each for each in pool.attribute if each.name == "strides").ints[:] = [4, 4]

    with pytest.raises(UserError, match="damaged"):
        OutlineModel.load(pack(path, change_graph("outlines-light", "network.onnx", coarsen)))


@pytest.mark.parametrize("absolute", [False, True])
@pytest.mark.parametrize(
    ("name", "member"), [("tiles-svm", "tiles.onnx"), ("outlines-light", "network.onnx")]
)
def test_a_graph_may_not_take_weights_from_another_file(name, member, absolute, path, monkeypatch):
    monkeypatch.chdir(path.parent)
    outside = path.with_name("weights.bin")

    def move_out(graph):
        weights = max(graph.initializer, key=lambda each: len(each.raw_data))
        outside.write_bytes(weights.raw_data)
        weights.ClearField("raw_data")
        weights.data_location = onnx.TensorProto.EXTERNAL
        weights.external_data.add(key="location", value=str(outside) if absolute else outside.name)

    with pytest.raises(UserError, match="damaged"):
        load(name, pack(path, change_graph(name, member, move_out)))


def test_a_model_that_was_zipped_again_still_opens(path):
    assert load_model(pack(path, unpack("best"), zipfile.ZIP_DEFLATED)).info.recipe == "best"


def refuse_within_5_mb(path, cause="damaged"):
    tracemalloc.start()
    try:
        with pytest.raises(UserError, match=cause):
            load_model(path)
        assert tracemalloc.get_traced_memory()[1] < 5e6
    finally:
        tracemalloc.stop()


def declare_size(path, size):
    """Of the last member, in the archive's directory."""
    content = bytearray(path.read_bytes())
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, size)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize("compression", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
@pytest.mark.parametrize("honest", [True, False])
def test_a_zip_bomb_is_not_unpacked(path, compression, honest):
    pack(path, unpack("tiles") | {"tiles.onnx": bytes(10**7)}, compression)
    refuse_within_5_mb(path if honest else declare_size(path, 1000))


@pytest.mark.parametrize("text", ["[" + "[]," * 10**6 + "[]]", "[" * 10**5], ids=["long", "deep"])
def test_a_huge_description_is_not_parsed(path, text):
    refuse_within_5_mb(pack(path, {"model.json": text}, zipfile.ZIP_DEFLATED))


def test_a_size_beyond_the_limit_is_named(path, monkeypatch):
    refuse_within_5_mb(declare_size(pack(path, unpack("tiles")), 2**31), "limit of 1000 MB")
    monkeypatch.setattr("benchsort.formats.model_file.MAX_MODEL_MB", 1)
    path.write_bytes(bytes(2 * 10**6))
    refuse_within_5_mb(path, "limit of 1 MB")
