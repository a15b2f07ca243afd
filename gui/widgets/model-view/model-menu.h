/* The menu that takes a scene to Blender, and a model back into the mod. */
#pragma once

#include <era/models.h>
#include <gtk/gtk.h>

/* Gives `button` the menu for the scene of `file`. It keeps a reference to `game`. */
void model_menu_set(GtkMenuButton *button, EraGame *game, const EraFile *file,
                    const EraScene *scene);
