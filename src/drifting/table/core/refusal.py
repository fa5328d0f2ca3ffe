"""Why a command was not carried out. A refused command changes nothing."""

from drifting.errors import BadInput


class Refused(BadInput):
    """The rules, or the state of the table, stand in the way."""

    status = 409


class Malformed(Refused):
    status = 422


class Forbidden(Refused):
    """This seat may never do that."""

    status = 403


class Unknown(Refused):
    """It names something that isn't there, or that this seat may not know of."""

    status = 404
