"""`make paper` draws its verdicts from the figures that it is given."""

import pytest

from bench.paper import report
from bench.paper.claims import Claim, quotients
from bench.paper.papers import PAPERS

RATIOS = quotients(["a", "b"], [("slow", "fast")])


def figures(first, second):
    return {("slow", "a"): first, ("slow", "b"): second, ("fast", "a"): 100, ("fast", "b"): 100}


@pytest.mark.parametrize(
    ("ours", "lead", "level"),
    [
        ((300, 400), "holds", "does not hold"),
        ((201, 201), "holds", "does not hold"),
        ((199, 199), "holds, with a smaller lead", "does not hold"),
        ((106, 109), "holds, with a smaller lead", "holds"),
        ((104, 400), "holds only in part", "does not hold"),
        ((50, 400), "holds only in part", "does not hold"),
        ((96, 104), "too close to call", "holds"),
        ((94, 104), "does not hold", "holds"),
        ((50, 100), "does not hold", "does not hold"),
    ],
)
def test_the_worst_ratio_decides(ours, lead, level):
    assert Claim("", RATIOS).verdict(figures(400, 400), figures(*ours)) == lead
    assert Claim("", RATIOS, level=True).verdict(figures(100, 100), figures(*ours)) == level


@pytest.mark.parametrize("name", PAPERS)
def test_a_papers_own_figures_bear_out_its_conclusions(name):
    published = PAPERS[name].published()
    verdicts = [claim.verdict(published, published) for claim in PAPERS[name].claims if claim.on(published)]
    assert len(verdicts) >= len(PAPERS[name].claims) - 1
    assert set(verdicts) == {"holds"}


@pytest.mark.parametrize("name", PAPERS)
def test_no_lead_survives_the_inverse_of_those_figures(name):
    published = PAPERS[name].published()
    inverse = {key: 10**20 // value for key, value in published.items()}
    leads = [claim for claim in PAPERS[name].claims if claim.on(published) and not claim.level]
    assert {claim.verdict(published, inverse) for claim in leads} == {"does not hold"}


@pytest.mark.parametrize("name", PAPERS)
def test_without_measurements_there_is_no_verdict_and_a_missing_row_says_why(name):
    paper = PAPERS[name]
    text = "\n".join(report.lines(paper, {}))
    assert text.count("NOT MEASURED") == len(paper.claims)
    reasons = [row.ours for table in paper.tables for row in table.rows if isinstance(row.ours, str)]
    assert reasons
    assert all(f"none: {reason}" in text for reason in reasons)
