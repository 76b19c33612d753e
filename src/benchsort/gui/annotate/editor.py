"""One view, large, with the tools that paint it and mend its outline."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from benchsort.errors import Message
from benchsort.formats.pictures import Rgb
from benchsort.gui.annotate.canvas import Canvas
from benchsort.gui.annotate.catalogue import Catalogue
from benchsort.gui.annotate.fetcher import Fetcher
from benchsort.gui.annotate.regions import Region, trace
from benchsort.gui.annotate.tool_bar import ToolBar
from benchsort.gui.theme import DARK
from benchsort.gui.widgets.labels import ElidedLabel
from benchsort.gui.wording import tr, word
from benchsort.project import strokes
from benchsort.project.outlining import current_outline
from benchsort.project.store import Project
from benchsort.project.views import View, list_picture_views, load_outline, load_paint, load_rgb
from benchsort.vision.outline import Outline

_MOST_KEPT = 6
_DEFAULT_TILE_PX = 32


@dataclass(frozen=True)
class _Loaded:
    rgb: Rgb
    found: Outline | None
    """By the belt rule, for a view with no stored outline."""
    paths: dict[object, QPainterPath] = field(default_factory=dict)
    """The picture's stored outlines by view and box, as a pile has hundreds to trace."""


class Editor(QWidget):
    rock_picked = Signal(int, bool)
    """Another rock of this picture, and whether it joins the selection."""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self._catalogue, self._project = catalogue, catalogue.project
        self.view: View | None = None
        self.outline: Outline | None = None
        self.paint_class: str | None = None
        self.tools, self.canvas, self.advice = ToolBar(), Canvas(), ElidedLabel(role="muted")
        self._selected: Sequence[int] = ()
        self._neighbours: list[tuple[int, Region]] = []
        self._drawn: tuple[int, int] | None = None
        self._loaded: OrderedDict[object, _Loaded | Message] = OrderedDict()
        self._fetcher = Fetcher(partial(_load, self._project), self)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.tools)
        column.addWidget(self.canvas, 1)
        column.addWidget(self.advice)

        self._fetcher.fetched.connect(self._take)
        self.tools.changed.connect(self._take_tool)
        self.canvas.stroked.connect(self._apply)
        self.canvas.clicked.connect(self._pick)
        catalogue.outdated.connect(self._loaded.clear)  # the belt settings may have changed
        self._take_tool()

    def show_view(self, view: View | None, selected: Sequence[int], ahead: Sequence[View]) -> None:
        """`ahead` are likely to be shown next."""
        self.view, self._selected = view, selected
        wanted = [view, *ahead] if view else []
        missing: dict[object, View] = {}
        for each in wanted:  # the rocks of one picture need it only once
            if _key(each) not in self._loaded:
                missing.setdefault(_key(each), each)
        self._fetcher.want(missing.values())
        self._draw()

    def choose_class(self, name: str | None) -> None:
        self.paint_class = name
        self._take_tool()

    def stop(self) -> None:
        self._fetcher.stop()

    def _take(self, view: View, loaded: _Loaded | Message) -> None:
        self._loaded[_key(view)] = loaded
        if self.view and _key(self.view) == _key(view):
            self._draw()
        if len(self._loaded) > _MOST_KEPT:
            self._loaded.popitem(last=False)

    def _draw(self) -> None:
        view, canvas = self.view, self.canvas
        loaded = self._loaded.get(_key(view)) if view else None
        if view and loaded is None and self._drawn == (view.id, view.picture_id) and view.box:
            assert canvas.rgb is not None  # only its outline is new, so nothing need flicker
            loaded = self._loaded[_key(view)] = _Loaded(canvas.rgb, None)
        if view is None or not isinstance(loaded, _Loaded):
            canvas.placeholder = word(loaded) if isinstance(loaded, Message) else ""
            canvas.set_picture(None)
            canvas.abandon_stroke()
            self.outline = self._drawn = None
            return
        self._loaded.move_to_end(_key(view))
        self.outline = load_outline(self._project, view) or loaded.found
        regions = self._trace_regions(view, loaded)
        if self._drawn != (view.id, view.picture_id):
            same_picture = self._drawn is not None and self._drawn[1] == view.picture_id
            canvas.abandon_stroke()
            if not same_picture:
                canvas.set_picture(loaded.rgb)
                canvas.fit()
                if self.outline and not self._neighbours:
                    canvas.close_in_on(self.outline.box)
        self._drawn = view.id, view.picture_id
        canvas.set_overlays(regions)
        self._take_tool()

    def _trace_regions(self, view: View, loaded: _Loaded) -> list[Region]:
        project, classes, selected = self._project, self._catalogue.classes, set(self._selected)
        loaded.paths.pop((view.id, view.box), None)  # it may be redrawn within the same box
        self._neighbours = []
        for other, path in _trace_neighbours(project, view, loaded):
            if other.rock.id in selected:
                region = Region(path, "white", 2)
            else:
                tagged = classes.get(other.rock.tag or "")
                region = Region(path, tagged.colour if tagged else DARK.muted, 1)
            self._neighbours.append((other.rock.id, region))
        regions = [region for _, region in self._neighbours]
        for name, mask in load_paint(project, view).items() if view.painted else ():
            if name in classes:
                regions.append(
                    Region(trace(Outline.from_mask(mask)), classes[name].colour, 1, name)
                )
        if self.outline:
            regions.append(
                Region(trace(self.outline), "white" if self._neighbours else DARK.accent)
            )
        return regions

    def _take_tool(self) -> None:
        tools, model = self.tools, self._catalogue.session.model
        size_px = 3 if tools.tool == "split" else tools.width_px.value()
        if tools.pen == "tiles":
            size_px = model.info.tile_px if model else _DEFAULT_TILE_PX
        painted = self._catalogue.classes.get(self.paint_class or "")
        colour = painted.colour if painted and tools.tool == "paint" else DARK.accent
        self.canvas.take_pen(tools.pen, size_px, colour)
        if self._drawn and self.outline is None and tools.tool == "tag":
            self.advice.say(tr("No rock is found here. Draw it with Outline (F4)."), "warning")
        else:
            self.advice.say(tools.advice, "muted")

    def _apply(self, stroke: strokes.Stroke) -> None:
        view, outline, project, edit = self.view, self.outline, self._project, self._catalogue.edit
        assert view is not None
        name, only = view.rock.name, [view.rock.id]
        match self.tools.tool:
            case "paint":
                with edit(Message("Paint {name}", name=name), view, only):
                    strokes.paint_class(project, view, stroke, self.paint_class)
            case "outline":
                with edit(Message("Outline {name}", name=name), view, only):
                    strokes.reshape(project, view, outline, stroke)
            case "split":
                with edit(Message("Split {name}", name=name), view, only):
                    strokes.cut(project, view, outline, stroke)
            case "add":
                rock_id = view.rock.id
                with edit(Message("Add a rock"), view, only):
                    rock_id = strokes.draw_rock(project, view, outline, stroke)
                self.rock_picked.emit(rock_id, False)

    def _pick(self, point: QPointF) -> None:
        joins = bool(QApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier)
        for rock_id, region in self._neighbours:
            if region.path.contains(point):
                self.rock_picked.emit(rock_id, joins)
                return


def _key(view: View) -> object:
    return view.picture_id, view.box is None, view.whole


def _load(project: Project, view: View) -> _Loaded:
    rgb = load_rgb(view)
    loaded = _Loaded(rgb, None if view.box else current_outline(project, view, rgb))
    _trace_neighbours(project, view, loaded)
    return loaded


def _trace_neighbours(
    project: Project, view: View, loaded: _Loaded
) -> list[tuple[View, QPainterPath]]:
    others = [each for each in list_picture_views(project, view.picture_id) if each.id != view.id]
    for other in others:
        if (other.id, other.box) not in loaded.paths and (outline := load_outline(project, other)):
            loaded.paths[other.id, other.box] = trace(outline)
    return [(each, path) for each in others if (path := loaded.paths.get((each.id, each.box)))]
