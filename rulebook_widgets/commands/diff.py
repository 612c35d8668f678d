"""`rulebook diff`: what an edit did to the sentences, the numbers, the claims and the outcomes."""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from inspect import unwrap
from pathlib import Path
from textwrap import indent

from ..catalog import book
from ..catalog.home import book_root, own_root, short_path
from ..catalog.wording import Rule
from ..checks import playing
from ..checks.changes import Change, Comparer
from ..checks.example_of import example_of
from ..checks.probe import Json
from ..checks.revisions import checked_out, running
from ..checks.situations import situations
from ..checks.vetting import settle, vet
from ..examples.claims import written
from ..rules.words import counted

_MOST_CLAIMS, _MOST_FACTS = 40, 4


def diff(options: Namespace) -> int:
    """Exit 0 if nothing differs, and 1 if anything does. What cannot be compared is bad input."""
    if book_root() != own_root():
        vet()
        settle(playing.situations)
    with (
        checked_out(book_root(), options.revision) as tree,
        running(options.revision, tree) as old,
        running("the working tree", book_root()) as new,
    ):
        comparer = Comparer(old, new)
        was, now = comparer.both(None)
        played = [situation for game in book().games.values() for situation in situations(game)]
        changes = comparer.changes(played)
        compared = len(played) - comparer.unread
        sections = {
            "Sentences": list(_sentences(was["sentences"], now["sentences"])),
            "Numbers and switches": list(_settings(was["settings"], now["settings"])),
            "Claims": _claims(was["claims"], now["claims"]),
            "Outcomes": list(_outcomes(comparer, changes, was, now)),
            "Reasons that give other figures": list(_reasons(comparer.refigured)),
        }
    # Rewording a reason changes no outcome, so it is shown and leaves the exit status alone.
    reasons = {"Reasons that are worded differently": list(_reasons(comparer.reworded))}
    for heading, lines in (sections | reasons).items():
        if lines:
            print(heading, indent("\n".join(lines), "  "), sep="\n", end="\n\n")
    if played:
        print(f"{len(changes):,} of {compared:,} situations come out differently from {old.name}.")
    else:
        print("No outcome was compared, because no game has a `situation` to make any up.")
    if comparer.unread:
        print(f"{comparer.unread:,} more use words that {old.name} does not know.")
    if not any(sections.values()):
        print("No sentence, number or claim differs either.")
    return int(any(sections.values()))


def _differing(was: Json, now: Json) -> list[str]:
    return [name for name in {**was, **now} if was.get(name) != now.get(name)]


def _sentences(was: Json, now: Json) -> Iterator[str]:
    for id in _differing(was, now):
        before, after = was.get(id, []), now.get(id, [])
        yield id
        yield from (indent(text, "  - ") for text in before if text not in after)
        yield from (indent(text, "  + ") for text in after if text not in before)


def _reasons(samples: dict[str, tuple[list[str], list[str]]]) -> Iterator[str]:
    for id, (before, after) in sorted(samples.items()):
        yield from _sentences({id: before}, {id: after})


def _settings(was: Json, now: Json) -> Iterator[str]:
    for name in _differing(was, now):
        before, after = (each.get(name, ["none"])[0] for each in (was, now))
        yield f"{name}: {before} → {after} ({(now.get(name) or was[name])[1]})"


def _claims(was: Json, now: Json) -> list[str]:
    """Claims that fail first, since a long list is cut short."""
    failing, others = [], []
    for name in _differing(was, now):
        if name not in now:
            others.append(f"{name}: no longer claimed or reached (was {was[name][0]})")
            continue
        claimed, computed = now[name]
        if name in was and was[name][0] == claimed:
            failing.append(
                f"{name}: claims {claimed}; the code gave {was[name][1]}, now {computed}"
            )
        elif name in was:
            others.append(f"{name}: claimed {was[name][0]}, now {claimed}")
        else:
            others.append(f"{name}: newly claims {claimed}; the code gives {computed}")
    lines = failing + others
    if len(lines) > _MOST_CLAIMS:
        lines[_MOST_CLAIMS:] = [f"... and {len(lines) - _MOST_CLAIMS} more"]
    return lines


def _heading(rule: Rule) -> str:
    """A rule's id and title, and where its function is."""
    code = getattr(rule.function and unwrap(rule.function), "__code__", None)
    where = f" ({short_path(Path(code.co_filename))}:{code.co_firstlineno})" if code else ""
    return f"{rule.id} {rule.title}{where}"


def _outcomes(comparer: Comparer, changes: list[Change], was: Json, now: Json) -> Iterator[str]:
    """For each rule that behaves differently: the count, any flag, and the smallest situation."""
    reworded = set(_differing(was["sentences"], now["sentences"]))
    moved = {
        name: now["settings"][name][0]
        for name in _differing(was["settings"], now["settings"])
        if name in was["settings"] and name in now["settings"]
    }
    explained = comparer.undone_by(changes, moved) if moved else [False] * len(changes)
    by_rule: dict[str, list[tuple[Change, bool]]] = defaultdict(list)
    for change, by_a_number in zip(changes, explained, strict=True):
        by_rule[change.rule].append((change, by_a_number or change.rule in reworded))
    for id, found in sorted(by_rule.items(), key=lambda pair: -len(pair[1])):
        silent = [change for change, told in found if not told]
        rule = book().cited[id][1] if id in book().cited else None
        name = _heading(rule) if isinstance(rule, Rule) else id or "Reading and playing a file"
        yield f"{name}: {counted(len(found), 'situation')}"
        if silent and rule:
            yield f"  ! Its behaviour changed in {len(silent)} of them, and its sentence did not."
        smallest = comparer.smallest(silent or [change for change, _ in found])
        text, holds_it = example_of(smallest)
        keepable = (
            "as an example file" if holds_it else "as a file that cannot claim its new result"
        )
        yield f"  The smallest, {keepable}:"
        for fact, (before, after) in list(smallest.facts.items())[:_MOST_FACTS]:
            absent = "allowed" if fact == "refused" else "not settled"
            was_then, is_now = (absent if v is None else written(v) for v in (before, after))
            yield f"    # {fact}: was {was_then}, now {is_now}"
        yield indent(text, "    ")
