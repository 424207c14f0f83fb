"""Our ready-made classes: each is a classic class with a way of casting or focus skills."""

from output import Record

THIEF_SKILLS = 8

# The first half of a class's focus skills are the ones that its suggested allocation favours.
THIEVES = {
    "thief": (
        ["Thief, eight skills", "Ladro, otto abilità"],
        "open-locks traps move-silently hide pick-pockets detect-noise climb-walls read-languages",
    ),
    "trapmaster": (
        ["Trapmaster", "Maestro delle trappole"],
        "traps open-locks detect-noise read-magic read-languages move-silently hide climb-walls",
    ),
    "ninja": (
        ["Ninja", "Ninja"],
        "move-silently hide acrobatics catch-object climb-walls detect-noise open-locks traps",
    ),
    "urban-thief": (
        ["Urban thief", "Ladro di città"],
        "pick-pockets open-locks hide climb-walls move-silently detect-noise acrobatics read-languages",
    ),
}


def convert(classic: Record) -> Record:
    def variant(base: str, name_id: str, name: list[str], **changes: object) -> Record:
        source = next(each for each in classic["classes"] if each["id"] == f"classic/class-{base}")
        return {**source, "id": f"ready-made/{name_id}", "name": name, **changes}

    classes = [
        variant(
            "magic_user",
            "point-mage",
            ["Spell-point mage", "Mago a punti magici"],
            casting="points",
        ),
        variant(
            "fighter",
            "catcher",
            ["Fighter, Catch Object", "Guerriero, Afferrare"],
            focus=["catch-object"],
        ),
        variant(
            "magic_user",
            "reader",
            ["Magic-user, Read Magic", "Mago, Leggere magia"],
            focus=["read-magic"],
        ),
    ]
    for name_id, (name, skills) in THIEVES.items():
        thief = variant("thief", name_id, name, focus=skills.split(), free_focus=THIEF_SKILLS)
        # Reading languages is a skill here, and no longer comes with the fourth level.
        thief["features"] = [
            each for each in thief["features"] if "Read Languages" not in each["name"]
        ]
        classes.append(thief)
    return {
        "id": "ready-made",
        "name": ["Ready-made classes", "Classi già pronte"],
        "licence": classic["licence"],
        "classes": classes,
    }
