/* What the other enabled mods do to a record. */
#include <era/fields.h>
#include <era/play.h>

#include "core/task.h"
#include "data/walk.h"
#include "game/base.h"
#include "system/os.h"

typedef struct {
    EraGame *game;
    EraData *data;
} Tables;

typedef struct {
    const EraMod *mod;
    Tables own;
    Tables base;
} OtherMod;

struct EraOtherMods {
    EraModList *list; /* NULL if it cannot be read */
    GArray *mods;
};

static void other_clear(gpointer data)
{
    OtherMod *other = data;
    era_data_free(other->own.data);
    era_game_free(other->own.game);
    era_data_free(other->base.data);
    era_game_free(other->base.game);
}

static gboolean load_tables(EraWorkspace *workspace, EraView view, Tables *tables)
{
    tables->game = era_workspace_game(workspace, view, NULL, NULL);
    tables->data = tables->game ? era_data_load(tables->game, NULL, NULL) : NULL;
    return tables->data != NULL;
}

static gboolean is_own(const EraMod *mod, const EraMod *own, char **bases)
{
    for (char **base = bases; base && *base; base++)
        if (os_same_file(*base, mod->folder))
            return TRUE;
    return own && os_same_file(own->folder, mod->folder);
}

EraOtherMods *era_other_mods_load(EraWorkspace *workspace, EraTask *task, GError **error)
{
    const EraWorkspaceOptions *places = era_workspace_options(workspace);
    g_autofree char *game = era_game_locate(places->game, NULL);
    g_autofree char *manifest = era_manifest_locate(places->manifest, game, NULL, NULL);
    g_autoptr(EraMod) own = places->mod ? era_mod_load(places->mod, NULL, NULL) : NULL;
    g_auto(GStrv) bases = own ? base_chain(own->folder, manifest, game, NULL) : NULL;

    g_autoptr(EraOtherMods) others = g_new(EraOtherMods, 1);
    *others = (EraOtherMods){manifest ? era_mod_list_load(manifest, NULL) : NULL,
                             g_array_new(FALSE, FALSE, sizeof(OtherMod))};
    g_array_set_clear_func(others->mods, other_clear);
    for (guint i = 0; others->list && i < others->list->n_mods; i++) {
        const EraListedMod *listed = others->list->mods[i];
        if (!listed->enabled || !listed->mod || is_own(listed->mod, own, bases))
            continue;
        if (!task_advance(task, 0, error))
            return NULL;
        g_autoptr(EraWorkspace) its = era_workspace_with_mod(workspace, listed->folder);
        OtherMod other = {listed->mod};
        if (load_tables(its, ERA_VIEW_MOD, &other.own) &&
            load_tables(its, ERA_VIEW_BASE, &other.base))
            g_array_append_val(others->mods, other);
        else
            other_clear(&other);
    }
    return g_steal_pointer(&others);
}

void era_other_mods_free(EraOtherMods *others)
{
    if (!others)
        return;
    g_array_unref(others->mods);
    era_mod_list_free(others->list);
    g_free(others);
}

const EraMod *era_other_mods_get(const EraOtherMods *others, guint index, const EraData **data)
{
    if (index >= others->mods->len)
        return NULL;
    const OtherMod *other = &g_array_index(others->mods, OtherMod, index);
    if (data)
        *data = other->own.data;
    return other->mod;
}

/* NULL if there is no such record. */
static char *value_in(const Tables *tables, const char *kind, const char *name, const char *path)
{
    const EraRecord *record = era_data_find(tables->data, kind, name, NULL);
    return record ? era_record_get(tables->data, record, path, NULL) : NULL;
}

const EraMod *era_other_mods_find_change(const EraOtherMods *others, const char *kind,
                                         const char *name, const char *path, char **value)
{
    for (guint i = others->mods->len; i-- > 0;) {
        const OtherMod *other = &g_array_index(others->mods, OtherMod, i);
        g_autofree char *own = value_in(&other->own, kind, name, path);
        g_autofree char *base = own ? value_in(&other->base, kind, name, path) : NULL;
        if (!base || xmb_value_same(own, base))
            continue;
        if (value)
            *value = g_steal_pointer(&own);
        return other->mod;
    }
    return NULL;
}

static gboolean slot_has(const EraSlot *slot, const EraCommand *command)
{
    for (guint i = 0; i < slot->n_commands; i++)
        if (caseless_equal(slot->commands[i].type, command->type) &&
            caseless_equal(slot->commands[i].target, command->target))
            return TRUE;
    return FALSE;
}

const EraMod *era_other_mods_find_command(const EraOtherMods *others, const char *building,
                                          guint position, char **label)
{
    g_return_val_if_fail(position < ERA_MENU_SLOTS, NULL);
    for (guint i = others->mods->len; i-- > 0;) {
        const OtherMod *other = &g_array_index(others->mods, OtherMod, i);
        g_autoptr(EraMenu) own = era_data_menu(other->own.data, building, NULL);
        g_autoptr(EraMenu) base = own ? era_data_menu(other->base.data, building, NULL) : NULL;
        for (guint index = 0; base && index < own->slots[position].n_commands; index++) {
            const EraCommand *command = &own->slots[position].commands[index];
            if (slot_has(&base->slots[position], command))
                continue;
            if (label)
                *label = g_strdup(command->label);
            return other->mod;
        }
    }
    return NULL;
}

const EraMod *era_other_mods_find_owner(const EraOtherMods *others, const char *kind,
                                        const char *name)
{
    for (guint i = others->mods->len; i-- > 0;) {
        const OtherMod *other = &g_array_index(others->mods, OtherMod, i);
        if (era_data_find(other->own.data, kind, name, NULL) &&
            !era_data_find(other->base.data, kind, name, NULL))
            return other->mod;
    }
    return NULL;
}
