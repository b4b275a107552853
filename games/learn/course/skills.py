"""Planning a hand: the pass, voids and counting."""

from django.utils.translation import gettext_lazy as _

from ..lesson import Exercise, Lesson

PASSING = Lesson(
    slug="passing",
    title=_("Passing"),
    summary=_("Three cards to give away before you start."),
    picture="KS AH QS",
    teaching=(
        _(
            "Before most hands, everyone passes three cards: to the left, then the right, then"
            " across. Every fourth hand has no pass."
        ),
        _(
            "Look at your spades first. The Q♠, K♠ and A♠ are safe only with three or four low"
            " spades to play before them. With fewer, pass them on, and keep the low ones."
        ),
        _("After that, pass high hearts and other high cards."),
    ),
    exercises=(
        Exercise(
            deal="N:864.K9832.AQ2.Q6 T97.T754.K9.AT93 Q5.QJ.854.KJ8752 AKJ32.A6.JT763.4",
            played=None,
            answer="QS",
            tricks=4,
            ask=_(
                "Count your spades, and choose three cards. Then watch the first tricks play"
                " themselves."
            ),
            right=_(
                "Spades were led, and you had nothing to fear. The Q♠ is somebody else’s worry now."
            ),
            wrong=_(
                "A queen with so few spades below her is soon forced out. Put the Q♠ among your"
                " three."
            ),
        ),
        Exercise(
            deal="N:Q8532.J2.Q5.QJ96 J9.AQ7.AK6.KT743 AK7.653.T872.852 T64.KT984.J943.A",
            played=None,
            answer="AS KS",
            tricks=4,
            ask=_("No queen this time, but somebody has her. Which of your cards could catch her?"),
            right=_("With the A♠ and K♠ gone, you can watch the spades go by."),
            wrong=_(
                "One low spade is too little cover: the queen can land on a high one. Pass both"
                " the A♠ and the K♠."
            ),
        ),
    ),
)

VOIDS = Lesson(
    slug="voids",
    title=_("Voids"),
    summary=_("Run out of a suit, and throw what you like."),
    picture="KD 4C AS",
    teaching=(
        _(
            "When you have no cards of a suit, you are void in it. Each time it is led, you may"
            " throw away any card. So it pays to empty a short suit early, or in the pass."
        ),
        _("Throw the card that is most dangerous to you, even if it carries no points."),
        _("The others do the same. When one of them cannot follow, remember the suit."),
    ),
    exercises=(
        Exercise(
            deal="N:874.7.A7642.J752 T52.KT2.KT3.Q964 A63.986543.Q9.A8 KQJ9.AQJ.J85.KT3",
            played="2C QC AC TC 8C KC JC 9C 8D 6D TD 9D 2S 3S 9S 7S 5D 4D 3D QD 6S JS 8S 5S"
            " JD 7D KD",
            answer="AS",
            tricks=2,
            ask=_(
                "You are void in diamonds, and the Q♠ has not been played. Which card is your"
                " biggest danger?"
            ),
            right=_(
                "Spades came next, and you were void in those too. One discard made room for"
                " another."
            ),
            wrong=_(
                "You gave away 1 point, and kept a lone A♠. The very next spade lead dropped the"
                " queen on it."
            ),
        ),
        Exercise(
            deal="N:KQT3.AT7.982.T75 AJ87.KJ94.AKQ.Q8 964.Q32.754.AKJ4 52.865.JT63.9632",
            played="2C TC QC JC QD 4D TD 8D 8C 4C 6C 5C KD 7D JD 9D AD 5D 3D 2D 7S 6S 5S 3S"
            " 8S 4S 2S KS 7C AS KC 9C",
            answer="9S",
            ask=_(
                "Look at the last trick: %(right)s could not follow clubs. Others may be out of"
                " them too."
            ),
            right=_("You kept away from their void, and somebody else took the trick."),
            wrong=_(
                "Two players had no clubs, so they threw what they liked on your ace, and that"
                " included the Q♠."
            ),
        ),
    ),
)

COUNTING = Lesson(
    slug="counting",
    title=_("Counting"),
    summary=_("Thirteen of each suit. How many are left?"),
    picture="2S 5S KD",
    teaching=(
        _(
            "Each suit has 13 cards. Add those that have been played to those in your hand, and"
            " you know how many the others hold."
        ),
        _(
            "If they hold none, even a two will take the trick, with three discards on top. And a"
            " king is safe to lead, if the only other card left is the ace."
        ),
        _("You need not count everything. Begin with the spades, and your longest suit."),
    ),
    exercises=(
        Exercise(
            deal="N:AKQT.KT9.653.T73 98632.74.T.AQ954 75.Q3.KQ9842.K62 J4.AJ8652.AJ7.J8",
            played="2C JC TC 9C 4S TS 8S 7S 7C 4C 6C 8C JS KS 6S 5S 3C QC KC JD 4D 7D 3D TD"
            " 9S QH AD AS 5D 7H 2D AH 6D 4H KD JH",
            answer="3H",
            ask=_("Ten diamonds have been played, and the Q♠ has not. Count before you lead."),
            right=_(
                "Ten played and three in your hand is all 13, so any diamond would have won. The"
                " 3♥ got you out."
            ),
            wrong=_(
                "Ten played and three in your hand is all 13. Nobody could follow, and down came"
                " the Q♠."
            ),
        ),
        Exercise(
            deal="N:KQ8.J98632.94.A7 73.QT.A8763.J643 A96542.5.KQJ52.2 JT.AK74.T.KQT985",
            played="2C 8C AC JC 7C 6C AS 5C 9D 6D 5D TD TS 8S 7S 4S JS KS 3S 9S 4D 3D 2D 9C"
            " QS TH 6S TC 3H QH 5H 7H 8D JD QC 6H QD KC 8H 7D",
            answer="KD",
            tricks=2,
            ask=_(
                "Eleven spades have been played. So have eleven diamonds, but not the A♦. Which"
                " lead must lose?"
            ),
            right=_(
                "The A♦ was the only other diamond, so it had to take your king. After counting,"
                " high can be low."
            ),
            wrong=_("Small as they are, yours were the last two spades. Nobody could beat them."),
        ),
    ),
)
