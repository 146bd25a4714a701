"""Rendering in child processes, so that a picture that crashes, hangs or exhausts its decoder fails alone."""

from stillroom.backends.renderer.pool import LEAST_MEMORY, RendererPool, Unfetched
from stillroom.backends.renderer.process import RendererFailed
from stillroom.imaging.results import Found, Placeholder, Rendered

__all__ = ["LEAST_MEMORY", "Found", "Placeholder", "Rendered", "RendererFailed", "RendererPool", "Unfetched"]
