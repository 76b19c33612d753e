"""A set of ore rules with the tree that it came from: saved, opened and applied to tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Self

import numpy as np
from pydantic import BaseModel, Field, model_validator

from benchsort.errors import Message
from benchsort.formats.model_file import read_model_file, write_model_file
from benchsort.formats.tables import Table
from benchsort.learning.rules.columns import full_name
from benchsort.learning.rules.features import Feature, find_features
from benchsort.learning.rules.rules import Rule, match_rules
from benchsort.learning.rules.scaling import Rows
from benchsort.learning.rules.tree import Node

_KIND: Final = "rules"
_VERDICT = "is_ore"


class RuleModel(BaseModel, frozen=True):
    source: str
    """The name of the table that it learned from."""
    features: list[Feature]
    rules: list[Rule] = Field(min_length=2)
    tree: Node

    @model_validator(mode="after")
    def _check_parts_fit(self) -> Self:
        conditions = [condition for rule in self.rules for condition in rule.conditions]
        forks = [node for node in self.tree.walk() if node.children]
        used = {each.feature for each in conditions} | {node.feature for node in forks}
        if (
            not used <= set(range(len(self.features)))
            or not all(rule.conditions for rule in self.rules)
            or any(each.above is None and each.up_to is None for each in conditions)
            or any((len(node.cuts), len(node.children)) != (1, 2) for node in forks)
        ):
            raise ValueError("the rules, the tree and the features do not belong together")
        return self

    @classmethod
    def load(cls, path: Path) -> Self:
        return read_model_file(path, _KIND, cls)[0]

    def save(self, path: Path) -> None:
        write_model_file(path, _KIND, self, {})

    @property
    def names(self) -> list[str]:
        return [feature.name for feature in self.features]

    @property
    def needed(self) -> list[int]:
        """The features that any rule asks about; a table may lack the others."""
        return sorted({each.feature for rule in self.rules for each in rule.conditions})

    def apply(self, table: Table) -> "Verdicts":
        notes: list[Message] = []
        values = np.full((len(table), len(self.features)), np.nan)
        needed = [self.features[place] for place in self.needed]
        values[:, self.needed] = find_features(table, needed, notes)
        matched = match_rules(self.rules, values)
        kinds = [*(rule.is_ore for rule in self.rules), None]
        return Verdicts(table, matched, [kinds[place] for place in matched.tolist()], notes)


@dataclass(frozen=True)
class Verdicts:
    table: Table
    matched: Rows
    """The place of the rule that decided each row, or -1."""
    is_ore: list[bool | None]
    """None for a row that lacks a value which the rules need."""
    notes: list[Message]

    @property
    def summary(self) -> Message:
        return Message(
            "{ore} ore, {waste} waste, {undecided} undecided for lack of a value.",
            ore=self.is_ore.count(True),
            waste=self.is_ore.count(False),
            undecided=self.is_ore.count(None),
        )

    def csv_rows(self) -> Iterator[tuple[object, ...]]:
        """The table's own cells and `is_ore`. A column that had that name is kept under another."""
        names = [full_name(self.table, place) for place in range(len(self.table.names))]
        yield *(f"{name} (before)" if name == _VERDICT else name for name in names), _VERDICT
        yield from zip(*self.table.columns, self.is_ore, strict=True)
