#include "data/play/player.h"

/* Transforms of one name that are followed back. The game's longest chain has three. */
#define LONGEST_CHAIN 64

gboolean player_has(const EraPlayer *player, const Record *tech)
{
    return player->order[tech->index] != 0;
}

gboolean tech_is_ready(const Record *tech, guint met)
{
    return met >= MIN(tech->links->needs.len, tech->links->needs_one ? 1 : G_MAXUINT);
}

static gboolean follows_now(const EraPlayer *player, const Record *tech)
{
    return tech_is_automatic(tech) && !tech->links->needs_units &&
           tech_is_ready(tech, player->met[tech->index]);
}

/* Each shadow tech that follows is done with all that follows from it before the next. */
static void activate(EraPlayer *player, const Record *first)
{
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    g_ptr_array_add(stack, (gpointer)first);
    while (stack->len) {
        Record *tech = g_ptr_array_steal_index_fast(stack, stack->len - 1);
        if (!tech || player_has(player, tech))
            continue;
        g_ptr_array_add(player->active, tech);
        player->order[tech->index] = player->active->len;
        for (guint i = tech->links->needed_by.len; i > 0; i--) {
            Record *follower = tech->links->needed_by.pdata[i - 1];
            player->met[follower->index]++;
            if (follows_now(player, follower))
                g_ptr_array_add(stack, follower);
        }
    }
}

EraPlayer *player_new(const Tables *tables, const Record *start)
{
    const GPtrArray *techs = tables->in_order[SCHEMA_TECH];
    EraPlayer *player = g_new(EraPlayer, 1);
    *player = (EraPlayer){.tables = tables,
                          .leader = start && start->kind == SCHEMA_LEADER ? start : NULL,
                          .active = g_ptr_array_new(),
                          .order = g_new0(guint, techs->len),
                          .met = g_new0(guint, techs->len)};
    for (guint i = 0; i < techs->len; i++)
        if (follows_now(player, techs->pdata[i]))
            activate(player, techs->pdata[i]);
    const Record *civ = player->leader ? named_by_child(tables, start, "Civ", SCHEMA_CIV) : start;
    if (civ)
        activate(player, named_by_child(tables, civ, "CivTech", SCHEMA_TECH));
    if (player->leader)
        activate(player, named_by_child(tables, start, "Tech", SCHEMA_TECH));
    return player;
}

EraPlayer *era_player_new(const EraData *data, const EraRecord *start)
{
    return player_new(data->tables, (const Record *)start);
}

void era_player_free(EraPlayer *player)
{
    if (!player)
        return;
    g_ptr_array_unref(player->active);
    g_free(player->order);
    g_free(player->met);
    g_free(player);
}

typedef struct {
    const Record *tech;
    guint next; /* of its prerequisites */
} Visit;

void era_player_research(EraPlayer *player, const EraRecord *tech)
{
    Visit visit = {(const Record *)tech, 0};
    g_return_if_fail(visit.tech->kind == SCHEMA_TECH);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_hash_table_add(seen, (gpointer)tech);
    g_array_append_val(stack, visit);
    while (stack->len) {
        Visit *top = &g_array_index(stack, Visit, stack->len - 1);
        const Links *links = top->tech->links;
        if (top->next == links->needs.len || player_has(player, top->tech) ||
            tech_is_ready(top->tech, player->met[top->tech->index])) {
            /* A shadow tech on the way comes by itself, or not at all. */
            if (stack->len == 1 || !links->is_shadow)
                activate(player, top->tech);
            g_array_set_size(stack, stack->len - 1);
            continue;
        }
        visit.tech = links->needs.pdata[top->next++];
        if (visit.tech->links->is_obtainable && g_hash_table_add(seen, (gpointer)visit.tech))
            g_array_append_val(stack, visit);
    }
}

const EraRecord *era_player_tech(const EraPlayer *player, guint index)
{
    return index < player->active->len ? player->active->pdata[index] : NULL;
}

gboolean era_player_has_tech(const EraPlayer *player, const EraRecord *tech)
{
    const Record *record = (const Record *)tech;
    return record->kind == SCHEMA_TECH && player_has(player, record);
}

/* When the effect was applied; 0 if it was not. */
static guint64 moment_of(const EraPlayer *player, const Effect *effect)
{
    guint64 order = player->order[effect->tech->index];
    return order ? order << 32 | effect->position : 0;
}

static int compare_moments(gconstpointer first, gconstpointer second, gpointer player)
{
    guint64 a = moment_of(player, *(const Effect *const *)first);
    guint64 b = moment_of(player, *(const Effect *const *)second);
    return (a > b) - (a < b);
}

static const Effect *last_transform(const EraPlayer *player, const List *aimed, guint64 before)
{
    const Effect *last = NULL;
    guint64 latest = 0;
    for (guint i = 0; i < aimed->len; i++) {
        const Effect *effect = aimed->pdata[i];
        guint64 moment = effect->change == CHANGE_TRANSFORM ? moment_of(player, effect) : 0;
        if (moment > latest && moment < before) {
            last = effect;
            latest = moment;
        }
    }
    return last;
}

History player_history(const EraPlayer *player, const Record *record)
{
    History history = {record, g_ptr_array_new(), 0};
    guint64 before = G_MAXUINT64;
    for (guint depth = 0; record && record->links && depth < LONGEST_CHAIN; depth++) {
        const List *aimed = &record->links->aimed;
        const Effect *transform = last_transform(player, aimed, before);
        guint64 after = transform ? moment_of(player, transform) : 0;
        for (guint i = 0; i < aimed->len; i++) {
            guint64 moment = moment_of(player, aimed->pdata[i]);
            if (moment > after && moment < before)
                g_ptr_array_add(history.effects, aimed->pdata[i]);
        }
        history.steps += aimed->len;
        history.definition = record;
        record = transform ? transform->named : NULL;
        before = after;
    }
    g_ptr_array_sort_with_data(history.effects, compare_moments, (gpointer)player);
    return history;
}

void history_clear(History *history)
{
    g_clear_pointer(&history->effects, g_ptr_array_unref);
}

double history_value(const History *history, Change change, const char *detail, double base)
{
    double value = base;
    for (guint i = 0; i < history->effects->len; i++) {
        const Effect *effect = history->effects->pdata[i];
        if (effect->change == change && effect->has_amount &&
            (!detail || effect_covers(effect, detail)))
            value = effect_apply(effect, value, base);
    }
    return value;
}

const EraRecord *era_player_resolve(const EraPlayer *player, const EraRecord *record)
{
    g_auto(History) history = player_history(player, (const Record *)record);
    return &history.definition->shown;
}
