"""The errors that users are meant to read."""


class SemprojError(ValueError):
    """Bad input or missing data. The message names the cause, and any remedy."""


class UnknownWordsError(SemprojError):
    """Some words have no vector."""


class DataUnavailableError(SemprojError):
    """Published ratings can be neither found nor downloaded."""
