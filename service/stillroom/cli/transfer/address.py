"""Where a picture is, when it is not a local file: a URL or an S3 object."""

import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote, unquote, unquote_to_bytes, urlsplit

import httpx

# Two letters at least, so that C://photos stays a path.
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]+)://", re.IGNORECASE)
# Only the part after the # ends in a suffix, as in "photo #2.jpg". That is no fragment.
_HASH_IN_NAME = re.compile(r"(?![^?#]*\.[a-z0-9]{3,4}#)[^?#]*#[^?=]*\.[a-z]{3,4}(?=\?|$)", re.IGNORECASE)
# What follows is part of a stored format. To a server, these escapes can mean something other than their characters.
_KEPT_ESCAPES = re.compile("(%2[bf]|%3b)", re.IGNORECASE)
# How a signed URL of S3, Cloud Storage, CloudFront or Azure is known, and what they put beside the signature.
_SIGNED_BY = (
    *({"x-amz-signature"}, {"x-goog-signature"}, {"sig", "sv"}),
    *({"signature", signer} for signer in ("awsaccesskeyid", "googleaccessid", "key-pair-id")),
)
_SIGNING = re.compile(
    r"x-amz-.*|x-goog-.*|signature|sig|expires|policy|key-pair-id|awsaccesskeyid|googleaccessid"
)
_AZURE_SIGNING = re.compile(r"s(v|s|rt|r|p|t|e|i|ip|pr|koid|ktid|kt|ke|ks|kv)")


@dataclass(frozen=True, slots=True)
class WebAddress:
    # With its query and its password, so it is never shown.
    url: str
    # The same for every signing of the URL. A derived source_id is made from it.
    identity: str
    # As it was written, less its query and its password.
    shown: str

    @property
    def name(self) -> str:
        return unquote(self.shown.rpartition("/")[2])

    @property
    def host(self) -> str:
        return self.identity.split("/")[2]


@dataclass(frozen=True, slots=True)
class S3Address:
    bucket: str
    key: str

    @property
    def shown(self) -> str:
        return f"s3://{self.bucket}/{self.key}"

    @property
    def identity(self) -> str:
        return self.shown

    @property
    def name(self) -> str:
        return self.key.rpartition("/")[2]

    @property
    def host(self) -> str:
        return f"s3://{self.bucket}"


Address = WebAddress | S3Address


def parse_address(text: str) -> Address | None:
    """Return None for a local path. A ValueError's message never quotes the URL, which may hold a secret."""
    if not (scheme := _SCHEME.match(text)):
        return None
    if scheme[1].lower() in ("http", "https"):
        return _web_address(text)
    if scheme[1].lower() != "s3":
        raise ValueError(f"{scheme[0]} cannot be read, only https://, http://, s3:// and local files")
    # As for the AWS command line, all that follows the bucket is the key, letter for letter.
    bucket, _, key = text[scheme.end() :].partition("/")
    if not re.fullmatch(r"[\w.-]+", bucket, re.ASCII):
        raise ValueError("an S3 address must look like s3://bucket/key")
    return S3Address(bucket, key)


def _web_address(text: str) -> WebAddress:
    end_of_name = named.end() if (named := _HASH_IN_NAME.match(text)) else 0
    text = text[:end_of_name] + text[end_of_name:].partition("#")[0]
    # httpx escapes spaces and accents, but leaves a % that starts no escape, which servers refuse.
    url = re.sub("%(?![0-9a-fA-F]{2})", "%25", text).replace("#", "%23")
    with suppress(ValueError, httpx.InvalidURL):
        parts = urlsplit(url)
        if parts.hostname and httpx.URL(url).host:
            usual_port = parts.port in (None, {"http": 80, "https": 443}[parts.scheme])
            host = parts.hostname if usual_port else f"{parts.hostname}:{parts.port}"
            # Spelt here and not by httpx, whose escaping changes between its releases.
            identity = f"{parts.scheme}://{host}{_one_spelling(parts.path)}?{_unsigned(parts.query)}"
            shown = re.sub("^([^/]*//)[^/]*@", r"\1", text.partition("?")[0])
            return WebAddress(url, identity.removesuffix("?"), shown)
    raise ValueError("a URL must look like https://host/path")


def _one_spelling(path: str) -> str:
    pieces = enumerate(_KEPT_ESCAPES.split(path))
    return "".join(piece.upper() if at % 2 else quote(unquote_to_bytes(piece), "/+;") for at, piece in pieces)


def _unsigned(query: str) -> str:
    """Drop what changes each time that a URL is signed. The rest may say which picture is meant."""
    pairs = [(pair.partition("=")[0].lower(), pair) for pair in query.split("&")]
    names = {name for name, _ in pairs}
    if not any(marks <= names for marks in _SIGNED_BY):
        return query
    azure = {"sig", "sv"} <= names
    return "&".join(
        pair
        for name, pair in pairs
        if not (_SIGNING.fullmatch(name) or (azure and _AZURE_SIGNING.fullmatch(name)))
    )
