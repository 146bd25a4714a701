"""Fields that are not whole bytes."""


class Bits:
    """Reads from the most significant end. A read past the last bit raises EOFError."""

    def __init__(self, data: bytes) -> None:
        self._number, self.left = int.from_bytes(data), 8 * len(data)

    def take(self, count: int) -> int:
        if count > self.left:
            raise EOFError
        self.left -= count
        return self._number >> self.left & ((1 << count) - 1)

    def optional(self, count: int) -> int:
        """Read a flag, and the field that follows if it is set. An absent field is 0."""
        return self.take(count) if self.take(1) else 0
