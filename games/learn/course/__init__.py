"""The lessons, by slug, in the order in which they are taken."""

from . import basics, skills, stakes

LESSONS = {
    lesson.slug: lesson
    for lesson in (
        basics.FOLLOWING_SUIT,
        basics.WHAT_SCORES,
        basics.DUCKING,
        basics.THE_QUEEN,
        skills.PASSING,
        skills.VOIDS,
        skills.COUNTING,
        stakes.STOPPING_A_MOON,
        stakes.SHOOTING_THE_MOON,
        stakes.PLAYING_TO_THE_SCORE,
    )
}
