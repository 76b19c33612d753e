"""What Zhang and Zhu set beside their method: less selection, no LBP and other classifiers."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier

from benchsort.learning.folds import Rows, Table
from benchsort.learning.outcomes import Attempt
from benchsort.learning.selection.search import Candidate, Search
from benchsort.learning.studies import Variant
from benchsort.progress import Progress, part_of
from benchsort.vision.rock_features import GREY_MEAN, LBP

_NEIGHBOURS, _TREES = 5, 50


def attempt_variants(
    rows: Rows, asked: Table, progress: Progress, *, seed: int
) -> Iterator[Attempt]:
    """Selection and tuning start afresh, since the rows that are asked about must play no part."""
    search = Search(rows, np.random.default_rng(seed))
    strong = search.drop_weak(search.varying)
    plain = [each for each in search.varying if not LBP.start <= each < LBP.stop] or [GREY_MEAN]
    chosen: dict[Variant, Candidate] = {
        "selected": search.choose(search.rank(strong), part_of(progress, 0, 0.35)),
        "relief": search.tune(strong),
        "mrmr": search.choose(search.rank(search.varying), part_of(progress, 0.35, 0.7)),
        "everything": search.tune(search.varying),
        "no_lbp": search.choose(search.rank(search.drop_weak(plain)), part_of(progress, 0.7, 1)),
        "brightness": search.tune([GREY_MEAN]),
    }
    for variant, candidate in chosen.items():
        probabilities = search.fit(candidate).probabilities(asked, candidate.sharpness)
        yield variant, len(candidate.columns), probabilities

    columns = chosen["selected"].columns
    projection = search.project(columns)
    state = seed % 2**32  # scikit-learn takes no more
    neighbours = KNeighborsClassifier(min(_NEIGHBOURS, len(rows)))
    tree = DecisionTreeClassifier(class_weight="balanced", random_state=state)
    forest = RandomForestClassifier(_TREES, class_weight="balanced", random_state=state)
    others: dict[Variant, Any] = {"neighbours": neighbours, "tree": tree, "forest": forest}
    for variant, classifier in others.items():
        classifier.fit(projection(rows.values), rows.labels)
        probabilities = np.zeros((len(asked), rows.classes))
        probabilities[:, classifier.classes_] = classifier.predict_proba(projection(asked))
        yield variant, len(columns), probabilities
