"""Figures of the further analyses."""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from semproj.plots import styled
from semproj.style import FAINT, INK, MUTED, WIDTH, look

DEPARTURES = {  # from the declared analysis
    "second source": ("source", "second"),
    "no rare words": ("rare_words", "out"),
    "raw vectors": ("vectors", "raw"),
    "Spearman": ("correlation", "Spearman"),
}


@styled
def plot_lines(table: pd.DataFrame, x: str, y: str, hue: str, **axes: Any) -> Figure:
    """A line for each `hue` in a panel for each context, with any `ci_low` to `ci_high` shaded."""
    contexts, names = table.groupby("context", sort=False), list(table[hue].unique())
    figure, panels = plt.subplots(1, len(contexts), sharey=True, squeeze=False)
    legend = {}
    for (context, rows), ax in zip(contexts, panels[0], strict=True):
        for name, line in rows.sort_values(x).groupby(hue):
            style = look(str(name), 2 * names.index(name))
            (legend[name],) = ax.plot(line[x], line[y], markersize=5, **style)
            if "ci_low" in line:
                band = {"color": style["color"], "alpha": 0.15, "linewidth": 0}
                ax.fill_between(line[x], line["ci_low"], line["ci_high"], **band)
        ax.set(title=context, **axes)
        ax.xaxis.set_major_formatter("{x:g}")
        ax.minorticks_off()
        ax.label_outer()
    figure.legend([legend[name] for name in names], names, loc="outside upper center", ncols=4)
    return figure


@styled
def plot_choices(choices: pd.DataFrame) -> Figure:
    """Each claim in a panel, with a column for each combination of choices. Hollow means tied."""
    marks = np.array([choices[column] == value for column, value in DEPARTURES.values()])
    bits = 2 ** np.arange(len(DEPARTURES))[::-1]
    claims = choices.assign(column=bits @ marks).groupby("comparison", sort=False)
    figure, (*panels, grid) = plt.subplots(
        len(claims) + 1, figsize=(WIDTH, 1.5 + 1.5 * len(claims)), sharex=True,
        height_ratios=[1] * len(claims) + [0.8],
    )  # fmt: skip
    contexts, legend = list(choices["context"].unique()), {}
    for (claim, rows), ax in zip(claims, panels, strict=True):
        for context, dots in rows.groupby("context", sort=False):
            place, tied = contexts.index(context), dots["verdict"] == "tied"
            x = dots["column"] + 0.6 * ((place + 0.5) / len(contexts) - 0.5)
            style = {"color": look("", 2 * place)["color"], "marker": "osD^"[place % 4], "ms": 5}
            ax.vlines(x, dots["ci_low"], dots["ci_high"], color=style["color"], linewidth=1.1)
            (legend[context],) = ax.plot(x[~tied], dots["difference"][~tied], ls="", **style)
            ax.plot(x[tied], dots["difference"][tied], ls="", mfc="white", **style)
        ax.axhline(0, color=MUTED, linewidth=0.8, zorder=0)
        ax.set(title=claim, ylabel="difference")
    for column in range(2 * bits[0]):
        grid.scatter([column] * len(bits), [*DEPARTURES], c=np.where(column & bits, INK, FAINT))
    grid.set(xticks=[], ylim=(len(bits) - 0.5, -0.5), frame_on=False)
    figure.legend(legend.values(), legend, loc="outside upper center", ncols=4)
    return figure
