"""Seeing how far the service has come, so that a test need not guess how long that takes."""


def calls_of(monkeypatch, owner, name):
    """Return a list that gains the arguments of each call of `owner.name`."""
    calls, real = [], getattr(owner, name)

    def noted(*args, **options):
        calls.append(args)
        return real(*args, **options)

    monkeypatch.setattr(owner, name, noted)
    return calls
