/* A building's menu in a player's words, with its stages and leaders. */
#pragma once

#include "core/game-data.h"
#include "core/item.h"

typedef struct {
    GameData *data;
    const EraRecord *building;

    EraMenu *menu;
    /* A GuiItem for each command of `menu`. Its key names the command as era/menus.h takes it, and
     * its subtitle says what it does and for whom. One that nobody can use has a style. */
    GPtrArray *slots[ERA_MENU_SLOTS];
    char *others[ERA_MENU_SLOTS]; /* what another mod puts there, or NULL */
    guint free_slot;              /* as game_data_free_slot gives it */
    const EraRecord **stages;     /* the earlier ones too */
    char *leaders;                /* who can have the building */
} MenuOverview;

/* These three are for a WorkKind. */
MenuOverview *menu_overview_new(GameData *data, const EraRecord *building);
gboolean menu_overview_run(gpointer data, EraTask *task, GError **error);
/* Safe for NULL. */
void menu_overview_unref(gpointer data);

MenuOverview *menu_overview_ref(MenuOverview *overview);

/* For a Picking: what a slot of the overview's building can offer, its own faction's first. An
 * item's number is its EraSlotAction. */
void menu_list_targets(gpointer data, GPtrArray *items);
