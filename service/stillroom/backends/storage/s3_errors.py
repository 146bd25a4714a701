"""S3's refusals and botocore's failures, in words that name the setting to check."""

from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import ClientError as TransportError
from botocore import exceptions as boto
from botocore.parsers import ResponseParserError

from stillroom.rules.errors import Misconfigured, Unavailable

KEYS = "AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY"
_REGION = "The bucket is in another region: check AWS_DEFAULT_REGION."
_TOKEN = "The storage refused the session token: check AWS_SESSION_TOKEN."
# The store's own messages are not passed on, since they can quote the credentials.
REFUSALS = {
    "NoSuchBucket": "The bucket in STILLROOM_STORAGE_URL does not exist.",
    "InvalidBucketName": "The bucket name in STILLROOM_STORAGE_URL is not valid.",
    "InvalidAccessKeyId": "The storage does not know the key in AWS_ACCESS_KEY_ID.",
    "SignatureDoesNotMatch": "The storage refused the signature: check AWS_SECRET_ACCESS_KEY.",
    "RequestTimeTooSkewed": "The storage refused the signature: this machine's clock is wrong.",
    "AuthorizationHeaderMalformed": _REGION,
    "PermanentRedirect": _REGION,
    "ExpiredToken": _TOKEN,
    "InvalidToken": _TOKEN,
}
DENIED = f"The storage denied access: check {KEYS}, and their rights to STILLROOM_STORAGE_URL."
UNTRUSTED = "The storage's certificate is not trusted: check AWS_ENDPOINT_URL, or set AWS_CA_BUNDLE."
NO_TLS = "The storage cannot be reached over TLS: check whether AWS_ENDPOINT_URL should be https."


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except boto.ClientError as error:
        raise refusal(code_of(error), status_of(error)) from error
    except boto.NoCredentialsError as error:
        raise Misconfigured(f"There are no credentials for the storage: set {KEYS}.") from error
    except boto.SSLError as error:
        untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
        raise (Misconfigured(UNTRUSTED) if untrusted else Unavailable(NO_TLS)) from error
    except TimeoutError as error:
        raise Unavailable("The storage did not answer in time.") from error
    except (boto.BotoCoreError, ResponseParserError, TransportError, OSError) as error:
        raise Unavailable("The storage cannot be reached.") from error


def refusal(code: str, status: int = 0) -> Unavailable:
    if code in REFUSALS:
        return Misconfigured(REFUSALS[code])
    if code == "AccessDenied" or status in (401, 403):
        return Misconfigured(DENIED)
    return Unavailable(f"The storage answered {code or status}.")


def code_of(error: boto.ClientError) -> str:
    return str(error.response.get("Error", {}).get("Code") or "")


def status_of(error: boto.ClientError) -> int:
    return int(error.response["ResponseMetadata"]["HTTPStatusCode"])
