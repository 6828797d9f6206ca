"""Plots in the window's colours. None takes the focus: each has a table of its numbers."""

import html
from collections.abc import Mapping
from itertools import cycle

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from assistant.gui.theme import Colours, colours_of
from assistant.gui.training.fields import stack
from assistant.gui.training.runner import Epochs

_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)  # as well as colour


class _Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(100)
        self._canvas = pg.GraphicsLayoutWidget()
        self._canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._canvas.setAntialiasing(True)
        stack(self, self._canvas)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._redraw()

    def _redraw(self) -> None:
        colours = colours_of(self.palette())
        self._canvas.clear()
        self._canvas.setBackground(colours.page)
        self._draw(colours)

    def _draw(self, colours: Colours) -> None:
        raise NotImplementedError

    def _add_plot(self, across: str, colours: Colours, **place: int) -> pg.PlotItem:
        plot = self._canvas.addPlot(enableMenu=False, **place)
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        plot.setLabel("bottom", across)
        for axis in map(plot.getAxis, ("left", "bottom")):
            axis.setPen(colours.line)
            axis.setTextPen(colours.ink)
            axis.setStyle(maxTickLevel=0)
            axis.enableAutoSIPrefix(False)
        return plot


class BarChart(_Chart):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.show_bars({})

    def show_bars(self, percents: Mapping[str, float], marked: str | None = None) -> None:
        """If one bar is `marked`, the others are grey."""
        self.percents, self._marked = dict(percents), marked
        self._redraw()

    def _draw(self, colours: Colours) -> None:
        if not self.percents:
            return
        plot = self._add_plot(self.tr("right answers, %"), colours)
        places, values = range(len(self.percents)), list(self.percents.values())
        brushes = [
            colours.accent if self._marked in (None, name) else colours.quiet_ink
            for name in self.percents
        ]
        plot.addItem(pg.BarGraphItem(x0=0, y=places, width=values, height=0.6, brushes=brushes))
        plot.getAxis("left").setTicks([list(enumerate(self.percents))])
        plot.getAxis("left").setStyle(hideOverlappingLabels=False, textFillLimits=[(0, 2)])
        plot.getAxis("left").setWidth(
            max(map(self.fontMetrics().horizontalAdvance, self.percents)) + 16
        )
        for place, value in enumerate(values):
            plot.addItem(label := pg.TextItem(f"{value:.1f}", colours.ink, anchor=(0, 0.5)))
            label.setPos(value, place)
        plot.invertY()
        plot.setRange(xRange=(0, 112), yRange=(-0.6, len(places) - 0.4), padding=0)


class EpochChart(_Chart):
    """The error and α each have a plot, and the other weights share one."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.clear()

    def clear(self) -> None:
        self._epochs: Epochs = []
        self._redraw()

    def add(self, epochs: Epochs) -> None:
        self._epochs += epochs
        self._extend() if self.curves else self._redraw()

    def _draw(self, colours: Colours) -> None:
        self.curves: dict[str, pg.PlotDataItem] = {}
        if not self._epochs:
            return
        alone: list[str] = [name for name in ("error", "α") if name in self._epochs[0]]
        for column, name in enumerate(alone):
            plot = self._add_plot(self.tr("epoch"), colours, row=0, col=column)
            plot.setTitle(self.tr("error") if name == "error" else name, color=colours.ink)
            self.curves[name] = plot.plot(pen=pg.mkPen(colours.accent, width=2))
        plot = self._add_plot(self.tr("epoch"), colours, row=0, col=len(alone))
        plot.setTitle("λ" if "α" in alone else self.tr("weights"), color=colours.ink)
        legend = pg.LegendItem(colCount=4, labelTextColor=colours.ink, verSpacing=-8)
        self._canvas.addItem(legend, row=1, col=0, colspan=len(alone) + 1)
        shared = [name for name in self._epochs[0] if name not in alone]
        for (place, name), dashes in zip(enumerate(shared), cycle(_DASHES)):
            hue = (colours.accent.hslHueF() + place / len(shared)) % 1
            colour = QColor.fromHslF(hue, 0.7, 0.85 * colours.accent.lightnessF())
            self.curves[name] = plot.plot(pen=pg.mkPen(colour, width=2, style=dashes))
            legend.addItem(self.curves[name], html.escape(name))
        self._extend()

    def _extend(self) -> None:
        numbers = list(range(1, len(self._epochs) + 1))
        for name, curve in self.curves.items():
            curve.setData(numbers, [epoch[name] for epoch in self._epochs])
