/* The menu that takes a scene to Blender, and a model back into the mod. */
#pragma once

#include "core/game-data.h"

#include <era/models.h>
#include <gtk/gtk.h>

/* Gives `button` the menu for the scene of `file`. It keeps a reference to `game`. */
void model_menu_set(GtkMenuButton *button, EraGame *game, const EraFile *file,
                    const EraScene *scene);
/* The unit that is shown. Before a model that it shares is replaced, the menu asks whether it
 * should get its own look. */
void model_menu_set_wearer(GtkMenuButton *button, GameData *data, const EraRecord *record);
