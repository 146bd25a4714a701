"""Every error that a caller can see. Codes are API; messages are not."""

from typing import ClassVar


class Problem(Exception):
    """A refusal. Its message is shown to the caller, and names the cause and the limit.

    A subclass's docstring is its title in answers and in the OpenAPI file.
    """

    status: ClassVar[int]
    code: ClassVar[str]

    def __init__(self, detail: str, *, limit: int | list[str] | None = None) -> None:
        super().__init__(detail)
        self.detail = detail
        self.limit = limit


class BadIdempotencyKey(Problem):
    """The Idempotency-Key is missing or malformed"""

    status, code = 400, "idempotency_key_invalid"


class BadBody(Problem):
    """The body is malformed or incomplete"""

    status, code = 400, "body_invalid"


class BodyCutOff(BadBody):
    """The connection closed before the body was complete"""


class BadTusHeader(Problem):
    """A tus header is missing or malformed"""

    status, code = 400, "tus_header_invalid"


class Unauthorized(Problem):
    """The credential is missing, wrong or expired"""

    status, code = 401, "unauthorized"


class Forbidden(Problem):
    """The credential does not reach this"""

    status, code = 403, "forbidden"


class TokenUsedUp(Problem):
    """The token has uploaded all the files that it may"""

    status, code = 403, "token_used_up"


class UrlNotAllowed(Problem):
    """The service may not fetch from this URL"""

    status, code = 403, "url_not_allowed"


class NotFound(Problem):
    """There is no such thing"""

    status, code = 404, "not_found"


def no_such_variant() -> NotFound:
    """One answer, so that a withdrawn file cannot be told from one that never was."""
    return NotFound("There is no such variant.")


class MethodNotAllowed(Problem):
    """This path does not take this method"""

    status, code = 405, "method_not_allowed"


class BodyTimeout(Problem):
    """The body arrived too slowly"""

    status, code = 408, "body_timeout"


class CollectionFull(Problem):
    """The owner has as many images as the collection allows"""

    status, code = 409, "collection_full"


class NotAttachable(Problem):
    """The image cannot join this owner and collection"""

    status, code = 409, "not_attachable"


class NotFailed(Problem):
    """Nothing has failed, so there is nothing to retry"""

    status, code = 409, "not_failed"


class TooManyCrops(Problem):
    """The rotation, crop or focal point has been changed too often"""

    status, code = 409, "too_many_crops"


class TooManyRetries(Problem):
    """Tokens have retried this version as often as they may"""

    status, code = 409, "too_many_retries"


class AwaitingReview(Problem):
    """The picture was stored, and has no address until it is approved"""

    status, code = 409, "awaiting_review"


class ReviewChanged(Problem):
    """The version's review is not the one that the decision's sender saw"""

    status, code = 409, "review_changed"


class AlreadyVisible(Problem):
    """The picture is there already, and is more visible than the upload asks"""

    status, code = 409, "already_visible"


class OffsetMismatch(Problem):
    """The upload is not at this offset"""

    status, code = 409, "offset_mismatch"


class UploadIncomplete(Problem):
    """The upload has not finished, so there is no image yet"""

    status, code = 409, "upload_incomplete"


class Gone(Problem):
    """It has been deleted"""

    status, code = 410, "gone"


class VersionMismatch(Problem):
    """The version that was named is not the current one"""

    status, code = 412, "version_mismatch"


class PreconditionFailed(Problem):
    """If-Match does not match"""

    status, code = 412, "precondition_failed"


class UnsupportedTusVersion(Problem):
    """Tus-Resumable is missing, or names another version"""

    status, code = 412, "tus_version_unsupported"


class TooLarge(Problem):
    """The body is too large"""

    status, code = 413, "too_large"


class PastUploadLength(TooLarge):
    """The body goes past Upload-Length"""


class UnsupportedType(Problem):
    """The file is not an accepted kind of image"""

    status, code = 415, "unsupported_type"


class RangeNotSatisfiable(Problem):
    """The range lies outside the file"""

    status, code = 416, "range_not_satisfiable"


class InvalidRequest(Problem):
    """A parameter or field is not valid"""

    status, code = 422, "invalid_request"


class KeyReused(Problem):
    """The Idempotency-Key belongs to another request"""

    status, code = 422, "idempotency_key_reused"


class UnknownCollection(Problem):
    """The collection is not configured"""

    status, code = 422, "unknown_collection"


class ImageTooSmall(Problem):
    """The picture is smaller than the collection allows"""

    status, code = 422, "image_too_small"


class ImageTooLarge(Problem):
    """The picture has too many pixels or frames"""

    status, code = 422, "image_too_large"


class Undecodable(Problem):
    """The file is damaged or cut off"""

    status, code = 422, "undecodable"


class NotRendered(Problem):
    """The picture was stored, but could not be rendered"""

    status, code = 422, "not_rendered"


class FetchRefused(Problem):
    """The URL's server did not give a file"""

    status, code = 422, "fetch_refused"


class UploadLocked(Problem):
    """The upload cannot go on just now"""

    status, code = 423, "upload_locked"


class RateLimited(Problem):
    """The token's owner or draft scope is doing too much at once"""

    status, code = 429, "rate_limited"

    def __init__(self, detail: str, *, limit: int, retry_after: int) -> None:
        super().__init__(detail, limit=limit)
        self.retry_after = retry_after


class InternalError(Problem):
    """The service has a fault"""

    status, code = 500, "internal_error"


class FetchFailed(Problem):
    """The URL's server cannot be reached, or broke off"""

    status, code = 502, "fetch_failed"


class Busy(Problem):
    """The service cannot do this just yet"""

    status, code = 503, "busy"


class Unavailable(Problem):
    """The database or the storage cannot be reached"""

    status, code = 503, "unavailable"


class Misconfigured(Unavailable):
    """A backend answered, but refused the settings"""

    # An outage to a running process, and a reason to stop for one that is starting.


class DiskFull(Unavailable):
    """The disk is full"""

    status, code = 507, "disk_full"


class BadSetting(Exception):
    """A setting is wrong. The message is one line that names it."""
