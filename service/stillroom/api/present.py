"""Rows as JSON answers. Polls pass through here, so it builds plain dictionaries."""

from collections.abc import Mapping
from typing import Any

import orjson
from fastapi import Response

from stillroom.api.context import Context
from stillroom.rules.access import Right
from stillroom.rules.audience import Audience
from stillroom.rules.edits import Edits
from stillroom.rules.keys import format_of, twin_key
from stillroom.rules.previews import WHOLE_NAME
from stillroom.rules.serving import Choice, Listed, by_type, largest, served_by
from stillroom.rules.states import DESIRED, UNSETTLED, WITHHELD, BlobState
from stillroom.rules.variants import preset_of
from stillroom.rules.views import View
from stillroom.workflows.library.offers import Offers, lazy_offers

POLL_AFTER_SECONDS = "1"


def json_response(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"cache-control": "private, no-cache", **(headers or {})}
    return Response(
        orjson.dumps(body, option=orjson.OPT_UTC_Z, default=str), status, headers, "application/json"
    )


def image_response(call: Context, view: View, status: int = 200) -> Response:
    headers = {"retry-after": POLL_AFTER_SECONDS} if view.status in UNSETTLED else None
    response = json_response(image(call, view), status, headers)
    response.headers["etag"] = view.etag(bytes(response.body))
    return response


def image(call: Context, view: View) -> dict[str, Any]:
    variants = view.variants()
    own = [
        each.state
        for each in variants
        if each.version == view.number and each.state in DESIRED and not each.lazy
    ]
    live = {} if view.concealed else served_by(view.live, variants)
    urls = {
        name: call.media_url(twin_key(v.key, private=True) if view.private else v.key)
        for name, v in live.items()
    }
    presets: dict[str, list[Listed]] = {}
    for variant in live.values():
        presets.setdefault(preset_of(variant.name), []).append(variant)
    srcset = {
        preset: {
            kind: ", ".join(f"{urls[v.name]} {v.width}w" for v in sizes)
            for kind, sizes in by_type(group).items()
        }
        for preset, group in presets.items()
    }
    lazy = {} if view.concealed else lazy_offers(call.runtime.config, view)
    for preset, offers in lazy.items():
        start, end = call.link_ends(view, preset)
        srcset[preset] = {
            kind: ", ".join([f"{start}{v.name}{end} {v.width}w" for v in sizes])
            for kind, sizes in offers.by_type.items()
        }
    foremost = largest(live.values())
    return {
        "id": view.id,
        "url": urls[foremost.name] if foremost else _lazy_url(call, view, lazy),
        "owner": view.owner,
        "collection": view.collection,
        "position": view.position if view.owner or view.draft_scope else None,
        "source_id": view.source_id,
        "named_by_token": view.named_by_token,
        "private": view.private,
        "alt": view.alt,
        "metadata": orjson.Fragment(view.metadata_json),
        **version(call, view),
        "auto_focal": None if view.auto_x is None else {"x": view.auto_x, "y": view.auto_y},
        "progress": {"done": own.count(BlobState.STORED), "total": len(own)},
        "live_version": view.live,
        "file_was_blocked": view.file_was_blocked,
        "variants": {name: _variant(v, urls[name]) for name, v in live.items()},
        "previews": _previews(call, view, variants) if view.shows_previews else {},
        "srcset": srcset,
        "lazy": {preset: _size(offers.widest) for preset, offers in lazy.items()},
        "placeholder": view.placeholder_url
        and {"color": view.placeholder_color, "data_url": view.placeholder_url},
        "expires_at": view.expires_at,
    }


def _lazy_url(call: Context, view: View, lazy: Mapping[str, Offers]) -> str | None:
    foremost = largest(
        each for offers in lazy.values() for sizes in offers.by_type.values() for each in sizes
    )
    return foremost and foremost.name.join(call.link_ends(view, preset_of(foremost.name)))


def _size(variant: Choice) -> dict[str, int]:
    return {"width": variant.width, "height": variant.height}


def _variant(variant: Listed, url: str) -> dict[str, Any]:
    return {"url": url, **_size(variant), "bytes": variant.size, "format": format_of(variant.key)}


def _previews(call: Context, view: View, variants: list[Listed]) -> dict[str, Any]:
    blocked, listed = view.audience_of(view.number) is Audience.REVIEWERS, served_by(view.number, variants)
    if view.edits and view.review in WITHHELD and WHOLE_NAME not in listed:
        return {}  # Nobody should judge by the edited picture alone, since its edits can be undone.
    return {
        name: _variant(v, call.media_url(twin_key(v.key, private=True), as_blocked=blocked))
        for name, v in listed.items()
    }


def version(call: Context, row: View) -> dict[str, Any]:
    edits = Edits.loads(row.edits)
    focal = (
        None if row.focal_x is None or row.focal_y is None else edits.in_edited((row.focal_x, row.focal_y))
    )
    return {
        "version": row.number,
        "status": row.status,
        "error": row.error_code and {"code": row.error_code, "detail": row.error_detail},
        "original": {
            "sha256": row.sha256,
            "bytes": row.size,
            "mime_type": row.mime_type,
            "filename": row.filename,
            "width": row.width,
            "height": row.height,
        },
        "focal": focal and {"x": focal[0], "y": focal[1]},
        "rotate": edits.rotate or None,
        "crop": edits.crop and edits.crop._asdict(),
        "review": row.review,
        "reviewed": {"by": row.reviewed_by, "at": row.reviewed_at, "reason": row.review_reason}
        if row.reviewed_at and call.caller.may(Right.REVIEW)
        else None,
        "created_at": row.created_at,
        "processing_started_at": row.processing_started_at,
        "processed_at": row.processed_at,
        "failed_at": row.failed_at,
    }
