"""Some of the weapons that the game's page gives for each range. No rule depends on them."""

EXAMPLE_WEAPONS = {
    "melee": "a knife, an axe, a baton, a spear or a taser",
    "short": "a throwing knife, a shuriken, a short bow, a handgun or a shotgun",
    "long": "a longbow, a crossbow or a rifle",
    "barrier": "a shield or portable cover",
}
