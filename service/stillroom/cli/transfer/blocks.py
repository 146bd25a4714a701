"""An export's list of the blocked files that its manifest does not hold, since they were replaced or deleted."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from stillroom.cli.transfer import manifest
from stillroom.cli.transfer.address import Address
from stillroom.cli.transfer.files import replacing
from stillroom.rules.errors import BadSetting
from stillroom.rules.fields import Block

NAME = "blocks.json"
_BLOCKS = TypeAdapter(list[Block])


def write_blocks(folder: Path, blocks: Iterable[Block]) -> None:
    if listed := list(blocks):
        with replacing(folder / NAME) as part:
            part.write_bytes(_BLOCKS.dump_json(listed, indent=1))
    else:
        (folder / NAME).unlink(missing_ok=True)


def read_blocks(place: Path | Address) -> list[Block]:
    """`place` is what is being imported. Only a manifest in an export's folder has any."""
    if not (isinstance(place, Path) and place.name == manifest.NAME and manifest.is_export(place.parent)):
        return []
    file = place.with_name(NAME)
    try:
        return _BLOCKS.validate_json(file.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise BadSetting(f"{file}: {error.strerror}.") from None
    except (UnicodeError, ValidationError):
        raise BadSetting(f"{file} is not as `stillroom export` wrote it. Export again.") from None
