"""The rules and the levels, in players' words."""

from typing import NamedTuple

from .ai import Level
from .engine import HouseRule, Preset, Rules


class Wording(NamedTuple):
    name: str
    line: str


PRESETS = {
    Preset.CLASSIC: Wording("Classic", "Avoid hearts and the queen of spades."),
    Preset.OMNIBUS: Wording("Omnibus", "The jack of diamonds takes 10 off your score."),
}

LEVELS = {
    Level.EASY: Wording("Easy", "Plays like a beginner."),
    Level.MEDIUM: Wording("Medium", "Ducks, drops the queen and stops moons."),
    Level.EXPERT: Wording("Expert", "Taught itself over millions of hands."),
    Level.MASTER: Wording("Master", "Reads your play, looks ahead and plays to win."),
}

HOUSE_RULES = {
    HouseRule.QUEEN_BREAKS_HEARTS: Wording(
        "Queen breaks hearts", "Hearts may be led once the queen of spades has been played."
    ),
    HouseRule.POINTS_ON_FIRST_TRICK: Wording(
        "Points on the first trick", "Scoring cards may be played on the first trick."
    ),
    HouseRule.NO_PASSING: Wording("No passing", "Everyone keeps the cards they are dealt."),
    HouseRule.MOON_SUBTRACTS: Wording(
        "Moon subtracts", "A moon scores −26 for the shooter and 0 for the others."
    ),
    HouseRule.MOON_NEVER_LOSES: Wording(
        "Moon never loses", "A moon subtracts 26 only if adding would lose the shooter the game."
    ),
    HouseRule.JACK_SEPARATE: Wording(
        "Jack is separate", "Omnibus only: the jack always scores −10, and a moon does not need it."
    ),
    HouseRule.TIE_PLAYS_ON: Wording(
        "A tie plays on", "The game goes on until one player alone has the lowest total."
    ),
}


def house_rules_of(rules: Rules) -> list[Wording]:
    return [words for rule, words in HOUSE_RULES.items() if rules.has(rule)]
