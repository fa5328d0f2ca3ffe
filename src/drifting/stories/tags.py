"""Specialties and Flaws are free text. A story knows when they count by the tags guessed from that text."""

import re
from functools import lru_cache

from drifting.table.telling.records import MOST_TAGS

# Each tag's label, and the starts of words that suggest it.
_TABLE = {
    "machines": ("Machines and repairs", "machin engine repair fix mechanic wir plumb wrench tape weld salvag "
                 "hitting.it button tinker electr tool robot"),
    "computers": ("Computers", "hack comput program code robot software arguing.with.doors button cyber"),
    "piloting": ("Piloting and finding the way", "pilot fly driv landing navigat direction shortcut left.and map"),
    "medicine": ("Medicine", "first.aid medic surg doctor blood wounded heal nurs"),
    "science": ("Science and sums", "scien chemi biolog xeno sums math physic counting overthink research"),
    "paperwork": ("Manuals and paperwork", "manual paperwork loophole instruction brochure read law forg"),
    "stealth": ("Sneaking and hiding", "sneak hid(?:e|ing) stealth whisper sneez squeak playing.dead smells.of "
                "eavesdrop quiet loud(?!.noise) pocket"),
    "lying": ("Lying and tricks", "lying terrible.liar lie bluff disguis imperson cheat guilty looking.busy "
              "distraction explains.the.plan forg trick decei acting"),
    "charm": ("Being nice", "charm apolog flatter etiquette karaoke persua polite speech sing friend diploma "
              "rude shy flirt being.helped"),
    "authority": ("Giving orders", "official authorit uniform loom speech captain command intimid lead watched "
                  "shows.off"),
    "bargaining": ("Bargaining", "haggl brib money bargain trad negotiat gambl cards greed debt owes"),
    "insight": ("Reading people", "spotting.a.liar trust flattered brochure gullib empath psych eavesdrop"),
    "creatures": ("Creatures and aliens", "animal alien pet xeno slim creature monster spider beast"),
    "searching": ("Searching and noticing", "trail track search smelling sighted deaf shiny notic salvag exits "
                  "alarms detect investigat blind observ"),
    "strength": ("Lifting and forcing", "lift kick strong strength back carrying forklift weak(?!.ankle) muscle"),
    "climbing": ("Climbing and heights", "climb height fall jump(?!s.at) acrobat vertigo ankle"),
    "ducts": ("Tight spaces", "ducts claustro crawl locker tight handcuff"),
    "dark": ("The dark", "dark night"),
    "vacuum": ("Zero-g and holding your breath", "zero spacewalk holding.my.breath vacuum swim weightless suit"),
    "running": ("Running and dodging", "run knee ankle out.of.breath duck dodg shortcut sprint slow fast"),
    "locks": ("Locks and fiddly work", "lock(?!er) butterfinger shaky pocket handcuff doors clums delicate"),
    "explosives": ("Fire and explosives", "explos chemi bomb fire demoli"),
    "fighting": ("Close fighting", "brawl kni[fv] fight wrestl swinging sword punch hit.first martial melee box"),
    "shooting": ("Shooting and throwing", "pistol rifle shoot shot gun throw aim snip bow laser blaster"),
    "nerve": ("Keeping your nerve", "calm panic pressure loud.noise freez coward brave nerv coffee countdown "
              "scared anxi"),
    "food": ("Food and drink", "cook snack food coffee drink eat hungr bak tea\\b"),
}  # fmt: skip

TAGS = {tag: label for tag, (label, _) in _TABLE.items()}
_CATCH_ALL = "nerve"  # so that every trait can matter until its player says better


@lru_cache(maxsize=1024)
def guessed_tags(text: str) -> tuple[str, ...]:
    found = [
        tag
        for tag, (_, starts) in _TABLE.items()
        if re.search(rf"\b(?:{starts.replace(' ', '|')})", text, re.IGNORECASE)
    ]
    return tuple(found[:MOST_TAGS]) or (_CATCH_ALL,)
