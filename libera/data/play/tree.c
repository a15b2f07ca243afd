/* The tech tree, and the part of it that concerns one unit. */
#include "data/play/reach.h"

/* Follows the list at `offset` in each tech's links, through the shadow techs. */
static GPtrArray *neighbours(const Record *tech, gsize offset)
{
    GPtrArray *found = g_ptr_array_new();
    g_autoptr(GPtrArray) through = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(through, (gpointer)tech);
    g_hash_table_add(seen, (gpointer)tech);
    for (guint i = 0; tech->kind == SCHEMA_TECH && i < through->len; i++) {
        const List *next = G_STRUCT_MEMBER_P(((const Record *)through->pdata[i])->links, offset);
        for (guint j = 0; j < next->len; j++)
            if (g_hash_table_add(seen, next->pdata[j]))
                g_ptr_array_add(tech_is_automatic(next->pdata[j]) ? through : found,
                                next->pdata[j]);
    }
    return found;
}

const EraRecord **era_tech_needs(const EraData *data, const EraRecord *tech)
{
    return records_finish(neighbours((const Record *)tech, offsetof(Links, needs)));
}

const EraRecord **era_tech_unlocks(const EraData *data, const EraRecord *tech)
{
    return records_finish(neighbours((const Record *)tech, offsetof(Links, needed_by)));
}

static EraTechNode *node_new(const Button *button, GHashTable *earlier)
{
    EraTechNode *node = g_new(EraTechNode, 1);
    *node = (EraTechNode){.tech = &button->record->shown,
                          .building = &button->building->shown,
                          .position = button->position};
    g_autoptr(GPtrArray) techs = neighbours(button->record, offsetof(Links, needs));
    node->needs = g_new0(const EraTechNode *, techs->len + 1);
    for (guint i = 0, count = 0; i < techs->len; i++) {
        const EraTechNode *needed = g_hash_table_lookup(earlier, techs->pdata[i]);
        if (needed) {
            node->needs[count++] = needed;
            node->depth = MAX(node->depth, needed->depth + 1);
        }
    }
    return node;
}

EraTechTree *era_player_tech_tree(const EraPlayer *player)
{
    g_auto(Reach) reach = reach_find(player, ERA_WHEN_EVER, 0);
    g_autoptr(GHashTable) by_tech = g_hash_table_new(NULL, NULL);
    EraTechTree *tree = g_new0(EraTechTree, 1);
    tree->nodes = g_new0(EraTechNode *, reach.used->len + 1);
    for (guint i = 0; i < reach.used->len; i++) {
        const Button *button = reach.used->pdata[i];
        if (button->record->kind != SCHEMA_TECH || g_hash_table_contains(by_tech, button->record))
            continue;
        EraTechNode *node = node_new(button, by_tech);
        g_hash_table_insert(by_tech, button->record, node);
        tree->nodes[tree->n_nodes++] = node;
    }
    return tree;
}

void era_tech_tree_free(EraTechTree *tree)
{
    if (!tree)
        return;
    for (guint i = 0; i < tree->n_nodes; i++) {
        g_free(tree->nodes[i]->needs);
        g_free(tree->nodes[i]);
    }
    g_free(tree->nodes);
    g_free(tree);
}

/* The techs that have an effect on the record's family, or upgrade it as a building. */
static GHashTable *techs_that_change(const Record *record)
{
    GHashTable *techs = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) family = family_new(record, NULL);
    GHashTableIter members;
    g_hash_table_iter_init(&members, family);
    for (gpointer member = NULL; g_hash_table_iter_next(&members, &member, NULL);) {
        const Links *links = ((const Record *)member)->links;
        for (guint i = 0; links && i < links->aimed.len; i++) {
            const Effect *effect = links->aimed.pdata[i];
            if (effect->change != CHANGE_DISPLAY)
                g_hash_table_add(techs, (gpointer)effect->tech);
        }
    }
    for (guint i = 0; record->links && i < record->links->buttons.len; i++) {
        Record *offered = ((const Button *)record->links->buttons.pdata[i])->record;
        for (guint j = 0; j < offered->links->effects.len; j++)
            if (((const Effect *)offered->links->effects.pdata[j])->change == CHANGE_UPGRADE)
                g_hash_table_add(techs, offered);
    }
    return techs;
}

const EraRecord **era_player_upgrades(const EraPlayer *player, const EraRecord *record)
{
    g_autoptr(GHashTable) changing = techs_that_change((const Record *)record);
    g_autoptr(EraTechTree) tree = era_player_tech_tree(player);
    GPtrArray *upgrades = g_ptr_array_new();
    for (EraTechNode **node = tree->nodes; *node; node++) {
        g_autoptr(GPtrArray) techs = tech_with_shadows((const Record *)(*node)->tech);
        gboolean changes = FALSE;
        for (guint i = 0; i < techs->len; i++)
            changes |= g_hash_table_contains(changing, techs->pdata[i]);
        if (changes)
            g_ptr_array_add(upgrades, techs->pdata[0]);
    }
    return records_finish(upgrades);
}
