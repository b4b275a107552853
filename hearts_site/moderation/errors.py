"""Why a moderator's action was refused."""

from http import HTTPStatus

from django.utils.translation import gettext_noop

from hearts_site.common.refusals import Code, RefusalError


class ActionRefusal(Code):
    STAFF = gettext_noop("Only an administrator can act on staff, yourself included.")
    ONESELF = gettext_noop("Nobody can sanction themselves.")
    OWN_REPORT = gettext_noop("%(row)s is your own, so someone else must handle it.")
    DELETED = gettext_noop("That player has deleted their data.")
    GUEST = gettext_noop("%(row)s is a guest, and must sign up first.")
    NO_MODERATOR = gettext_noop("%(row)s is not a moderator.")
    REPEATED = gettext_noop("%(row)s has just been given that sanction for that reason.")
    ENDED = gettext_noop("%(row)s is no longer in force.")
    OVERDRAWN = gettext_noop("That is %(short)s more than %(row)s has.")
    CANNOT_VOID = gettext_noop("%(row)s is unfinished, or already void.")
    NO_ROOM = gettext_noop("%(row)s is not a room waiting for people.")
    NOT_BROKEN = gettext_noop("%(row)s has not been set aside.")
    LINK_NOT_YOURS = gettext_noop("Only an administrator can make a password link.")
    LINK_NOT_THEIRS = gettext_noop("A password link is for members, and never for staff.")


class ActionError(RefusalError):
    status = HTTPStatus.CONFLICT


class AuthorityError(ActionError):
    status = HTTPStatus.FORBIDDEN
