/* A tiny game in the folder `game`, built from the folders `root` and `root_update`. */
#pragma once

#include "support.h"

#include <era/merge.h>

#define OBJECT(name, hitpoints, speed)                                                             \
    "<Object name='" name "'><Hitpoints>" #hitpoints "</Hitpoints><Speed>" #speed                  \
    "</Speed></Object>"
#define OBJECTS(content) "<Objects>" content "</Objects>"
#define TANK OBJECT("tank", 100, 1)
#define JEEP OBJECT("jeep", 50, 2)
#define KITE OBJECT("kite", 20, 3)
#define GAME_DATA(a, b, c) "<GameData><A>" #a "</A><B>" #b "</B><C>" #c "</C></GameData>"
#define SCRIPT(a, b) "<TriggerSystem><A>" #a "</A><B>" #b "</B></TriggerSystem>"

/* objects.xml has TANK and JEEP, and objects_update.xml KITE. gamedata.xml is GAME_DATA(1, 1, 1),
 * hidden by GAME_DATA(1, 2, 1). `data/raid.triggerscript` is SCRIPT(1, 1), `art/tank.ddx` "paint".
 */
void scene_make_game(void);

/* Builds the folder `source` into the `root.era` of a game in the folder `game`. */
void scene_build(const char *source, const char *game);
/* Merges the mods into the folder `out`. The result lives until the test ends. */
#define scene_merge(game, out, ...)                                                                \
    scene_merge_list(game, out, (const char *const[]){__VA_ARGS__, NULL})
const EraMerge *scene_merge_list(const char *game, const char *out, const char *const *mods);

/* Asserts that the file means the same as `xml`. */
void scene_assert_document(const char *path, const char *xml);

#define merge_mods(status, ...) erakit(status, "mod", "merge", "--game", "game", __VA_ARGS__)
