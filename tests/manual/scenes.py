"""What the manual's examples take for granted, on the invented game."""

# The manual uses the real game's names, so that a player can copy its commands.
NAMES = {
    "unsc_veh_warthog_01": "league_veh_skiff_01",
    "unsc_veh_scorpion_01": "league_veh_tank_01",
    "unsc_inf_marine_01": "league_inf_ranger_01",
    "cov_veh_scarab_01": "thorn_veh_giant_01",
    "unsc_bldg_barracks_01": "league_bldg_barracks_01",
    "unsc_bldg_vehicledepot_01": "league_bldg_foundry_01",
    "unsc_scorpion_upgrade3": "league_tank_upgrade1",
    "unsc_odst_upgrade1": "league_ranger_upgrade2",
    "unsc_veh_*": "league_veh_*",
    "unsc_*": "league_*",
    "Warthog/": "Sand Skiff/",
    "Warthog": "'Sand Skiff'",
    "warthog": "skiff",
    " Scorpion ": " 'Bulwark Tank' ",
    "Cutter": "Moreau",
    "Forge": "Okafor",
    "Supplies": "Amber",
    "'Spartan'": "'Hero'",
    "art/unsc/infantry/marine_01/marine_01_df.ddx": "art/league/league_df.ddx",
    "art/unsc/infantry/marine_01/marine_01.vis": "art/league/infantry/ranger_01.vis",
    "art/unsc/infantry/marine_01/marine_01.ugx": "art/league/infantry/soldier.ugx",
    "art/unsc/infantry/marine_01": "art/league",
    "marine_01_df.ddx": "league_df.ddx",
}

# The words that the pages tell the reader to replace.
PLACES = {"GAME": "game", "MERGED": "'Mods/Merged Mods'"}

# Their other commands install or measure erakit. tests/install and the benchmarks do those.
OTHER_PROGRAMS = {"docs/install.md", "docs/performance.md", "docs/programming/libraries.md"}

TWO_MODS = """
erakit mod new Balance; erakit mod set Balance object unsc_veh_warthog_01 Hitpoints=3000
erakit mod new Tweaks; erakit mod set Tweaks object unsc_veh_warthog_01 Hitpoints=4000
"""
TOUGH = "erakit mod set my-mod object unsc_veh_scorpion_01 Hitpoints=20000"
PAINT = 'erakit convert "$SOURCES"/art/thorn/thorn_df.ddx -o {} --force'

# Every example of the command reference starts from these files.
FILES = TWO_MODS + TOUGH + """
cp game/*.era game/xgameFinal.exe .
erakit extract root.era -o edited; cp -r edited/data data
erakit set edited/data/objects.xml '(//LOS)[1]' 99
erakit mod from edited -o MyMod
cp "$SOURCES"/art/league/vehicle/hull.ugx tank.ugx
cp "$SOURCES"/art/league/vehicle/hull_walk.uax walk.uax
cp "$SOURCES"/art/league/league_df.ddx tank_df.ddx
""" + PAINT.format("red.png")

# By page, what the reader has done before the first command that starts with these words.
BEFORE = {
    "docs/repaint-a-unit.md": {
        "erakit mod replace my-mod art/custom": PAINT.format("paint.png"),
        "erakit mod replace my-mod art/unsc": PAINT.format("marine.png"),
    },
    "docs/rebalance.md": {"erakit mod import": "sed -i s/,420,/,500,/ infantry.csv"},
    "docs/play-mods-together.md": {
        "erakit mod install": TWO_MODS + """
            for mod in Balance Tweaks; do erakit mod pack $mod -o $mod.zip; rm -r $mod; done""",
    },
    "docs/share-a-mod.md": {"erakit mod new": TOUGH},
    "docs/rebuild-an-archive.md": {
        "erakit build": "erakit set root/data/objects.xml '(//LOS)[1]' 99",
    },
    "docs/troubleshooting.md": {
        "erakit check": TOUGH + """
            sed -i '/>20000</s/Hitpoints/Hitponts/g' my-mod/ModData/data/objects.xml""",
    },
    "docs/unconfirmed.md": {"erakit mod replace test-paint": PAINT.format("test.png")},
    "docs/reference/merging.md": {
        "erakit diff": TWO_MODS + "erakit manifest add Balance; erakit manifest add Tweaks",
    },
    "docs/reference/commands.md": {
        "erakit build": "cp -r edited root; mkdir mod",
        "erakit encrypt": "erakit decrypt root.era -o root.era.bin; rm root.era",
        "erakit to-xml": "erakit extract root.era --raw; rm -r data; cp -r root/data .",
        "erakit game install": "erakit build edited -o root/root.era",
        "erakit game restore": "erakit build edited; erakit game install edited/root.era",
        "erakit profile use": "erakit profile save Campaign",
        "erakit profile remove": "erakit profile save Campaign",
        "erakit mod new": "erakit manifest remove my-mod; rm -r my-mod",
        "erakit mod from": "cp -r edited root; rm -r my-mod",
        "erakit mod status": "mv Balance other-mod",
        "erakit mod install": "erakit mod pack Balance -o better-warthogs.zip",
        "erakit mod import": "printf 'object,LOS\\nunsc_inf_marine_01,99\\n' >infantry.csv",
        "erakit mod delete": "erakit mod clone my-mod squad unsc_veh_scorpion_01 my_tank",
        "erakit mod redo": "erakit mod undo my-mod",
        "erakit patch restore": "erakit patch apply",
        "erakit ecf pack": "erakit ecf unpack tank.ugx -o tank",
        "erakit mod replace": "erakit convert tank.ugx -o hull.glb",
    },
}
