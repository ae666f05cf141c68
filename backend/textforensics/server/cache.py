"""Recent answers, in memory only."""

from collections import OrderedDict


class AnswerCache:
    """Drops the least recently used answers to stay within a number of bytes."""

    def __init__(self, max_bytes: int) -> None:
        self._answers: OrderedDict[bytes, bytes] = OrderedDict()
        self._room = max_bytes

    def get(self, key: bytes) -> bytes | None:
        if key in self._answers:
            self._answers.move_to_end(key)
        return self._answers.get(key)

    def put(self, key: bytes, answer: bytes) -> None:
        self._room += len(self._answers.pop(key, b"")) - len(answer)
        self._answers[key] = answer
        while self._room < 0:
            self._room += len(self._answers.popitem(last=False)[1])
