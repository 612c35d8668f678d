"""A line of play as plain text."""

from .printed import compared, in_lines
from .replay import Run


def transcript(run: Run) -> str:
    """Everything that happened, step by step, each line with its rules."""
    lines = [run.example.title + (f" ({run.rulings})" if run.rulings else "")]
    lines += [f"  {event}" for event in (run.opening.events if run.opening else ())]
    for step in run.steps:
        lines.append(f"Step {step.number}")
        moments = (moment for moment in step.outcome.moments if not moment.quiet)
        lines += [f"  {event}" for moment in moments for event in moment.events]
        lines += [f"  Warning: {warning}" for warning in step.outcome.warnings]
        for claim in step.claims:
            held = f"✓ {claim.subject} = {claim.computed} ({claim.verdict.rule})"
            if claim.printed:
                held += ", as on the page"
            lines.append(f"  {held}" if claim.holds else f"  ✗ {claim.failure}")
        lines += [
            f"  ≠ {claim.subject} = {claim.computed}; the page has {claim.claimed}"
            for claim in step.differences
        ]
    if run.refusal:
        lines.append(f"✗ {run.refusal.said}")
    if against := compared(run.example, run.rulings):
        lines += in_lines(against)
    return "\n".join(lines)
