"""Uploads that come in pieces, to any process. The last piece takes the file through `ingest`."""

from stillroom.backends.catalog.tables import Resumable

__all__ = ["Resumable"]
