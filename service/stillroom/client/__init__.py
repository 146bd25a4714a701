"""A typed async client of the API. It imports none of the server."""

from stillroom.client.calls import Client, Uploaded
from stillroom.client.errors import Refused, StillroomError, Unavailable, UnexpectedAnswer
from stillroom.rules.fields import CropBox, FocalPoint
from stillroom.rules.states import Review, Status
from stillroom.schemas import Image

__all__ = [
    "Client",
    "CropBox",
    "FocalPoint",
    "Image",
    "Refused",
    "Review",
    "Status",
    "StillroomError",
    "Unavailable",
    "UnexpectedAnswer",
    "Uploaded",
]
