"""Turn upstream wiki text and Markdown into the packs' plain text."""

import re
from collections.abc import Iterable

# A wiki link's address may itself hold brackets, so its quoted title marks the end.
_LINK = re.compile(r'\[([^\]]+)\]\((?:\S+ "[^"]*"|[^\s)]+)\)')
_HEADING = re.compile(r"#+\s*(.+)")
_BOLD_OPENING = re.compile(r"(\*{2,3})_?([^*]+?)_?\1[.:]?\s*(.*)")
_COLON_OPENING = re.compile(r"(?:\d\. )?([^:.]{1,48}): ([^a-z].*)")
_BULLET = re.compile(r"[-*•]\s+(.+)")
_RULE = re.compile(r"[-|:\s]*")


def join(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def capital(text: str) -> str:
    """Unlike str.capitalize, this leaves later capitals alone."""
    return text[:1].upper() + text[1:]


def titled(name: str, text: str) -> str:
    """Text under a bold lead-in, or nothing when there is no text."""
    if not text:
        return ""
    first_line = text.partition("\n")[0]
    is_paragraph = not first_line.startswith(("**", "• ")) and " | " not in first_line
    return _lead_in(name) + (" " if is_paragraph else "\n") + text


def listed(name: str, values: Iterable[str], separator: str = ", ") -> str:
    return titled(name, separator.join(values))


def table(rows: Iterable[Iterable[object]]) -> str:
    return "\n".join(" | ".join(str(cell) or "—" for cell in row) for row in rows)


def unlinked(text: str) -> str:
    return _LINK.sub(r"\1", text)


def from_wiki(text: str) -> str:
    """The classic source writes its lead-ins as "Name: rest"."""
    lines = []
    for line in unlinked(text).splitlines():
        opening = _COLON_OPENING.fullmatch(line)
        lines.append(titled(opening[1], opening[2]) if opening else line)
    return join(*lines)


def from_markdown(source: str | list[str]) -> str:
    lines = (source if isinstance(source, str) else "\n".join(source)).splitlines()
    text = ""
    # Backwards, because a heading becomes the lead-in of whatever follows it.
    for raw in reversed(lines):
        line = unlinked(raw).lstrip("> \t").rstrip()
        if heading := _HEADING.fullmatch(line):
            text = titled(_plain(heading[1]), text)
        elif opening := _BOLD_OPENING.fullmatch(line):
            text = titled(opening[2], join(_plain(opening[3]), text))
        elif not _RULE.fullmatch(line):
            text = join(_block(line), text)
    return text


def _block(line: str) -> str:
    if line.startswith("|"):
        cells = line[1:].removesuffix("|").split("|")
        return table([[_plain(cell) for cell in cells]])
    if bullet := _BULLET.fullmatch(line):
        return f"• {_plain(bullet[1])}"
    return _plain(line)


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[*_`\\]", "", text).split())


def _lead_in(name: str) -> str:
    return f"**{name.strip().rstrip('.:')}.**"
