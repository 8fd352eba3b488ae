"""Draw the figure of the front page and the README from the saved comparisons."""

from pathlib import Path

import pandas as pd

from semproj import plots
from semproj.files import DATA, written_whole
from semproj.style import WIDTH

FIGURE = Path(__file__).resolve().parent.parent / "book" / "headline.png"


@plots.styled
def main() -> None:
    figure = plots.plot_cells(pd.read_csv(DATA / "results" / "comparisons.csv"))
    figure.set_size_inches(WIDTH, 3.7)
    for ax, title in zip(figure.axes, ["Animals", "Vehicles"], strict=True):
        ax.set_title(title)
        ax.set_yticks([0, 1], ["domain text (CC)", "general text (CU)"])
    figure.axes[-1].set_xlabel("correlation with human ratings, mean of 12 features")
    labels = ["objects as endpoints", "adjectives as endpoints"]
    for text, label in zip(figure.legends[0].get_texts(), labels, strict=True):
        text.set_text(label)
    with written_whole(FIGURE) as scratch:
        figure.savefig(scratch, dpi=160, metadata={"Software": None})


if __name__ == "__main__":
    main()
