"""Mend text that was taken from a PDF, and put it in the packs' plain form."""

import re
from itertools import groupby

import prose
from output import Record

_FOOTER = re.compile(r"(\s*)Systems Reference Document 5\.1 \d+\s*")
_HYPHENATION = re.compile(r"(?<=[a-zà-ù])-\s+(?=[a-zà-ù])")
_LOST_SPACE = re.compile(r"(?<=[a-zà-ù]\.)(?=[A-ZÀ-Ù])")
# The source has lost the opening marks of many lead-ins.
_LEAD_IN = re.compile(r"_?(?:\*\*|(?<=[.:)]) ?|^)([A-ZÀ-Ù][^*.:\n]{1,60})\.\*\*_?", re.MULTILINE)
_SENTENCE_END = re.compile(r"[.!?:][)\"”*]*$")
_OPEN_END = re.compile(r"(?:[,'(+]|(?<![\d,] )\b[a-zà-ù]{1,3}|\b(?:[dn]e|a|da|su)(?:ll[aeo]|gli))$")
_DIE = re.compile(r"1?d\d+")
_ROLL = re.compile(r"\d+(?: ?[-–−] ?\d+)?")
_SCRAP_LENGTH = 40
_MOST_SCRAPS = 5


def raw(spans: list[Record] | None) -> str:
    """The source cuts a text into spans, around the words that it links."""
    return "".join(span["text"] for span in spans or [])


def line(text: str) -> str:
    """For text that has no paragraphs, whatever breaks are in it."""
    flowing = " ".join(_mended(text).replace("*", "").split())
    return flowing.replace(" : ", ": ").replace("' ", "'").rstrip(",")


def paragraphs(text: str) -> str:
    marked = _LEAD_IN.sub(r"\n**\1.** ", _mended(text)).replace("•", "\n• ")
    lines = [each.strip() for each in marked.splitlines() if each.strip()]
    return prose.from_markdown(_dice_tables(_rejoined(lines)))


def with_tables(text: str, english: str) -> str:
    """Loose cells make a table again when the English has one of just as many."""
    widths = {}
    for is_table, group in groupby(english.splitlines(), lambda each: " | " in each):
        rows = [row.split(" | ") for row in group]
        if is_table:
            widths[sum(map(len, rows))] = len(rows[0])
    lines = []
    for is_loose, group in groupby(text.splitlines(), _is_scrap):
        cells = list(group)
        # A title may come first.
        size = len(cells) if len(cells) in widths else len(cells) - 1
        if is_loose and size in widths:
            starts = range(len(cells) - size, len(cells), widths[size])
            table = prose.table(cells[start : start + widths[size]] for start in starts)
            cells = [*cells[: len(cells) - size], table]
        lines += cells
    return prose.join(*lines)


def has_scraps(text: str) -> bool:
    """Whether a table is left in it as a column of loose cells."""
    marks = "".join("s" if _is_scrap(each) else " " for each in text.splitlines())
    return "s" * (_MOST_SCRAPS + 1) in marks


def _mended(text: str) -> str:
    without_footers = _FOOTER.sub(lambda found: "\n" if "\n" in found[1] else " ", text)
    return _LOST_SPACE.sub(" ", _HYPHENATION.sub("", without_footers))


def _rejoined(lines: list[str]) -> list[str]:
    joined: list[str] = []
    for each in lines:
        if joined and _runs_on(joined[-1], each):
            joined[-1] += f" {each}"
        else:
            joined.append(each)
    return joined


def _runs_on(before: str, after: str) -> bool:
    if before.startswith(("|", "#")) or after.startswith(("|", "#", "•", "**")):
        return False
    if _SENTENCE_END.search(before) or _ROLL.fullmatch(before) or _DIE.fullmatch(after):
        return False
    is_lower_case = after.lstrip("*(")[:1].islower()
    is_prose = len(before) > 2 * _SCRAP_LENGTH and not _ROLL.fullmatch(after)
    return is_lower_case or is_prose or before == "•" or bool(_OPEN_END.search(before))


def _dice_tables(lines: list[str]) -> list[str]:
    """Such tables have come apart into a cell to a line, but each row opens with its roll."""
    mended = []
    rest = lines
    while rest:
        rows, used = _dice_table(rest)
        mended += [f"| {' | '.join(row)} |" for row in rows] or rest[:1]
        rest = rest[max(used, 1) :]
    return mended


def _dice_table(lines: list[str]) -> tuple[list[list[str]], int]:
    """The rows of a table that opens these lines, and how many lines it takes up."""
    if not _DIE.fullmatch(lines[0]):
        return [], 0
    starts = [place for place, each in enumerate(lines) if _ROLL.fullmatch(each)]
    if not starts or starts[0] < 2:
        return [], 0
    width = starts[0]
    rows = [lines[:width]]
    for start, following in zip(starts, [*starts[1:], len(lines)], strict=True):
        is_last = re.split(r"\D+", lines[start])[-1] in ("00", lines[0].partition("d")[2])
        cells = lines[start : start + width if is_last else following]
        # Only the last column has cells of several sentences.
        rows.append([*cells[: width - 1], " ".join(cells[width - 1 :])])
        if len(cells) < width:
            break
        if is_last:
            return rows, start + width
    return [], 0


def _is_scrap(text: str) -> bool:
    is_sentence = _SENTENCE_END.search(text) and not text.endswith("...")
    is_formed = " | " in text or text.startswith(("•", "**")) or is_sentence
    return not is_formed and len(text) < _SCRAP_LENGTH
