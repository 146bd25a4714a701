"""The figures that a user decides by, each with the least that is accepted and the goal."""

from dataclasses import dataclass

from rig.bench.rows import Row


@dataclass(frozen=True)
class Target:
    work: str
    least: float
    goal: float

    def __str__(self):
        return (
            f"{self.least:g}x or {'less' if self.goal < self.least else 'more'}; the goal is {self.goal:g}x"
        )

    def _reaches(self, ratios, bound):
        return max(ratios) <= bound if self.goal < self.least else min(ratios) >= bound

    def row(self, ratios, measured, detail, *, looks_right=True):
        """Judge by the worst of `ratios`. No figure counts if it was bought with a worse picture."""
        met, at_goal = (looks_right and self._reaches(ratios, bound) for bound in (self.least, self.goal))
        measured += "" if looks_right else ", but the pictures are outside the bounds on quality"
        return Row(self.work, measured, str(self), met, at_goal=at_goal, detail=detail)

    def unmeasured(self, why):
        return Row(self.work, f"not measured: {why}", str(self))


BYTES = Target("Bytes that a browser downloads", 0.85, 0.75)
CAMERA = Target("Uploading a camera's JPEG", 2, 2.5)
HEIC = Target("Uploading a phone's HEIC", 1.6, 1.3)
FIRST_REQUEST = Target("The first request for a new width", 1, 0.5)
MEDIA = Target("Serving a popular file from S3, by `/media/`", 0.5, 0.7)
REDIRECT = Target("Redirecting to it, by `/i/`", 0.5, 0.7)
TARGETS = (BYTES, CAMERA, HEIC, FIRST_REQUEST, MEDIA, REDIRECT)
