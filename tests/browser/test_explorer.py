import numpy as np
import pytest
from scipy.stats import pearsonr

import semproj

pytestmark = pytest.mark.filterwarnings(
    "ignore:Not matched exactly", "ignore:There are no intervals"
)
POLES = {"contextual": ("low", "high"), "adjective": ("low_adjectives", "high_adjectives")}
ROWS = """(rows) => rows.map((row) => [
    row.cells[0].textContent, [...row.cells].slice(1).map((cell) => Number(cell.dataset.value)),
])"""


def settle(page):
    page.wait_for_selector("#explorer[aria-busy=false]")


@pytest.fixture
def explorer(page, site):
    page.goto(site + "book/explorer.html")
    settle(page)
    return page


def table(page, name):
    settle(page)
    return dict(page.eval_on_selector_all(f"#explorer-{name} tr", ROWS))


def words(page, box):
    return [word.strip() for word in page.input_value(f"[name={box}]").split(",")]


def assert_scores_are_the_packages(page, method, spaces):
    shown = table(page, "scores")
    assert len(shown) > 20
    poles = {box: words(page, box) for box in POLES[method]}
    expected = [semproj.rate(list(shown), **poles, method=method, space=s)["score"] for s in spaces]
    np.testing.assert_allclose([row[:2] for row in shown.values()], np.c_[*expected], atol=1e-5)
    return expected


@pytest.mark.parametrize("method", POLES)
@pytest.mark.parametrize(("things", "cc"), [("animals", "nature"), ("vehicles", "transportation")])
def test_scores_and_agreement_are_the_packages(explorer, things, cc, method):
    explorer.check(f"[name=things][value={things}]")
    explorer.check(f"[name=method][value={method}]")
    spaces = [cc, f"{cc}-matched"]
    scores = assert_scores_are_the_packages(explorer, method, spaces)

    people = semproj.load_ratings(f"lancaster/{things}/auditory").means
    anchors = words(explorer, "low") + words(explorer, "high")
    loaded = [semproj.load_space(name) for name in spaces]
    scored = [i for i in people.index if i not in anchors and all(i in space for space in loaded)]
    expected = [pearsonr(side[scored], people[scored]) for side in scores]
    shown = table(explorer, "correlations")["Anchors" if method == "contextual" else "Adjectives"]
    np.testing.assert_allclose(shown, [result.statistic for result in expected], atol=1e-5)
    assert explorer.inner_text("#explorer-count") == str(len(scored))
    interval = "{:z.2f} to {:z.2f}".format(*expected[0].confidence_interval()).replace("-", "−")
    assert explorer.locator(".chosen small").first.inner_text() == interval


@pytest.mark.parametrize("things", ["animals", "vehicles"])
def test_every_preset_works_in_cc_and_cu(explorer, things):
    explorer.check(f"[name=things][value={things}]")
    presets = explorer.locator("#explorer-preset optgroup option").all_text_contents()
    assert len(presets) >= 12
    for preset in presets:
        explorer.select_option("#explorer-preset", preset)
        for method in POLES:
            explorer.check(f"[name=method][value={method}]")
            assert np.isfinite([row[:2] for row in table(explorer, "scores").values()]).all()
            assert explorer.input_value("#explorer-preset") == preset


def test_own_words_and_phrases_survive_in_the_link(explorer):
    explorer.select_option("[name=left]", "web")
    explorer.select_option("[name=right]", "cu-general")
    explorer.fill("[name=low]", "village, small town")
    explorer.fill("[name=high]", "jungle, ocean")
    explorer.fill("[name=named]", "Dragon, wild-horse")
    assert_scores_are_the_packages(explorer, "contextual", ["web", "general"])
    before = table(explorer, "scores")
    assert {"dragon", "wild-horse"} <= set(before)
    assert explorer.input_value("#explorer-preset") == "own"
    explorer.goto(explorer.url)
    np.testing.assert_equal(table(explorer, "scores"), before)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("elephnat", "no vector for “elephnat”. It has elephant"),
        ("<b>bold</b>", "no vector for “<b>bold</b>”"),
        ("worm", "cannot be at both poles: worm"),
        (" , ", "needs a word at each pole"),
        (",".join(map(str, range(26))), "at most 25 words"),
    ],
)
def test_bad_words_get_a_message_and_no_scores(explorer, typed, message):
    explorer.fill("[name=high]", typed)
    settle(explorer)
    assert message in explorer.inner_text("#explorer-messages")
    assert explorer.locator("#explorer-chart circle:visible").count() == 0
    explorer.fill("[name=high]", "lion")
    assert_scores_are_the_packages(explorer, "contextual", ["nature", "nature-matched"])


def test_a_damaged_link_falls_back_to_the_defaults(explorer):
    usual = table(explorer, "scores")
    explorer.goto(explorer.url.split("?")[0] + "?things=cheese&left=&method=x&people=x")
    np.testing.assert_equal(table(explorer, "scores"), usual)


def test_keyboard_alone(explorer):
    explorer.focus("[name=things]:checked")
    for key in ["ArrowRight", "Tab", "ArrowDown", "Tab", "ArrowRight"]:
        explorer.keyboard.press(key)
    order = list(table(explorer, "scores"))
    assert "explorer.html?things=vehicles&method=adjective" in explorer.url
    for _ in range(8):
        explorer.keyboard.press("Tab")
    assert explorer.evaluate("document.activeElement.id") == "explorer-chart"
    explorer.keyboard.press("ArrowDown")
    explorer.keyboard.press("ArrowDown")
    assert explorer.inner_text("#explorer-readout").startswith(f"{order[1]}: left")
    was_named = order[1] in words(explorer, "named")
    explorer.keyboard.press("Enter")
    assert (order[1] in words(explorer, "named")) != was_named


def test_the_chart_draws_the_tables_scores(explorer):
    shown = table(explorer, "scores")
    heights = explorer.eval_on_selector_all(
        "#explorer-chart [data-item]",
        "(marks) => marks.map((m) => [m.dataset.item, "
        "[...m.querySelectorAll('circle')].map((dot) => dot.cy.baseVal.value)])",
    )
    assert {item for item, _ in heights} == set(shown)
    for side in (0, 1):
        pairs = [(shown[item][side], height[side]) for item, height in heights]
        assert pearsonr(*zip(*pairs, strict=True)).statistic == pytest.approx(-1)


def test_the_first_download_is_small(explorer):
    files = explorer.evaluate("performance.getEntriesByType('resource').map((r) => r.toJSON())")
    assert 0 < sum(f["decodedBodySize"] for f in files if "/explorer/" in f["name"]) < 300_000


def test_it_works_in_a_book_opened_from_disk(page, html):
    page.goto((html / "book" / "explorer.html").as_uri())
    assert_scores_are_the_packages(page, "contextual", ["nature", "nature-matched"])
