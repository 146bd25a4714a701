"""Reading CSS: style sheets and declarations, none of which may refer to anything outside."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import tinycss2

from stillroom.imaging.svg import selector_syntax
from stillroom.imaging.svg.markup import is_outside
from stillroom.imaging.svg.refusals import Allowance, outside, quoted, too_complex, undrawable

MAX_CHARACTERS = 250_000  # that need the tokenizer, which is slow
MAX_DECLARATIONS = 250_000
MAX_SELECTORS = 20_000
MAX_BRACKETS = 16
# Drawing programs write a style for each element, and nearly all of them can be split at semicolons.
PLAIN = re.compile(
    r"(?:[\w\s#%.,:;+-]++|(?<=url)\(#[\w.-]++\)|(?:(?<=rgb)|(?<=rgba))\([\d\s,.%]*+\)|'[\w ,-]*+')*+",
    re.ASCII,
)
# An embedded font is of no use without text, and would use up the allowance.
EMBEDDED = re.compile(r";base64,[\w+/=\s]{200,}+", re.ASCII)
# A variant is one picture for all, so it is the one for a screen in a light theme.
MEDIA = {
    **dict.fromkeys(("", "all", "screen", "onlyscreen", "(prefers-color-scheme:light)"), True),
    **dict.fromkeys(("print", "(prefers-color-scheme:dark)", "(forced-colors:active)"), False),
    **{"(prefers-reduced-motion:reduce)": True, "(prefers-reduced-motion)": True},
    **{"(prefers-reduced-motion:no-preference)": False},
}


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


class Rule(NamedTuple):
    selector: selector_syntax.Selector
    declarations: list[Declaration]


class Css:
    """Reads all the CSS of one file."""

    def __init__(self) -> None:
        self._characters = Allowance("characters of CSS", MAX_CHARACTERS)
        self._declarations = Allowance("style properties", MAX_DECLARATIONS)
        self._selectors = Allowance("CSS selectors", MAX_SELECTORS)
        self._styles: dict[str, list[Declaration]] = {}
        self.has_keyframes = False

    def tokens(self, text: str) -> list[Any]:
        self._characters.spend(len(text))
        tokens: list[Any] = tinycss2.parse_component_value_list(text, skip_comments=True)
        _check_references(tokens)
        return tokens

    def style(self, text: str) -> list[Declaration]:
        if text not in self._styles:
            self._declarations.spend(text.count(";"))
            if PLAIN.fullmatch(text):
                pairs = (part.partition(":") for part in text.split(";"))
                found = [Declaration(_name(name.strip()), value.strip()) for name, _, value in pairs if value]
            else:
                found = _declarations(self.tokens(text))
            self._styles[text] = found
        return self._styles[text]

    def sheet(self, text: str, media: str) -> list[Rule]:
        tokens = self.tokens(EMBEDDED.sub(";base64,", text))
        return list(self._rules(tokens)) if _applies(media) else []

    def _rules(self, tokens: list[Any]) -> Iterator[Rule]:
        for rule in tinycss2.parse_stylesheet(tokens, skip_whitespace=True):
            if rule.type == "qualified-rule":
                self._selectors.spend(1 + rule.prelude.count(","))
                declarations = _declarations(rule.content)
                try:
                    selectors = selector_syntax.parse(rule.prelude)
                except selector_syntax.Invalid:
                    continue  # as a browser does
                yield from (Rule(each, declarations) for each in selectors)
            elif rule.type == "at-rule" and rule.content:
                name = rule.lower_at_keyword
                self.has_keyframes |= name.endswith("keyframes")
                if name == "media" and _applies(tinycss2.serialize(rule.prelude)):
                    yield from self._rules(rule.content)
                elif name in ("supports", "layer", "container", "scope"):
                    raise undrawable(f"the CSS rule @{name}")


def _name(name: str) -> str:
    return name if name.startswith("--") else name.lower()


def _declarations(tokens: list[Any]) -> list[Declaration]:
    found = []
    for each in tinycss2.parse_blocks_contents(tokens):
        if each.type == "declaration":
            found.append(
                Declaration(_name(each.name), tinycss2.serialize(each.value).strip(), each.important)
            )
        elif each.type == "qualified-rule":
            raise undrawable("nested CSS rules")
    return found


def _applies(media: str) -> bool:
    for query in media[:1000].lower().split(","):
        answers = [MEDIA.get("".join(part.split())) for part in query.split(" and ")]
        if False not in answers:
            if None in answers:
                raise undrawable(f"the media query {quoted(query)}")
            return True
    return False


def url_of(token: Any) -> str | None:
    if token.type == "url":
        return str(token.value).strip()
    if token.type == "function" and token.lower_name in ("url", "src", "image-set", "-webkit-image-set"):
        return next((str(each.value).strip() for each in token.arguments if each.type == "string"), "")
    return None


def _check_references(tokens: list[Any], depth: int = 0) -> None:
    if depth > MAX_BRACKETS:
        raise too_complex("levels of brackets in its CSS", MAX_BRACKETS)
    at_rule = ""
    for token in tokens:
        if token.type == "at-keyword":
            at_rule = token.lower_value
            if at_rule == "import":
                raise outside("a style sheet, by @import")
        elif token.type == "{} block" or token == ";":
            at_rule = ""
        elif token.type == "error" and token.kind == "bad-url":
            raise outside("a damaged url()")
        if (url := url_of(token)) and is_outside(url) and at_rule != "namespace":
            raise outside(url)
        if inner := getattr(token, "arguments", None) or getattr(token, "content", None):
            _check_references(inner, depth + 1)
