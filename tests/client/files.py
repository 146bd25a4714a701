"""Things to import."""

from pictures import picture


def tiny(number):
    """Return a different picture for each number."""
    return picture((number % 256, number // 256, 0), (4, 4), "PNG")


def fill(folder, numbers):
    """Write a picture for each number, and return the names."""
    for number in numbers:
        (folder / f"{number}.png").write_bytes(tiny(number))
    return [f"{number}.png" for number in numbers]


def manifest(folder, *lines):
    (file := folder / "list.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return file


def reasons(report):
    return {each["path"]: each["reason"] for each in report["refused"]}
