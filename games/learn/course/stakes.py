"""When points are worth taking: moons, and the end of a game."""

from django.utils.translation import gettext_lazy as _

from ..lesson import Exercise, Lesson

STOPPING_A_MOON = Lesson(
    slug="stopping-a-moon",
    title=_("Stopping a moon"),
    summary=_("When one player is taking every point."),
    picture="QH AH 2H",
    teaching=(
        _(
            "A player who takes all 13 hearts and the Q♠ has shot the moon. They score 0, and"
            " everyone else scores 26."
        ),
        _(
            "So watch the red numbers. If one player has every point and keeps leading high cards,"
            " stop ducking."
        ),
        _(
            "One heart in any other pile is enough to stop it. If that pile has to be yours, it is"
            " still a bargain."
        ),
    ),
    exercises=(
        Exercise(
            deal="N:Q9842.T.AQ3.AK52 K.AKQJ62.KJ76.J7 AJT63.73.T982.98 75.9854.54.QT643",
            played="2C JC 8C TC 7C 9C 6C 5C 8D 4D QD 6D AD 7D 9D 5D 3D JD TD 8H KD 2D 9H QS"
            " AH 7H 4H TH KH 3H 5H KC QH TS 5S AC KS",
            answer="AS",
            tricks=4,
            ask=_(
                "%(right)s has every point so far, and needs only the last three hearts. Can you"
                " get in the way?"
            ),
            right=_("You took 3 points instead of 26, and %(right)s is left with 23."),
            wrong=_(
                "You ducked, so %(right)s kept the lead and shot the moon. That is 26 for you."
            ),
        ),
        Exercise(
            deal="N:AK43.AK8.QT5.AQ7 975.J4.J9864.T96 8.Q97532.K7.KJ32 QJT62.T6.A32.854",
            played="2C 8C QC 6C TD 8D 7D AD 4C 7C 9C JC 8S 6S 3S 5S KD 3D QD 6D 3C 5C AC TC"
            " 5D 4D QH 2D 8H 4H 7H 6H AS 7S 9H QS 4S 9S",
            answer="2H 3H 5H",
            tricks=4,
            ask=_("%(top)s has every point so far. But look who is winning this trick."),
            right=_(
                "One heart for %(right)s, and the moon was gone. It cost you nothing, and %(top)s"
                " has 25."
            ),
            wrong=_(
                "That trick was not going to %(top)s, so one heart in it would have stopped the"
                " moon. Now you have 26."
            ),
        ),
    ),
)

SHOOTING_THE_MOON = Lesson(
    slug="shooting-the-moon",
    title=_("Shooting the moon"),
    summary=_("Take every point, and give them all 26."),
    picture="AH KH QS",
    teaching=(
        _(
            "With enough high cards, you can turn the game upside down. Take every heart and the"
            " Q♠, and you score 0 while the others score 26 each."
        ),
        _(
            "Lose a single heart, and you keep all the points you took. So you need high hearts"
            " above all."
        ),
        _(
            "Lead from the top. Your best cards draw out theirs, until your smaller ones are the"
            " best that is left."
        ),
    ),
    exercises=(
        Exercise(
            deal="N:T96.753.A8753.KT AJ87532.84..8642 4.AKJ96.J64.AJ97 KQ.QT2.KQT92.Q53",
            played="2C 7C QC TC 9D 7D AS 6D 5C KC 4C 9C 6S 5S 4S KS 3C AD 8C JC 4D 2D 3D 8H"
            " JD TD 8D 4H 6H 2H 5H 6C AC QS 9S JS",
            answer="AH KH",
            ask=_(
                "You have every point so far: 18. The others still hold the Q♥, 10♥, 7♥ and 3♥. Go"
                " for the moon."
            ),
            right=_("The 10♥ and 7♥ fell, and every point is still yours. Keep going."),
            wrong=_(
                "The Q♥ beat it. The moon is gone, and your 18 points stay. Lead a card that"
                " nothing can beat."
            ),
        ),
        Exercise(
            deal="N:T96.753.A8753.KT AJ87532.84..8642 4.AKJ96.J64.AJ97 KQ.QT2.KQT92.Q53",
            played="2C 7C QC TC 9D 7D AS 6D 5C KC 4C 9C 6S 5S 4S KS 3C AD 8C JC 4D 2D 3D 8H"
            " JD TD 8D 4H 6H 2H 5H 6C AC QS 9S JS AH TH 7H 8S",
            answer="KH",
            tricks=3,
            ask=_("Three tricks to go. Only the Q♥ and the 3♥ are left against you."),
            right=_(
                "The queen fell under your king, and the rest were yours. You shot the moon: 0 for"
                " you, and 26 for each of them."
            ),
            wrong=_("So close! The Q♥ took that one, and you keep 21 points. Draw her out first."),
        ),
    ),
)

PLAYING_TO_THE_SCORE = Lesson(
    slug="playing-to-the-score",
    title=_("Playing to the score"),
    summary=_("Near the end, it matters who gets the points."),
    picture="9H TH AH",
    teaching=(
        _("The game ends after the hand in which anyone reaches 100, and the lowest total wins."),
        _(
            "If that is you, hurry the end along. If it is not, you need more hands, so protect"
            " whoever is close to 100, even at a cost."
        ),
        _("And when you have points to give, aim them at the leader."),
    ),
    exercises=(
        Exercise(
            deal="N:976.QT5.JT7.AT52 JT4.K72.KQ5.K843 AKQ5.A643.642.J7 832.J98.A983.Q96",
            played="2C KC JC 9C 4S 5S 3S 9S 6S TS KS 8S 7C 6C 5C 4C 6D 3D 7D 5D 7S JS AS 2S"
            " 4D 8D TD QD 8C QS QC TC 9D JD KD 2D 3C 6H 8H AC 5H 2H 4H JH 9H TH 7H",
            totals=(96, 45, 60, 59),
            answer="AH",
            tricks=2,
            ask=_(
                "%(top)s is on 96, with 2 more this hand, and is winning this trick. You are 15"
                " behind %(right)s."
            ),
            right=_(
                "You paid 4 points to keep %(top)s on 98. There will be another hand, and you can"
                " still win."
            ),
            wrong=_("You ducked, %(top)s went past 100, and the game is over. %(right)s wins it."),
        ),
        Exercise(
            deal="N:K5.J752.AQ63.632 87.AT963.8.AQ854 AQT643.K4.JT.K97 J92.Q8.K97542.JT",
            played="2C QC KC TC TD 9D 6D 8D JD 4D 3D AH 7C JC 6C 4C 2S 5S 7S 6S 8S 4S 9S KS"
            " 3C 8C 9C QH 4H 8H 7H 6H JS QD 9H TS KD AD TH",
            totals=(88, 46, 61, 65),
            answer="KH",
            tricks=4,
            ask=_(
                "%(top)s, on 88, is taking this trick. %(right)s leads the game on 46. Who should"
                " get your Q♠?"
            ),
            right=_("You waited, and the Q♠ went to the leader. Now the game is wide open."),
            wrong=_(
                "You were right to wait, but your K♥ won you the lead, and the queen came home."
                " Throw that king."
            ),
            wrong_with={
                "QS": _(
                    "That takes %(top)s past 100, so the game ends with this hand, and %(right)s"
                    " is well ahead of you."
                )
            },
        ),
    ),
)
