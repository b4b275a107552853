"""The rules in play: tricks, points, ducking and the queen."""

from django.utils.translation import gettext_lazy as _

from ..lesson import Exercise, Lesson

FOLLOWING_SUIT = Lesson(
    slug="following-suit",
    title=_("Following suit"),
    summary=_("How a trick is played, and who takes it."),
    picture="2C 8C AC",
    teaching=(
        _(
            "Hearts is played in tricks. One player leads a card, and the other three each add"
            " one, going clockwise."
        ),
        _(
            "You must play the suit that was led, if you have any. The highest card of that suit"
            " takes the trick, and aces are high. Whoever takes it leads the next."
        ),
        _("If you have none of that suit, play whatever you like. It cannot take the trick."),
    ),
    exercises=(
        Exercise(
            deal="N:Q9654.AJ4.A8.T87 T2.Q98.QJ6.K9654 AK3.T53.T5432.J2 J87.K762.K97.AQ3",
            played="",
            answer="2C",
            ask=_(
                "Every hand begins with the 2♣, and this time you hold it. Choose it to lead the"
                " first trick."
            ),
            right=_(
                "Everyone followed with a club, and the highest took all four cards. That is a"
                " trick."
            ),
        ),
        Exercise(
            deal="N:AK9863.AKQ.7.K87 T.T9872.K842.954 42.J3.QJ9653.A63 QJ75.654.AT.QJT2",
            played="2C KC 9C",
            answer="AC",
            ask=_(
                "Clubs were led, so only your clubs may be played. There are no points in this"
                " trick. Can you take it?"
            ),
            right=_(
                "The highest club takes it. A trick with no points in it is a good place to spend"
                " a high card."
            ),
            wrong=_(
                "The K♣ was higher than yours, so %(top)s took the trick. One of your clubs beats"
                " it."
            ),
        ),
        Exercise(
            deal="N:J85.8765.82.K752 AQ93.32.J53.QJ93 42.AT94.KQ76.A86 KT76.KQJ.AT94.T4",
            played="2C 9C AC TC 4S 6S 5S 3S 4C 5C JC 8C QC 6C KS 7C 5D 6D 4D 2D 2S 7S 8S AS"
            " JD 7D 9D 8D 3D QD TD KC KD AD 5H QS TS JS 9S",
            answer="AH",
            ask=_(
                "Nothing but a spade can take this trick, so any card is safe. Use the chance to"
                " be rid of your highest."
            ),
            right=_(
                "Even an ace loses when it is the wrong suit. The J♠ took the trick, and your ace"
                " with it."
            ),
            wrong=_(
                "That was safe, but so was the A♥. Keep it, and it is sure to take a trick of"
                " hearts later."
            ),
        ),
    ),
)

WHAT_SCORES = Lesson(
    slug="what-scores",
    title=_("What scores"),
    summary=_("Points are bad. These cards carry them."),
    picture="5H QS JH",
    teaching=(
        _("In Hearts, points are bad. The lowest total wins."),
        _(
            "Each heart in the tricks you take is 1 point, from the 2♥ to the A♥. The queen of"
            " spades, Q♠, is 13. No other card counts, and nor does the number of tricks."
        ),
        _("The red number by each name shows the points taken so far in this hand."),
    ),
    exercises=(
        Exercise(
            deal="N:J985.A.A953.KT54 K32.T96.T864.872 QT6.KQJ82.KQ.AJ6 A74.7543.J72.Q93",
            played="2C AC QC TC QD JD 9D 8D KD 7D 5D 4D 6C 9C 4C 7C 2D 3D TD",
            answer="QS",
            ask=_(
                "%(right)s is about to take this trick, and whatever you put in it. Hand over as"
                " many points as you can."
            ),
            right=_(
                "Thirteen points for %(right)s. The Q♠ counts as much as all the hearts together."
            ),
            wrong=_(
                "A heart is only 1 point, however high it is. One card in your hand is worth 13."
            ),
            wrong_with={
                "JC 6S TS": _(
                    "That card is worth nothing, so %(right)s got off free. One card in your hand"
                    " is worth 13."
                )
            },
        ),
        Exercise(
            deal="N:AKJ63.76.AKQ64.2 7.J94.J32.AKQ985 Q952.T8.T985.T76 T84.AKQ532.7.J43",
            played="2C 8C 6C JC 4S 3S 7S 5S JD 8D 7D 6D 3D 5D QH 4D 7C 4C AS 5C TC 3C KS 9C"
            " 9D KH QD 2D 6S 9H 2S TS 8S JS JH",
            answer="9S",
            ask=_(
                "There is a heart in this trick, and you are last to play. Make sure that it goes"
                " to someone else."
            ),
            right=_("The J♠ took it, so the point goes to %(top)s."),
            wrong=_(
                "One for the heart, and 13 for the Q♠. Your own card counts too, when you take the"
                " trick."
            ),
        ),
    ),
)

DUCKING = Lesson(
    slug="ducking",
    title=_("Ducking"),
    summary=_("Lose tricks on purpose, with the right card."),
    picture="3D 9D QD",
    teaching=(
        _(
            "To duck is to play under the card that is winning, so that the trick goes to someone"
            " else."
        ),
        _(
            "When several cards would duck, play the highest of them. It is safe now, and may not"
            " be later. Your lowest cards are your way out of trouble, so keep them until you need"
            " them."
        ),
    ),
    exercises=(
        Exercise(
            deal="N:A653.Q52.Q4.AJ75 KT874.64.8732.43 J2.K93.KJT.KT982 Q9.AJT87.A965.Q6",
            played="2C QC JC 4C 6C 5C 3C 8C 2S 9S 5S KS 4S JS QS 6S 5D 4D 3D TD JD 9D QD 7D"
            " 3S TS KD AD 2D KC 6D AS 7H QH 6H",
            answer="9H",
            tricks=2,
            ask=_("The Q♥ is winning. Stay under it, and think about the next heart trick too."),
            right=_("The 9♥ ducked the first trick, and you still had the 3♥ for the second."),
            wrong=_(
                "The K♥ went over the queen, and took four hearts. Two of your cards go under."
            ),
            wrong_with={
                "3H": _(
                    "The 3♥ ducked, but then hearts came again and you had nothing low. Duck as"
                    " high as you can."
                )
            },
        ),
        Exercise(
            deal="N:KJT973.7.K4.J753 AQ5.KJT8.T62.KT4 64.A92.AJ93.Q962 82.Q6543.Q875.A8",
            played="2C AC JC TC 8S 7S 5S 4S 2S 3S AS 6S KC 9C 8C 7C 4C 6C QH 5C 3D 5D 4D 2D"
            " 7D KD TD 9D JS QS QC QD 6D JD 8D 7H",
            answer="2H",
            ask=_(
                "You have to lead, and the others have hearts to throw at you. Which card is"
                " surest to lose?"
            ),
            right=_(
                "This is what you save a low card for. The points went to %(right)s, and so did"
                " the lead."
            ),
            wrong=_(
                "You took the trick, and now you must lead again. Look for a card that any heart"
                " can beat."
            ),
        ),
    ),
)

THE_QUEEN = Lesson(
    slug="the-queen",
    title=_("The queen"),
    summary=_("Dodge her, drop her, and smoke her out."),
    picture="AS QS KS",
    teaching=(
        _("The Q♠ is half of all the points in a hand, so most hands are about her."),
        _(
            "Until she has been played, the K♠ and A♠ are dangerous: they are the only spades that"
            " can catch her. Every spade below her is your friend."
        ),
        _("If she is yours, wait for a trick that someone else is sure to take."),
    ),
    exercises=(
        Exercise(
            deal="N:KT753.53.KQ83.86 J942.J92.A975.JT A6.KQT8.JT6.AQ94 Q8.A764.42.K7532",
            played="2C 6C TC 9C 4S",
            answer="6S",
            ask=_("Somebody holds the Q♠, and two players come after you. Which spade is safe?"),
            right=_(
                "A spade below the queen can never catch her. Save the ace for when you play last."
            ),
            wrong=_("%(left)s was waiting with the Q♠, and slipped her under your ace."),
        ),
        Exercise(
            deal="N:J5.75.KQT83.KT75 K.KJ43.AJ95.QJ98 Q43.AQ86.64.A632 AT98762.T92.72.4",
            played="2C 4C KC 8C 5S KS",
            answer="QS",
            ask=_("Now the Q♠ is yours. Look at what %(right)s has just played."),
            right=_("She is safe under a higher spade. That is 13 points for %(right)s."),
            wrong=_(
                "No harm yet, but you still hold the Q♠, with one less spade to hide behind. She"
                " would have gone under the K♠."
            ),
        ),
        Exercise(
            deal="N:Q8.AJ6.A932.A976 AKJT54.KT53.Q.42 96.Q97.JT875.QT3 732.842.K64.KJ85",
            played="2C TC 8C 6C 6S 7S 8S AS QD 5D 4D 9D 4C QC JC 7C",
            answer="9S",
            ask=_(
                "You hold no high spade, so spades cannot hurt you. Put some pressure on whoever"
                " has the Q♠."
            ),
            right=_(
                "%(top)s had no other spade left, and had to take the queen. That is called"
                " smoking her out."
            ),
            wrong=_(
                "The Q♠ is still out there, waiting to be thrown on one of your tricks. Make her"
                " holder follow suit."
            ),
        ),
    ),
)
