"""The decisions that were sent about one image, and what follows from them for certain.

A decision takes effect at some unknown moment between its sending and its answer, so each question is about a
stretch of time, and is answered yes only if no order of the overlapping requests makes it no.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

NEVER = math.inf
APPROVE, BLOCK = "approve", "block"
WITHHELD = ("held", "blocked")


@dataclass(eq=False)
class Decision:
    version: int
    kind: str
    sent_at: float
    lifts: bool = False  # whether it says that it has seen a block
    acknowledged_at: float = NEVER
    # From when it can no longer take effect. An attempt that timed out may do so at any time.
    over_at: float = NEVER
    attempts: int = 0

    def may_act_in(self, start, stop):
        return self.sent_at < stop and self.over_at > start


class Sighting(NamedTuple):
    """An answer that showed a live version."""

    sent_at: float
    heard_at: float
    version: int


@dataclass
class Docket:
    holds_all: bool = False  # whether its collection holds every version
    held: set = field(default_factory=set)  # further versions that began as held, or had to
    damaged: set = field(default_factory=set)  # versions that cannot be rendered
    decisions: list = field(default_factory=list)  # all but those that are known to have done nothing
    sightings: list = field(default_factory=list)

    def on(self, number, kind=None):
        return [each for each in self.decisions if each.version == number and kind in (None, each.kind)]

    def reaching(self, number, kind=None):
        """Return its own decisions, and those on other versions that may have been extended to it."""

        def extends(decision):
            failed = {number, decision.version} & self.damaged
            return not self.holds_all and (decision.kind == BLOCK or failed)

        return [
            each
            for each in self.decisions
            if kind in (None, each.kind) and (each.version == number or extends(each))
        ]

    def began_held(self, number):
        return self.holds_all or number in self.held

    def may_be_reviewed(self, number):
        return self.began_held(number) or bool(self.reaching(number))

    def never_approved(self, number, by):
        """Whether it began as held, and nobody had asked to approve it by that moment."""
        return self.began_held(number) and not any(
            each.sent_at < by for each in self.reaching(number, APPROVE)
        )

    def stands(self, number, kind, start, stop):
        """Whether a decision of this kind was in force all the way from `start` to `stop`."""
        # No approval may end a block that it has not seen, in whichever order the two arrive.
        contrary = [
            each for each in self.reaching(number) if each.kind != kind and (kind == APPROVE or each.lifts)
        ]
        return any(
            each.acknowledged_at < start
            and not any(other.may_act_in(each.sent_at, stop) for other in contrary)
            for each in self.on(number, kind)
        )

    def withheld(self, number, start, stop):
        return self.never_approved(number, stop) or self.stands(number, BLOCK, start, stop)

    def may_be_taken_down(self, moment):
        """Whether a block may have met the version that was last seen live before this moment, or a later one."""
        last = max((each for each in self.sightings if each.heard_at < moment), default=None)
        return bool(last) and any(
            each.kind == BLOCK and each.version >= last.version and each.over_at > last.sent_at
            for each in self.decisions
        )
