#include "data/factions.h"

#include "base/number.h"
#include "data/play/reach.h"

const Record *faction_civ(const Tables *tables, guint index)
{
    return tables->factions->pdata[index];
}

const Record *faction_tech(const Tables *tables, guint index)
{
    return named_by_child(tables, faction_civ(tables, index), "CivTech", SCHEMA_TECH);
}

gboolean faction_is_in(FactionSet set, guint index)
{
    return (set >> index & 1) != 0;
}

char *factions_describe(const Tables *tables, FactionSet set)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < tables->factions->len; i++) {
        if (!faction_is_in(set, i))
            continue;
        g_autofree char *label = clipped_copy(record_label(faction_civ(tables, i)));
        g_string_append_printf(text, "%s%s", text->len ? " and " : "", label);
    }
    return g_string_free(text, FALSE);
}

static void add_start(Tables *tables, Record *start, Record *civ)
{
    if (tables->starts->len == MOST_STARTS) {
        tables->reach_unknown = TRUE;
        return;
    }
    start->reached |= (StartSet)1 << tables->starts->len;
    civ->reached |= start->reached;
    g_ptr_array_add(tables->starts, start);
}

/* A name that dangles here would make all that follows from it look out of reach. */
static Record *follow(Tables *tables, const Record *record, const char *name, SchemaKind kind)
{
    const char *text = child_text(record->node, name);
    Record *found = tables_find(tables, kind, text);
    tables->reach_unknown |= !found && text && *text;
    return found;
}

static void find_starts(Tables *tables)
{
    const GPtrArray *leaders = tables->in_order[SCHEMA_LEADER];
    for (guint i = 0; i < leaders->len; i++) {
        follow(tables, leaders->pdata[i], "Tech", SCHEMA_TECH);
        Record *civ = follow(tables, leaders->pdata[i], "Civ", SCHEMA_CIV);
        if (civ)
            add_start(tables, leaders->pdata[i], civ);
    }
    const GPtrArray *civs = tables->in_order[SCHEMA_CIV];
    for (guint i = 0; i < civs->len; i++) {
        Record *civ = civs->pdata[i];
        if (!follow(tables, civ, "CivTech", SCHEMA_TECH))
            continue;
        if (!civ->reached)
            add_start(tables, civ, civ);
        if (civ->reached) {
            civ->factions = (FactionSet)1 << tables->factions->len;
            g_ptr_array_add(tables->factions, civ);
        }
    }
}

static void note_reach(Tables *tables, const Reach *reach, StartSet start, FactionSet faction)
{
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= LAST_MARKED; kind++) {
        for (guint i = 0; i < tables->in_order[kind]->len; i++) {
            guint8 marks = reach->marks[kind][i];
            if (!marks)
                continue;
            Record *record = tables->in_order[kind]->pdata[i];
            record->reached |= marks & MARK_REACHED ? start : 0;
            record->offered |= marks & MARK_OFFERED ? start : 0;
            /* Every player has the techs that need nothing, which makes them no faction's. */
            Mark owns = kind == SCHEMA_TECH ? MARK_OFFERED : MARK_REACHED | MARK_ENABLED;
            record->factions |= marks & owns ? faction : 0;
        }
    }
    for (guint i = 0; i < reach->used->len; i++)
        ((Button *)reach->used->pdata[i])->users |= start;
}

void factions_assign(Tables *tables)
{
    tables->reach_unknown = !links_make(tables);
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= SCHEMA_OBJECT_TYPE; kind++)
        tables->reach_unknown |= tables->incomplete[kind];
    find_starts(tables);
    gsize steps = 0;
    for (guint i = 0; i < tables->starts->len && steps < MOST_STEPS; i++) {
        Record *start = tables->starts->pdata[i];
        if (start->kind == SCHEMA_LEADER)
            start->factions = named_by_child(tables, start, "Civ", SCHEMA_CIV)->factions;
        /* Gaia is no faction, and plays no game. */
        if (!start->factions)
            continue;
        g_autoptr(EraPlayer) player = player_new(tables, start);
        g_auto(Reach) reach = reach_find(player, ERA_WHEN_EVER, steps);
        note_reach(tables, &reach, (StartSet)1 << i, start->factions);
        steps = reach.steps;
    }
    tables->reach_unknown |= steps >= MOST_STEPS;
}

gboolean squad_is_left_to_scripts(const Record *squad)
{
    for (guint i = 0; i < squad->links->aimed.len; i++) {
        const Effect *effect = squad->links->aimed.pdata[i];
        if (effect->change == CHANGE_ENABLE && effect_is_on(effect) && !effect->tech->reached)
            return TRUE;
    }
    return FALSE;
}

gboolean factions_cannot_train(const Tables *tables, const Record *building, const Record *squad)
{
    /* A unit with a menu may be borrowed for another purpose, as one mod's spectator is. */
    return !tables->reach_unknown && building->factions &&
           !(building->factions & squad->factions) && !squad_is_left_to_scripts(squad) &&
           caseless_equal(child_text(building->node, "ObjectClass"), "Building");
}

int leader_picker_order(const XmbNode *leader)
{
    const char *text = xmb_node_attribute(leader, PICKER_ORDER);
    gint64 order = -1;
    return text && number_parse_signed(text, 0, G_MAXINT8, &order) ? (int)order : -1;
}
