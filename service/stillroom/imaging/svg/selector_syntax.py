"""Reading CSS selectors from tinycss2's tokens."""

import contextlib
from collections import deque
from itertools import groupby
from typing import Any, NamedTuple

from tinycss2.ast import FunctionBlock, HashToken, IdentToken, SquareBracketsBlock, StringToken
from tinycss2.nth import parse_nth

OPERATORS = ("=", "~=", "|=", "^=", "$=", "*=")
OLD_PSEUDO_ELEMENTS = ("before", "after", "first-line", "first-letter")  # These may have a single colon.


class Invalid(Exception):
    """A browser ignores a rule with such a selector."""


class Condition(NamedTuple):
    sign: str  # "#", ".", "[", ":" or "::", and "" before a tag
    name: str
    # An attribute's operator, value and flag; the selectors in `:is()`; or `:nth-child()`'s step and start.
    arguments: tuple[Any, ...] = ()


class Compound(NamedTuple):
    """What one element must be, such as `rect.a`."""

    combinator: str  # how it stands to the element of the compound before it
    conditions: list[Condition]


Selector = list[Compound]


def parse(tokens: list[Any], *, forgiving: bool = False) -> list[Selector]:
    """Read a list with commas. Raises Invalid, unless `forgiving` leaves out the selectors that are."""
    pieces: list[list[Any]] = [[]]
    for token in tokens:
        if token == ",":
            pieces.append([])
        else:
            pieces[-1].append(token)
    selectors = []
    for piece in pieces:
        with contextlib.suppress(Invalid) if forgiving else contextlib.nullcontext():
            selectors.append(_selector(piece))
    return selectors


def _selector(tokens: list[Any]) -> Selector:
    compounds: Selector = []
    combinator = ""
    for between, run in groupby(tokens, lambda each: each.type == "whitespace" or each in (">", "+", "~")):
        if between:
            combinator = "".join(each.value for each in run if each.type != "whitespace")
            if len(combinator) > 1 or (combinator and not compounds):
                raise Invalid
        else:
            compounds.append(Compound(combinator or " ", _conditions(deque(run))))
            combinator = ""
    if combinator or not compounds:
        raise Invalid
    return compounds


def _conditions(tokens: deque[Any]) -> list[Condition]:
    _drop_namespace(tokens)
    conditions = []
    if tokens[0].type == "ident":
        conditions.append(Condition("", tokens.popleft().value))
    elif tokens[0] == "*":
        tokens.popleft()
    while tokens:
        sign = ""
        while tokens and tokens[0] in (".", ":"):
            sign += tokens.popleft().value
        conditions.append(_condition(sign, tokens.popleft() if tokens else None))
    return conditions


def _condition(sign: str, token: Any) -> Condition:
    match sign, token:
        case "", HashToken(is_identifier=True):
            return Condition("#", token.value)
        case "", SquareBracketsBlock():
            return _attribute(deque(each for each in token.content if each.type != "whitespace"))
        case ".", IdentToken():
            return Condition(".", token.value)
        case "::", IdentToken() if not token.value.startswith("-"):  # Other browsers do not know a vendor's.
            return Condition("::", token.lower_value)
        case ":", IdentToken() if token.lower_value not in ("is", "where", "not"):
            return Condition("::" if token.lower_value in OLD_PSEUDO_ELEMENTS else ":", token.lower_value)
        case ":", FunctionBlock(lower_name="is" | "where" | "not" as name):
            inner = parse(token.arguments, forgiving=name != "not")
            if not any(each.sign == "::" for selector in inner for each in selector[-1].conditions):
                return Condition(":", name, tuple(inner))
        case ":", FunctionBlock(lower_name="nth-child" | "nth-of-type" as name):
            # tinycss2 raises for a formula that ends in its sign.
            with contextlib.suppress(StopIteration, AttributeError):
                return Condition(":", name, parse_nth(token.arguments) or ())
        case ":", FunctionBlock():
            return Condition(":", token.lower_name)
    raise Invalid


def _attribute(tokens: deque[Any]) -> Condition:
    _drop_namespace(tokens)
    match list(tokens):
        case [IdentToken(value=name)]:
            return Condition("[", name, ("", "", ""))
        case [IdentToken(value=name), operator, IdentToken(value=value) | StringToken(value=value), *rest]:
            flag = " ".join(each.serialize() for each in rest).lower()
            if operator in OPERATORS and flag in ("", "i", "s"):
                return Condition("[", name, (operator.value, value, flag))
    raise Invalid


def _drop_namespace(tokens: deque[Any]) -> None:
    if len(tokens) > 2 and tokens[1] == "|" and tokens[0].serialize() in ("svg", "*"):
        tokens.popleft()
        tokens.popleft()
        if tokens[0].type != "ident" and tokens[0] != "*":
            raise Invalid
