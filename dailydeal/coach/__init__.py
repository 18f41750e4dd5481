"""Judges a choice and finds its reason, as data. Puzzles aside, it sees only one seat's view."""

from .advice import Advice, CloseCall, Forced, advise
from .judgement import (
    DOUBTFUL_WITHIN,
    SOUND_WITHIN,
    Judgement,
    Odds,
    Verdict,
    judge,
    skill_of,
)
from .lessons import Lesson, Outweighed, explain, reasons_for
from .reasons import Reason, Theme
from .stakes import Stakes
from .tactics import Flaw, Tactic, Variation, flaw_in
from .whole_hand import judge_hand

__all__ = [
    "DOUBTFUL_WITHIN",
    "SOUND_WITHIN",
    "Advice",
    "CloseCall",
    "Flaw",
    "Forced",
    "Judgement",
    "Lesson",
    "Odds",
    "Outweighed",
    "Reason",
    "Stakes",
    "Tactic",
    "Theme",
    "Variation",
    "Verdict",
    "advise",
    "explain",
    "flaw_in",
    "judge",
    "judge_hand",
    "reasons_for",
    "skill_of",
]
