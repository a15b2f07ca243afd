/* The figures of a squad, an object or a tech. */
#include "base/fail.h"
#include "base/number.h"
#include "data/play/weapons.h"

#include <math.h>

/* Of one line of a squad's members. */
#define LARGEST_COUNT 10000

typedef struct {
    const EraPlayer *player;
    EraStats *stats;
    GArray *members;
    GArray *weapons;
    GArray *pops;
    Damage damage;
} Sum;

static double field_value(const History *history, Change change, const char *name)
{
    return history_value(history, change, NULL,
                         read_number(child_text(history->definition->node, name), 0));
}

/* The text of the last child `name` whose attribute names `record`, or NULL. */
static const char *item_text(const XmbNode *node, const char *name, const char *attribute,
                             const Record *record)
{
    const char *text = NULL;
    for (node = xmb_node_child(node, name); node; node = xmb_node_next(node, name))
        if (attribute_is(node, attribute, record->shown.name))
            text = node->text;
    return text;
}

static gpointer finish_array(GArray *array, guint *count)
{
    *count = array->len;
    return g_array_free(array, FALSE);
}

static void set_price(EraStats *stats, const Tables *tables, const History *history)
{
    const Record *record = history->definition;
    const GPtrArray *resources = tables->in_order[SCHEMA_RESOURCE];
    GArray *cost = g_array_new(FALSE, FALSE, sizeof(EraAmount));
    for (guint i = 0; i < resources->len; i++) {
        const Record *resource = resources->pdata[i];
        const char *text = item_text(record->node, "Cost", "ResourceType", resource);
        EraAmount amount = {
            &resource->shown,
            history_value(history, CHANGE_COST, resource->shown.name, read_number(text, 0))};
        if (text || amount.amount != 0)
            g_array_append_val(cost, amount);
    }
    stats->cost = finish_array(cost, &stats->n_cost);
    stats->seconds = field_value(history, CHANGE_SECONDS,
                                 record->kind == SCHEMA_TECH ? "ResearchPoints" : "BuildPoints");
}

static const EraRecord *armour_of(const Tables *tables, const Record *object)
{
    for (const XmbNode *node = xmb_node_child(object->node, "DamageType"); node;
         node = xmb_node_next(node, "DamageType")) {
        const Record *type = tables_find(tables, SCHEMA_DAMAGE_TYPE, node->text);
        const char *side = xmb_node_attribute(node, "direction");
        if (type && !attribute_is(type->node, "Shielded", "true") &&
            (!xmb_node_attribute(node, "mode") || attribute_is(node, "mode", "Normal")) &&
            (!side || caseless_equal(side, "Full") || g_ascii_strncasecmp(side, "Front", 5) == 0))
            return &type->shown;
    }
    return NULL;
}

static void add_pops(Sum *sum, const Record *object, guint count)
{
    const GPtrArray *kinds = sum->player->tables->in_order[SCHEMA_POP];
    for (guint i = 0; i < kinds->len; i++) {
        EraAmount *pop = &g_array_index(sum->pops, EraAmount, i);
        pop->of = kinds->pdata[i];
        pop->amount +=
            count * read_number(item_text(object->node, "Pop", "Type", kinds->pdata[i]), 0);
    }
}

static gboolean add_member(Sum *sum, const Record *object, guint count, GError **error)
{
    g_auto(History) history = player_history(sum->player, object);
    EraMember member = {.object = &history.definition->shown,
                        .count = count,
                        .hitpoints = field_value(&history, CHANGE_HITPOINTS, "Hitpoints"),
                        .shieldpoints = field_value(&history, CHANGE_SHIELDPOINTS, "Shieldpoints"),
                        .speed = field_value(&history, CHANGE_SPEED, "Velocity"),
                        .sight = field_value(&history, CHANGE_SIGHT, "LOS"),
                        .armour = armour_of(sum->player->tables, history.definition)};
    EraStats *stats = sum->stats;
    stats->speed = sum->members->len ? MIN(stats->speed, member.speed) : member.speed;
    stats->sight = MAX(stats->sight, member.sight);
    stats->size += count;
    stats->hitpoints += count * member.hitpoints;
    stats->shieldpoints += count * member.shieldpoints;
    stats->bounty += count * field_value(&history, CHANGE_BOUNTY, "Bounty");
    g_array_append_val(sum->members, member);
    add_pops(sum, history.definition, count);
    return weapons_add(sum->player->tables, &history, count, sum->weapons, &sum->damage, error);
}

static gboolean add_members(Sum *sum, const Record *named, const Record *squad, GError **error)
{
    for (const XmbNode *node = xmb_node_child(xmb_node_child(squad->node, "Units"), "Unit"); node;
         node = xmb_node_next(node, "Unit")) {
        const Record *object = tables_find(sum->player->tables, SCHEMA_OBJECT, node->text);
        /* A squad that a tech makes has that tech's members, also before it. */
        if (object && squad == named &&
            era_player_resolve(sum->player, &object->shown) == &object->shown)
            object = squad_member(squad, object);
        double count = read_number(xmb_node_attribute(node, "count"), 1);
        if (object && !add_member(sum, object, (guint)CLAMP(count, 0, LARGEST_COUNT), error))
            return FALSE;
    }
    return TRUE;
}

static void finish_sum(Sum *sum)
{
    EraStats *stats = sum->stats;
    stats->members = finish_array(sum->members, &stats->n_members);
    stats->weapons = finish_array(sum->weapons, &stats->n_weapons);
    for (guint i = 0; i < stats->n_weapons; i++)
        if (stats->weapons[i].use == ERA_WEAPON_NORMAL)
            stats->range = MAX(stats->range, stats->weapons[i].range);

    guint kinds = 0;
    stats->pops = finish_array(sum->pops, &kinds);
    stats->pop = kinds ? round(stats->pops[0].amount) : 0;
    for (guint i = 0; i < kinds; i++)
        if (round(stats->pops[i].amount) != 0)
            stats->pops[stats->n_pops++] =
                (EraAmount){stats->pops[i].of, round(stats->pops[i].amount)};

    const List *armours = &sum->player->tables->rules->armours;
    stats->n_armours = stats->n_members ? armours->len : 0;
    stats->dps_against = g_new(EraAmount, stats->n_armours);
    for (guint i = 0; i < stats->n_armours; i++) {
        stats->dps_against[i] = (EraAmount){armours->pdata[i], sum->damage.after_armour[i]};
        if (stats->dps == 0)
            stats->dps = sum->damage.raw[i];
    }
}

EraStats *era_player_stats(const EraPlayer *player, const EraRecord *record, GError **error)
{
    const Record *named = (const Record *)record;
    if (named->kind > SCHEMA_TECH)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s has no figures: only squads, objects and techs do", record->name);
    g_auto(History) history = player_history(player, named);
    g_autoptr(EraStats) stats = g_new0(EraStats, 1);
    stats->record = &history.definition->shown;
    set_price(stats, player->tables, &history);

    Sum sum = {.player = player,
               .stats = stats,
               .members = g_array_new(FALSE, FALSE, sizeof(EraMember)),
               .weapons = g_array_new(FALSE, FALSE, sizeof(EraWeapon)),
               .pops = g_array_new(FALSE, TRUE, sizeof(EraAmount))};
    g_array_set_size(sum.pops, player->tables->in_order[SCHEMA_POP]->len);
    gboolean done = TRUE;
    if (named->kind == SCHEMA_OBJECT)
        done = add_member(&sum, named, 1, error);
    else if (named->kind == SCHEMA_SQUAD)
        done = add_members(&sum, named, history.definition, error);
    finish_sum(&sum);
    return done ? g_steal_pointer(&stats) : NULL;
}

void era_stats_free(EraStats *stats)
{
    if (!stats)
        return;
    g_free(stats->cost);
    g_free(stats->pops);
    g_free(stats->dps_against);
    g_free(stats->members);
    g_free(stats->weapons);
    g_free(stats);
}

gboolean era_resource_is_spent(const EraRecord *resource)
{
    return !attribute_is(((const Record *)resource)->node, "Deductable", "false");
}

char *era_stats_describe_cost(const EraStats *stats)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < stats->n_cost; i++) {
        const EraAmount *cost = &stats->cost[i];
        if (cost->amount == 0)
            continue;
        g_autofree char *figure = era_figure_text(cost->amount);
        g_string_append(text, text->len ? ", " : "");
        if (era_resource_is_spent(cost->of))
            g_string_append_printf(text, "%s %s", figure, cost->of->name);
        else
            g_string_append_printf(text, "%s level %s", cost->of->name, figure);
    }
    return g_string_free(text->len ? text : g_string_append(text, "free"), FALSE);
}

char *era_figure_text(double figure)
{
    double scale = 100;
    while (figure != 0 && fabs(figure) * scale < 100 && scale < 1e9)
        scale *= 10;
    char text[NUMBER_TEXT_SIZE];
    /* Adding 0 turns a negative zero into the plain one. */
    number_format_double(text, round(figure * scale) / scale + 0.0);
    return g_strdup(text);
}
