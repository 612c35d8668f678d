"""A battle as it is painted on a board.

Each mark has one meaning. A ring is on whoever has declared something, and so pays for it. A badge
is a wall's resistance. A green remark is a gain, an amber one a price, and a red one damage.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rulebook_widgets import author as rb
from rulebook_widgets.author import Markup, h
from rulebook_widgets.rules.chances import percent
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.naming import YOU, whom
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics import flanking, formations, routes, walls
from rulebook_widgets.rules.tactics.battle import Battle
from rulebook_widgets.rules.tactics.movement import Move
from rulebook_widgets.rules.tactics.shots import Shot, screener_of
from rulebook_widgets.rules.tactics.table import titled
from rulebook_widgets.rules.words import signed

#: What the fighters of the widgets and puzzles hold.
SAMPLES = {
    **dict.fromkeys((YOU, "Dagny"), "sword"),
    **dict.fromkeys(("Bjorn", "Raider", "Eirik"), "axe"),
    **dict.fromkeys(("Astrid", "Spearman"), "spear"),
    **dict.fromkeys(("Carl", "Troll"), "mace"),
    "Hunter": "bow",
    "Thrall": "dagger",
    "Wolf": "claws",
}
_STONES = "M-45-28l5-13l11-2l6 15zM29-33l6-10l9 3l1 8zM31 18l4-9l9 1l2 9zM-45 16l5-8l8 9z"
# An arrow that flies east, and has struck a token at the origin.
_ARROW = "M-26 0l-22-11v8h-46l-10-10h-16l10 13l-10 13h16l10-10h46v8z"


class Sketch:
    """A battle's tokens, to which each rule in play adds its marks."""

    def __init__(
        self, battle: Battle, board: rb.Board | None = None, holding: Mapping[str, str] = SAMPLES
    ) -> None:
        self.battle, self.board = battle, board or rb.Board(Square(1, 1), battle.corner)
        sides = list(dict.fromkeys(fighter.side for fighter in battle.fighters))
        short = rb.letters(battle.named)
        self.tokens = {
            f.name: rb.Token(
                f.name,
                sides.index(f.side),
                note="" if f.side == sides[0] else "enemy",
                weapon=holding.get(f.name, ""),
                letters=short[f.name],
            )
            for f in battle.fighters
        }
        self.cells: dict[Square, rb.Cell] = {}
        self.scenery: Mapping[Square, str] = {}
        self.overlay: list[Markup] = []
        self.moves: list[Sequence[Square]] = []
        self.barred: list[Sequence[Square]] = []
        self.blows: list[rb.Blow] = []
        self.remarks: list[rb.Remark] = []

    def mark(self, name: str, note: str, **look: Any) -> None:
        """Change how a token looks, and add to what a screen reader says of it."""
        said = ", ".join(filter(None, (self.tokens[name].note, note)))
        self.tokens[name] = replace(self.tokens[name], note=said, **look)

    def remark(self, name: str, text: str, tone: str = "") -> None:
        """Put a word or two beside a token. The tone is `good`, `price` or `harm`."""
        self.remarks.append(rb.Remark(name, text, tone))

    def moved(self, move: Move) -> None:
        """The way that a move or a swap went. Each enemy whom it provoked takes aim."""
        self.blows += [rb.Blow(opening.enemy, opening.mover, "aimed") for opening in move.openings]
        name, *partner = move.paths
        if not partner:
            self.moves += move.paths.values()
            return
        self._band(name, partner, "following")
        here, there = map(self._centre, move.paths)
        self.overlay += [rb.streak(here, there, "missed"), rb.streak(there, here, "missed")]

    def sight(self, shooter: str, target: str) -> None:
        """The straight line from one fighter to another."""
        ends = self.battle[shooter].at, self.battle[target].at
        self.overlay.append(self.board.line(ends, "sight"))

    def shot(self, shooter: str, target: str, odds: Shot) -> None:
        """An arrow that flies at the screen, or else at its target, and each one's share."""
        screener = screener_of(self.battle, shooter, target)
        struck = screener.name if screener else target
        (x, y), (to_x, to_y) = self._centre(shooter), self._centre(struck)
        east, south = (part / 100 for part in rb.stride((x, y), (to_x, to_y), 100))
        turned = f"matrix({east} {south} {-south} {east} {to_x} {to_y})"
        arrow = h("path", d=_ARROW, transform=turned)
        flight = f"--from:{x - to_x}px {y - to_y}px"
        self.overlay.append(h("g", arrow, class_="tc-arrow", style=flight, data_key=odds.screener))
        self.remark(target, f"{percent(odds.target)} of shots", "good" if screener else "")
        if screener:
            self.remark(struck, f"{percent(odds.screener)} of shots", "price")

    def priced(self, name: str, path: Sequence[Square], rulings: Rulings) -> None:
        """A fighter's path, with what each step of it costs."""
        self.overlay.append(self.board.line(path))
        toll = routes.tolls(self.battle, name, rulings)
        for square in path[1:]:
            disc = h("circle", r=19), h("text", toll(square), y=9)
            place = "translate({} {})".format(*self.board.centre(square))
            self.overlay.append(h("g", disc, transform=place, class_="tc-toll"))

    def flank(self, name: str, target: str, rulings: Rulings) -> None:
        """One fighter's bonus for flanking another, if they have one."""
        if bonus := flanking.flanking_bonus(self.battle, name, target, rulings).value:
            self.remark(name, f"flank {signed(bonus)}")

    def flanks(self, rulings: Rulings) -> None:
        """Every bonus for flanking, and everyone who cannot be flanked."""
        for own in self.battle.fighters:
            if flanking.protector(self.battle, own.name):
                self.remark(own.name, "no flank", "good")
            for enemy in self.battle.enemies(own.name):
                self.flank(enemy.name, own.name, rulings)

    def in_force(self, rulings: Rulings) -> None:
        """What lasts from one event to the next: the fallen, declarations and screens."""
        for own in self.battle.fighters:
            if own.down:
                self.mark(own.name, "down", faded=True)
            if own.stance != "mutable":
                self.mark(own.name, titled(own.stance), ringed=True)
            if own.stance == "skjaldborg":
                self._wall(own.name, rulings)
            if own.stance == "vigvollr" and (enemies := self.battle.enemies(own.name)):
                self._rugged(enemies[0].name, rulings)
            if own.follows:
                self._band(own.name, [own.follows], "following")
            if own.screen:
                self.sight(own.screen.enemy, own.screen.ally)
                self.cells[own.at] = rb.Cell("good")
                self.mark(own.name, f"screens {whom(own.screen.ally)}")

    def draw(self, tap: str = "", drop: str = "", beat: object = "") -> Markup:
        """The board. With a `drop`, the reader can move every token."""
        tokens = {self.battle[n].at: replace(t, movable=bool(drop)) for n, t in self.tokens.items()}
        remarks = list(dict.fromkeys(self.remarks))
        event = rb.Event(self.moves, self.barred, self.blows, remarks=remarks, beat=beat)
        return self.board.draw(
            tokens,
            self.cells,
            tap=tap,
            drop=drop,
            event=event,
            scenery=self.scenery,
            overlay=self.overlay,
        )

    def _wall(self, name: str, rulings: Rulings) -> None:
        gains = walls.wall(self.battle, name, rulings).value
        if gains:
            self._band(name, gains, "wall")
        else:
            self.remark(name, "no wall")
        for member, gain in gains.items():
            if not self.tokens[member].badge:
                self.mark(member, f"{signed(gain)} resistance", badge=signed(gain))

    def _rugged(self, enemy: str, rulings: Rulings) -> None:
        for square in sorted(formations.rugged(self.battle, enemy, rulings)):
            self.cells[square] = rb.Cell("heat-1", note="Rugged")
            stones = h("path", d=_STONES, class_="tc-stones rb-pop")
            place = "translate({} {})".format(*self.board.centre(square))
            self.overlay.append(h("g", stones, transform=place, data_key=f"stones {square}"))

    def _band(self, name: str, others: Iterable[str], kind: str) -> None:
        """A band that grows from one fighter to take in some others. It is an edge and a fill."""
        spokes = ("M{} {}L{} {}".format(*self._centre(name), *self._centre(n)) for n in others)
        path = h("path", d="".join(spokes))
        self.overlay.append(h("g", path, path, class_=f"tc-band is-{kind}", data_key=kind + name))

    def _centre(self, name: str) -> rb.Point:
        return self.board.centre(self.battle[name].at)
