"""Why a move loses a puzzle, in a sentence that can be checked against the cards."""

from dailydeal.coach import Flaw, Tactic

from .cards import card_name, suit_name
from .translation import gettext as _
from .translation import gettext_noop

# Each tactic's label, and the advice that it stands for.
_TACTICS = {
    Tactic.BLOCK_THE_LAST_CARD: (
        gettext_noop("Block the last card"),
        gettext_noop("When they have one card left, play something that it doesn’t go on."),
    ),
    Tactic.KEEP_THE_LEAD: (
        gettext_noop("Keep the lead"),
        gettext_noop("Play what they can’t follow, and the turn comes back to you."),
    ),
    Tactic.PLAY_AGAIN: (
        gettext_noop("Steal a turn"),
        gettext_noop("A queen lets you play again, and so does a two that they can’t answer."),
    ),
    Tactic.SAVE_THE_EIGHT: (
        gettext_noop("Save the eight"),
        gettext_noop("Keep your eight for the turn when nothing else fits."),
    ),
    Tactic.WAY_OUT: (
        gettext_noop("Keep a way out"),
        gettext_noop("Hold on to the card that answers what they will play."),
    ),
    Tactic.FORCE_OUT_THE_EIGHT: (
        gettext_noop("Force out the eight"),
        gettext_noop("Make them spend their eight early, while you can still cope with it."),
    ),
    Tactic.LAST_CHANCE: (
        gettext_noop("Now or never"),
        gettext_noop("Play an awkward card while it fits: it may not fit again."),
    ),
    Tactic.BRIDGE: (
        gettext_noop("Build a bridge"),
        gettext_noop("Keep the card whose rank will carry you from one suit to another."),
    ),
    Tactic.SEE_THE_REPLY: (
        gettext_noop("See it coming"),
        gettext_noop("Look at what they can play next, and check that you can follow all of it."),
    ),
    Tactic.SET_A_TRAP: (
        gettext_noop("Set a trap"),
        gettext_noop("Steer the play toward a card that they won’t be able to follow."),
    ),
}


def label(tactic: Tactic) -> str:
    return _(_TACTICS[tactic][0])


def description(tactic: Tactic) -> str:
    return _(_TACTICS[tactic][1])


def say(flaw: Flaw, opponent: str) -> str:
    """Where it can, it leaves the winning move for the player to find."""
    words = {"name": opponent}
    words.update(zip(("card", "other_card"), map(card_name, flaw.cards), strict=False))
    words.update(zip(("suit", "other_suit"), map(suit_name, flaw.suits), strict=False))
    return _sentence(flaw) % words


def _sentence(flaw: Flaw) -> str:
    match flaw.tactic:
        case Tactic.BLOCK_THE_LAST_CARD:
            return _("That lets %(name)s go out at once, with the %(card)s.")
        case Tactic.KEEP_THE_LEAD:
            return _("That lets %(name)s play the %(card)s. You had a play that forces a pass.")
        case Tactic.PLAY_AGAIN:
            return _("That lets %(name)s play the %(card)s. An action card would steal that turn.")
        case Tactic.SAVE_THE_EIGHT | Tactic.WAY_OUT if flaw.suits:
            return _("Without the %(other_card)s, you can’t follow once %(suit)s are named.")
        case Tactic.SAVE_THE_EIGHT | Tactic.WAY_OUT:
            return _("Without the %(other_card)s, you have nothing to play on the %(card)s.")
        case Tactic.FORCE_OUT_THE_EIGHT:
            return _(
                "That lets %(name)s play the %(card)s and keep the %(other_card)s. "
                "You had a play that forces it out."
            )
        case Tactic.LAST_CHANCE:
            return _("After that, %(name)s never gives you a chance to play the %(card)s.")
        case Tactic.BRIDGE:
            return _("You need the %(card)s later, to cross from %(suit)s to %(other_suit)s.")
        case Tactic.SEE_THE_REPLY if flaw.suits:
            return _("After that you have to pass once %(suit)s are named.")
        case Tactic.SEE_THE_REPLY:
            return _("After that, you are stuck when the %(card)s is on the pile.")
        case Tactic.SET_A_TRAP:
            return _("After that, %(name)s never has to pass. Another order of play forces one.")
        case None if flaw.is_blocked:
            return _("After that, %(name)s can block the hand, so that nobody goes out.")
        case None:
            return _("After that, %(name)s wins the race to go out.")
