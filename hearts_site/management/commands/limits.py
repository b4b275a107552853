"""Every size and rate, read from the constant that enforces it."""

from datetime import timedelta
from pkgutil import resolve_name
from typing import Any

from django.core.management.base import BaseCommand

from hearts_site.common.limits import Limit

# fmt: off
LIMITS = {
    "Server": {
        "Bytes in a request's body": "django.conf:settings.MOST_BODY_BYTES",
        "Pages being made at once, a process": "hearts_site.common.queues:PAGES_AT_ONCE",
        "Slow jobs of one kind, a process": "hearts_site.common.queues:MOST_IN_A_QUEUE",
        "Passwords hashed at once, a process": "profiles.accounts.backend:HASHING.threads",
        "Seconds that another waits to be hashed": "profiles.accounts.backend:HASHING.patience",
        "Emails sent at once, a process": "profiles.accounts.mail:OUTBOX.threads",
        "Seconds that another waits to be sent": "profiles.accounts.mail:OUTBOX.patience",
        "A second tap gets the first one's answer for": "hearts_site.receipts.models:KEPT_FOR",
        "A second tap waits for that answer up to": "hearts_site.receipts.models:PRESUMED_DEAD",
        "Seconds that a silent mail server gets": "django.conf:settings.EMAIL_TIMEOUT",
        "Sockets to tables, a process": "django.conf:settings.MAX_SOCKETS",
        "Watchers' sockets to one table, a process": "games.table.watching:MOST_WATCHERS",
        "Sockets from an address, loopback apart, a process":
            "hearts_site.server.socket_limits:MOST_FOR_AN_ADDRESS",
        "New guests, an address": "profiles.identity:NEW_GUESTS",
        "Games started and rooms opened or joined, an address": "hearts_site.capacity:NEW_GAMES",
    },
    "Table": {
        "Bytes in an action, by form or socket": "hearts_site.server.sockets:MOST_MESSAGE_BYTES",
        "Messages a second, a socket": "hearts_site.server.sockets:MESSAGES_A_SECOND",
        "Messages in a burst, a socket": "hearts_site.server.sockets:MESSAGE_BURST",
        "Seconds that an action waits to be saved, and again for SQLite's lock":
            "hearts_site.server.database:LONGEST_WAIT_SECONDS",
        "Bytes of unread updates, a socket": "hearts_site.server.daphne:MOST_UNREAD_BYTES",
        "Unfinished games against computers, a player":
            "games.table.starting:MOST_UNFINISHED_GAMES",
        "Hints and the coach's searches together, a player": "games.table.hints:HINTS",
        "Hints worked out at once, a process": "games.table.searches:SEARCH_THREADS",
        "Seconds that a hint or a replayed mistake waits": "games.table.hints:SEARCHES.patience",
        "Set phrases, a seat": "games.table.presence.phrases:SPEAKING",
        "Muting or unmuting them, a seat": "games.table.presence.phrases:MUTING",
        "Characters in your name for a computer": "profiles.forms:LONGEST_OPPONENT_NAME",
    },
    "Rooms": {
        "Characters in a name": "games.rooms.models:LONGEST_NAME",
        "Characters in a password": "games.rooms.forms:LONGEST_PASSWORD",
        "Guesses at a room's password, an address": "games.rooms.admission:GUESSES_BY_ADDRESS",
        "Guesses at a room's password, in all": "games.rooms.admission:GUESSES_BY_ANYONE",
        "Opening, joining or asking for a seat, a player": "games.rooms.views.lobby:SITTING",
        "Live seats held or promised, a player": "games.rooms.admission:MOST_LIVE_SEATS",
        "Waiting rooms": "games.rooms.opening:MOST_WAITING_ROOMS",
        "Public rooms listed, and as many private": "games.rooms.lobby:ROOMS_LISTED",
        "Tables in play listed": "games.rooms.lobby:TABLES_LISTED",
    },
    "Accounts": {
        "Characters in a name": "profiles.names:LONGEST_NAME",
        "Combining marks on one of its letters": "profiles.names:MOST_MARKS_ON_A_LETTER",
        "Characters in a password": "profiles.accounts.forms:LONGEST_PASSWORD",
        "Characters in an email address": "profiles.accounts.forms:LONGEST_ADDRESS",
        "Sign-ups, an address": "profiles.urls:SIGN_UPS",
        "Logins, an address": "profiles.urls:LOGINS",
        "Reset requests, an address": "profiles.urls:RESET_REQUESTS",
        "New passwords by link, an address": "profiles.urls:NEW_PASSWORDS",
        "Wrong passwords, an address": "hearts_site.personal_data.logins:WRONG_PASSWORDS",
        "Wrong passwords, an account": "django.conf:settings.ACCOUNT_RATE_LIMITS[login_failed]",
        "Password changes, an account": "django.conf:settings.ACCOUNT_RATE_LIMITS[change_password]",
        "Renames, a player": "profiles.renaming:RENAMES",
        "Renames, an address": "profiles.renaming:RENAMES_FROM_AN_ADDRESS",
        "Reset links sent, an email address": "profiles.views:RESET_LINKS",
        "Seconds that a reset link lasts": "django.conf:settings.PASSWORD_RESET_TIMEOUT",
        "Downloads of your data, a player": "hearts_site.personal_data.views:DOWNLOADS",
    },
    "Leaderboards and challenges": {
        "Characters in a search": "leaderboards.forms:LONGEST_SEARCH",
        "Hands in a challenge": "leaderboards.challenges.playing:HAND_COUNTS",
        "Days until it closes": "leaderboards.challenges.playing:LONGEST_DAYS",
        "People in it besides its maker, outside a club":
            "leaderboards.challenges.playing:MOST_PLAYERS",
        "Open challenges, a maker": "leaderboards.challenges.playing:MOST_OPEN_CHALLENGES",
        "New challenges, an address": "leaderboards.challenges.views:NEW_CHALLENGES",
        "Unanswered challenges sent to a player":
            "leaderboards.challenges.playing:MOST_WAITING_INVITATIONS",
        "Challenges listed": "leaderboards.challenges.listing:MOST_LISTED",
        "Things of one kind under the header's bell": "profiles.header:MOST_OF_A_KIND",
    },
    "Clubs": {
        "Characters in a name": "leaderboards.clubs.models:LONGEST_NAME",
        "Members": "leaderboards.clubs.membership:MOST_MEMBERS",
        "Clubs at a time, a player": "leaderboards.clubs.membership:MOST_CLUBS",
        "Clubs founded, a player": "leaderboards.clubs.views.joining:FOUNDINGS",
        "Nights planned": "leaderboards.clubs.nights:MOST_PLANNED",
        "How far ahead": "leaderboards.clubs.forms:FURTHEST_AHEAD",
        "People at a night": "leaderboards.clubs.mixing:MOST_PEOPLE",
        "Rounds in a night": "leaderboards.clubs.rounds:MOST_ROUNDS",
        "A night's length": "leaderboards.clubs.models:NIGHT_LASTS",
        "Joining, checking in and other changes, a player":
            "leaderboards.clubs.views.acting:CHANGES",
        "Latest rows in a season's CSV": "leaderboards.clubs.downloads:MOST_ROWS",
        "Downloads of it, a player": "leaderboards.clubs.views.seasons:DOWNLOADS",
        "Latest removed people listed": "leaderboards.clubs.views.members:ROWS_A_PAGE",
        "A season's nights listed, and as many challenges":
            "leaderboards.clubs.views.seasons:EVENTS_LISTED",
    },
    "Records": {
        "Bytes in a file": "games.engine:MAX_RECORD_BYTES",
        "The score that a game is played to, also in arena": "games.engine.rules:HIGHEST_LIMIT",
        "Lines that are neither tags nor bare cards":
            "games.engine.record.outline:MOST_OTHER_LINES",
        "Characters in such a line": "games.engine.record.outline:LONGEST_OTHER_LINE",
        "Warnings shown; the rest are counted": "games.engine.record.reading:MOST_WARNINGS",
        "Hands in an import": "games.review.forms:MOST_HANDS",
        "Latest hands in its preview": "games.review.views.actions:HANDS_PREVIEWED",
        "Characters kept of an imported name or date": "games.review.practice:LONGEST_TEXT",
        "Imports, a player": "games.review.views.actions:IMPORTS",
        "Imports, an address": "games.review.views.actions:IMPORTS_BY_ADDRESS",
        "Records read, with previews and analysis forms, an address":
            "games.review.views.actions:READINGS",
    },
    "Review, analysis and puzzles": {
        "Reviews waiting (one seat in one game), a player":
            "games.review.queue:MOST_QUEUED_REVIEWS",
        "Seconds to grade a hand": "games.ai.grading.worker:PATIENCE_SECONDS",
        "Tries at grading it": "games.review.queue:MOST_FAILURES",
        "Uncached positions, a player or a visitor's address": "games.review.analyst:ANALYSES",
        "Positions waiting, a process": "games.review.analyst:MOST_WAITING",
        "Characters in a typed hand or record": "games.review.own_hand_form:LONGEST_RECORD",
        "Characters in the cards played": "games.review.own_hand_form:LONGEST_PLAYS",
        "Characters in a pass": "games.review.own_hand_form:LONGEST_PASS",
        "A typed total, at least": "games.review.own_hand_form:LOWEST_TOTAL",
        "A typed total, at most": "games.review.own_hand_form:HIGHEST_TOTAL",
        "Characters in a puzzle's answer": "games.puzzles.choices:LONGEST_ANSWER",
        "Latest hands searched for mistakes, besides missed ones":
            "games.puzzles.mistakes:RECENT_HANDS",
    },
    "Reports": {
        "Characters in a message or a reply": "games.reports.filing:LONGEST_MESSAGE",
        "Characters in a contact": "games.reports.forms:LONGEST_CONTACT",
        "Characters kept of the browser's name": "games.reports.models:LONGEST_BROWSER_NAME",
        "Reports, a player": "games.reports.filing:BY_PLAYER",
        "Reports, an address": "games.reports.filing:BY_ADDRESS",
        "Blocked players, a player": "profiles.sanctions.restrictions:MOST_BLOCKS",
    },
    "Admin": {
        "Characters in a reason": "profiles.sanctions.models:LONGEST_REASON",
        "Characters in notes": "hearts_site.moderation.admin.forms:LONGEST_NOTES",
        "Characters in a barred word": "profiles.sanctions.models:BarredWord.word.field.max_length",
        "Rows in most actions": "hearts_site.moderation.admin.pages:Action.most_rows",
        "Games voided at once": "hearts_site.moderation.admin.games:MOST_VOIDED",
        "Clubs closed at once": "hearts_site.moderation.admin.clubs:MOST_CLOSED",
        "Rows of CSV": "hearts_site.moderation.admin.reports:MOST_EXPORTED",
        "Rows that a list pages through; search or filter for the rest":
            "hearts_site.moderation.admin.pages:MOST_ROWS_COUNTED",
        "A wallet correction, either way": "hearts_site.moderation.admin.forms:LARGEST_CORRECTION",
        "A price, from 1 to": "profiles.rewards.models:HIGHEST_PRICE",
        "Characters in a sponsor message's title":
            "profiles.rewards.models:SponsorMessage.title.field.max_length",
        "Characters in its text": "profiles.rewards.models:SponsorMessage.text.field.max_length",
        "Characters in its link": "profiles.rewards.models:SponsorMessage.link.field.max_length",
        "Seconds of a sponsor message, at least": "profiles.rewards.models:SHORTEST_SECONDS",
        "Seconds of a sponsor message, at most": "profiles.rewards.models:LONGEST_SECONDS",
    },
    "Commands": {
        "arena --deals or --games": "games.management.commands.arena:MOST_ROUNDS",
        "arena --jobs": "games.management.commands.arena:MOST_JOBS",
        "train --hands or --reader-hands": "games.management.commands.train:MOST_HANDS",
        "train --threads": "games.management.commands.train:MOST_THREADS",
        "mine_puzzles --each-theme": "games.management.commands.mine_puzzles:MOST_A_THEME",
        "mine_puzzles --seconds": "games.management.commands.mine_puzzles:MOST_SECONDS",
        "demo --games": "hearts_site.management.commands.demo:MOST_GAMES",
    },
}
# fmt: on
UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def value_of(constant: str) -> Any:
    """`module:name`, or `module:name[key]` in a dictionary."""
    name, _, key = constant.removesuffix("]").partition("[")
    return resolve_name(name)[key] if key else resolve_name(name)


def in_words(value: Limit | timedelta | tuple[Any, ...] | str | int) -> str:
    match value:
        case str():  # One of allauth's rates, such as 5/10m/user.
            most, period, _ = value.split("/")
            length = next(length for unit, length in UNITS.items() if unit[0] == period[-1])
            return f"{most} in {in_words(timedelta(seconds=int(period[:-1] or 1) * length))}"
        case Limit():
            return f"{value.most:,} in {in_words(value.period)}"
        case timedelta():
            seconds = int(value.total_seconds())
            unit = next(unit for unit, length in UNITS.items() if seconds % length == 0)
            count = seconds // UNITS[unit]
            return f"{count} {unit}{'' if count == 1 else 's'}"
        case tuple():
            return ", ".join(map(in_words, value))
    return f"{value:,}"


class Command(BaseCommand):
    help = "Print the site's limits on sizes and rates. With -v 2, also where each is set."

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        for heading, limits in LIMITS.items():
            self.stdout.write(heading, self.style.MIGRATE_HEADING)
            for what, constant in limits.items():
                where = f"  ({constant})" if verbosity > 1 else ""
                self.stdout.write(f"  {what}: {in_words(value_of(constant))}{where}")
