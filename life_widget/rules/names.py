"""Rules that have names."""

NAMED_RULES = {
    "Life": "B3/S23",
    "HighLife": "B36/S23",
    "Seeds": "B2/S",
    "Day & Night": "B3678/S34678",
    "Life without Death": "B3/S012345678",
    "Maze": "B3/S12345",
    "Mazectric": "B3/S1234",
    "Coral": "B3/S45678",
    "Replicator": "B1357/S1357",
    "Fredkin": "B1357/S02468",
    "2x2": "B36/S125",
    "34 Life": "B34/S34",
    "Amoeba": "B357/S1358",
    "Diamoeba": "B35678/S5678",
    "Anneal": "B4678/S35678",
    "Morley": "B368/S245",
    "DryLife": "B37/S23",
    "Pedestrian Life": "B38/S23",
    "Gnarl": "B1/S1",
    "Serviettes": "B234/S",
    "Walled Cities": "B45678/S2345",
    "AntiLife": "B0123478/S01234678",
    "Just Friends": "B2-a/S12",
    "tlife": "B3/S2-i34q",
    "Hexagonal Life": "B2/S34H",
    "Brian's Brain": "/2/3",
    "Star Wars": "345/2/4",
    "Frogs": "12/34/3",
    "Fireworks": "2/13/21",
    "Lava": "12345/45678/8",
}

ALIASES = {
    "Conway": "Life",
    "Conway's Life": "Life",
    "Game of Life": "Life",
    "Conway's Game of Life": "Life",
    "Move": "Morley",
    "Persian Rug": "Serviettes",
}


def rule_name(rule: object) -> str:
    """A rule's name if it has one, or else its spelling."""
    return next((name for name, text in NAMED_RULES.items() if text == str(rule)), str(rule))
