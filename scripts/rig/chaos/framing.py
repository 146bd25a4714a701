"""What a version's JSON says that its pictures look like, drawn without any of the service's code."""

import base64

from PIL import Image

from rig.chaos.deployment import MARK, MARK_WIDTH, MARKED
from rig.chaos.review_promises import WHOLE
from rig.chaos.swatches import alike, decode

PLACEHOLDER = "placeholder"
MARK_MARGIN = 0.03


def check_picture(journal, body, name, seen):
    stated = {field: body[field] for field in ("rotate", "crop", "focal", "auto_focal")}
    detail = f"{name} of {body['id']} v{body['version']}, which states {stated}"
    if name == "thumb" and not journal.expect(body["focal"] or body["auto_focal"], "no focal point", detail):
        return
    plain = _draw(decode(journal.swatches[body["original"]["sha256"]].data), body, name)
    # The operator changes the presets' widths, so only the shape is held to the JSON.
    scale = max(seen.size) / max(plain.size)
    plain = plain.resize([round(side * scale) for side in plain.size], Image.Resampling.LANCZOS)
    right, wrong = (_marked(plain), plain) if name == MARKED else (plain, _marked(plain))
    kind = "watermark is wrong" if alike(seen, wrong) else "picture is stale"
    journal.expect(alike(seen, right), "placeholder is stale" if name == PLACEHOLDER else kind, detail)
    journal.coverage["edited pictures compared"] += bool(body["rotate"] or body["crop"])


def check_placeholder(journal, body):
    data = base64.b64decode(body["placeholder"]["data_url"].partition(",")[2])
    check_picture(journal, body, PLACEHOLDER, decode(data))


def _draw(picture, body, name):
    if name == WHOLE:
        return picture
    picture = picture.rotate(-(body["rotate"] or 0), expand=True)
    if crop := body["crop"]:
        left, top = crop["x"] * picture.width, crop["y"] * picture.height
        picture = picture.crop(
            (left, top, left + crop["width"] * picture.width, top + crop["height"] * picture.height)
        )
    if name == "thumb":
        point, side = body["focal"] or body["auto_focal"], min(picture.size)
        left, top = (
            min(max(0, round(point[axis] * whole - side / 2)), whole - side)
            for axis, whole in zip("xy", picture.size, strict=True)
        )
        return picture.crop((left, top, left + side, top + side))
    return picture


def _marked(picture):
    width, margin = max(1, round(MARK_WIDTH * picture.width)), round(MARK_MARGIN * min(picture.size))
    mark = MARK.resize((width, max(1, round(width * MARK.height / MARK.width))))
    picture = picture.copy()
    picture.paste(mark, (picture.width - margin - mark.width, picture.height - margin - mark.height))
    return picture
