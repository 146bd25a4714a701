"""Room that is set aside on SQLite's disk, because even a delete has to write before it frees anything."""

from stillroom.backends.reserve.lending import DiskReserve, Reserve

__all__ = ["DiskReserve", "Reserve"]
