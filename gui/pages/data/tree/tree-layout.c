#include "pages/data/tree/tree-layout.h"

#include <era/fields.h>
#include <era/rules.h>

typedef struct {
    TreeLayout *layout;
    const EraPlayer *player;
    const EraTechTree *tree;
    GHashTable *cards; /* by node */
    const EraRecord *building;
    int row;
} Placing;

static void card_free(gpointer data)
{
    TreeCard *card = data;
    g_free(card->cost);
    g_strfreev(card->effects);
    g_ptr_array_unref(card->needs);
    g_free(card);
}

static TreeCard *add_card(const Placing *placing, const EraRecord *record, guint column)
{
    TreeCard *card = g_new(TreeCard, 1);
    *card = (TreeCard){
        .record = record, .row = placing->row, .column = (int)column, .needs = g_ptr_array_new()};
    g_ptr_array_add(placing->layout->cards, card);
    return card;
}

static char *describe_cost(const Placing *placing, const EraTechNode *node)
{
    GString *text = g_string_new(NULL);
    g_autoptr(EraStats) stats = era_player_stats(placing->player, node->tech, NULL);
    if (stats) {
        g_autofree char *cost = era_stats_describe_cost(stats);
        g_autofree char *seconds = era_figure_text(stats->seconds);
        g_string_printf(text, "%s · %s\u00A0s", cost, seconds);
    }
    if (node->building != placing->building)
        g_string_append_printf(text, " · at %s", record_title(node->building));
    return g_string_free(text, FALSE);
}

static char **describe_effects(const EraData *data, const EraRecord *tech)
{
    g_autoptr(GStrvBuilder) effects = g_strv_builder_new();
    g_autoptr(EraSentence) sentences = era_tech_describe(data, tech, NULL);
    for (const EraSentence *sentence = sentences; sentence->subject; sentence++)
        g_strv_builder_add(effects, sentence->text);
    return g_strv_builder_end(effects);
}

/* The need beside which a node stands. */
static const EraTechNode *parent_of(const EraTechNode *node)
{
    for (const EraTechNode **need = node->needs; *need; need++) {
        if ((*need)->depth + 1 == node->depth)
            return *need;
    }
    return NULL;
}

/* The first tech that follows from it goes on in its row, and each other starts a new one. */
static void place(Placing *placing, const EraTechNode *node)
{
    const GameData *data = placing->layout->data;
    TreeCard *card = add_card(placing, node->tech, node->depth);
    card->cost = describe_cost(placing, node);
    card->effects = describe_effects(data->data, node->tech);
    card->is_changed = era_record_state(data->data, data->base, node->tech) != ERA_RECORD_SAME;
    g_hash_table_insert(placing->cards, (gpointer)node, card);
    for (EraTechNode **child = placing->tree->nodes; *child; child++) {
        if (parent_of(*child) == node)
            place(placing, *child);
    }
    placing->row = MAX(placing->row, card->row + 1);
}

static void place_building(Placing *placing, const EraRecord *building)
{
    placing->building = building;
    add_card(placing, building, 0)->is_heading = TRUE;
    placing->row++;
    for (EraTechNode **node = placing->tree->nodes; *node; node++) {
        if (!parent_of(*node) && (*node)->building == building)
            place(placing, *node);
    }
}

/* Some mods list a spectator first. */
static const EraRecord *first_with_techs(const EraData *data)
{
    g_autofree const EraRecord **leaders = era_data_leaders(data);
    for (const EraRecord **leader = leaders; *leader; leader++) {
        g_autoptr(EraPlayer) player = era_player_new(data, *leader);
        g_autoptr(EraTechTree) tree = era_player_tech_tree(player);
        if (tree->n_nodes > 0)
            return *leader;
    }
    return leaders[0];
}

TreeLayout *tree_layout_new(GameData *data, const char *leader)
{
    TreeLayout *layout = g_atomic_rc_box_new0(TreeLayout);
    *layout = (TreeLayout){.data = game_data_ref(data),
                           .wanted = g_strdup(leader),
                           .cards = g_ptr_array_new_with_free_func(card_free)};
    return layout;
}

gboolean tree_layout_run(gpointer data, EraTask *task, GError **error)
{
    TreeLayout *layout = data;
    const EraData *records = layout->data->data;
    layout->leader = layout->wanted ? era_data_find(records, "leader", layout->wanted, NULL) : NULL;
    layout->leader = layout->leader ? layout->leader : first_with_techs(records);
    if (!layout->leader)
        return TRUE;
    g_autoptr(EraPlayer) player = era_player_new(records, layout->leader);
    g_autoptr(EraTechTree) tree = era_player_tech_tree(player);
    g_autoptr(GHashTable) cards = g_hash_table_new(NULL, NULL);
    Placing placing = {layout, player, tree, cards};
    for (EraTechNode **node = tree->nodes; *node; node++) {
        if (!parent_of(*node) && !g_hash_table_contains(cards, *node))
            place_building(&placing, (*node)->building);
    }
    for (EraTechNode **node = tree->nodes; *node; node++) {
        TreeCard *card = g_hash_table_lookup(cards, *node);
        for (const EraTechNode **need = (*node)->needs; *need; need++)
            g_ptr_array_add(card->needs, g_hash_table_lookup(cards, *need));
    }
    layout->n_techs = tree->n_nodes;
    return TRUE;
}

static void layout_clear(gpointer data)
{
    TreeLayout *layout = data;
    g_ptr_array_unref(layout->cards);
    g_free(layout->wanted);
    game_data_unref(layout->data);
}

TreeLayout *tree_layout_ref(TreeLayout *layout)
{
    return g_atomic_rc_box_acquire(layout);
}

void tree_layout_unref(gpointer data)
{
    g_atomic_rc_box_release_full(data, layout_clear);
}
