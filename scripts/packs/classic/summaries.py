"""Our short Italian summaries, which stand in for the source's English prose."""

import re

import ours

_VARIANT = re.compile(r"_(\d+|lesser|intermediate|greater|c|mu)$")


def text(section: str, key: str, english: str) -> list[str]:
    """The text in both languages. An entry with no summary stops the build."""
    summaries = ours.load("classic_summaries")[section]
    return [english, summaries.get(key) or summaries[_VARIANT.sub("", key)]]
