#include "data/play/reach.h"

typedef struct {
    const Record *owner; /* by its name, which a transform keeps */
    Button *button;
    gboolean is_shown;
} PendingButton;

gboolean reach_has(const Reach *reach, const Record *record, Mark mark)
{
    return record->kind <= LAST_MARKED && (reach->marks[record->kind][record->index] & mark) != 0;
}

static void set_mark(Reach *reach, const Record *record, Mark mark, gboolean on)
{
    guint8 *marks = &reach->marks[record->kind][record->index];
    *marks = (guint8)(on ? *marks | mark : *marks & ~mark);
}

static void add(Reach *reach, const Record *record)
{
    if (!record || reach_has(reach, record, MARK_REACHED))
        return;
    set_mark(reach, record, MARK_REACHED, TRUE);
    g_ptr_array_add(reach->fresh, (gpointer)record);
}

/* The Covenant's temple spawns all three heroes, and each leader's tech enables one of them. */
static void add_brought(Reach *reach, const Record *record)
{
    const List *brings = &record->links->brings;
    reach->steps += brings->len;
    for (guint i = 0; i < brings->len; i++) {
        const Record *brought = brings->pdata[i];
        if (record->kind != SCHEMA_OBJECT || brought->kind != SCHEMA_SQUAD ||
            reach_has(reach, brought, MARK_ENABLED))
            add(reach, brought);
    }
}

/* The active techs switch in their order. Those that may come only ever switch on. */
static void enable(Reach *reach, const Record *record, gboolean on, gboolean is_active)
{
    reach->steps++;
    if (on || is_active)
        set_mark(reach, record, MARK_ENABLED, on);
    if (on && !is_active && record->kind == SCHEMA_OBJECT)
        add(reach, record);
}

static void enable_targets(Reach *reach, const Effect *effect, gboolean is_active)
{
    for (const XmbNode *node = xmb_node_child(effect->node, "Target");
         node && reach->steps < MOST_STEPS; node = xmb_node_next(node, "Target")) {
        const Record *target = effect_target(reach->player->tables, node);
        if (target && target->kind != SCHEMA_OBJECT_TYPE)
            enable(reach, target, effect_is_on(effect), is_active);
        else if (target)
            for (guint i = 0; i < target->links->brings.len; i++)
                enable(reach, target->links->brings.pdata[i], effect_is_on(effect), is_active);
    }
}

static void look_at_tech(Reach *reach, const Record *tech)
{
    gboolean is_active = player_has(reach->player, tech);
    reach->steps += tech->links->effects.len;
    for (guint i = 0; i < tech->links->effects.len; i++) {
        const Effect *effect = tech->links->effects.pdata[i];
        if (effect->change == CHANGE_ENABLE)
            enable_targets(reach, effect, is_active);
        else if (effect->change == CHANGE_UPGRADE || effect->change == CHANGE_POWER ||
                 (!is_active && effect->from && reach_has(reach, effect->from, MARK_REACHED)))
            add(reach, effect->named);
    }
}

static gboolean is_to_come(const Reach *reach, const Record *tech)
{
    return reach_has(reach, tech, MARK_REACHED) && !player_has(reach->player, tech);
}

static gboolean switches(const Effect *effect, const Button *button)
{
    return effect->change == CHANGE_COMMAND && effect->named == button->record;
}

static void look_at_unit(Reach *reach, const Record *record)
{
    g_auto(History) history = player_history(reach->player, record);
    const Links *links = history.definition->links;
    reach->steps += history.steps;
    add(reach, history.definition);
    add_brought(reach, history.definition);
    for (guint i = 0; i < record->links->aimed.len; i++) {
        const Effect *effect = record->links->aimed.pdata[i];
        if (effect->change == CHANGE_TRANSFORM && is_to_come(reach, effect->tech))
            add(reach, effect->named);
    }
    for (guint i = 0; i < links->buttons.len && reach->steps < MOST_STEPS; i++) {
        PendingButton pending = {record, links->buttons.pdata[i], TRUE};
        for (guint j = 0; j < history.effects->len; j++)
            if (switches(history.effects->pdata[j], pending.button))
                pending.is_shown = effect_is_on(history.effects->pdata[j]);
        reach->steps += 1 + history.effects->len;
        g_array_append_val(reach->pending, pending);
    }
}

static gboolean is_ready(Reach *reach, const Record *tech)
{
    const List *needs = &tech->links->needs;
    guint met = 0;
    for (guint i = 0; i < needs->len; i++)
        met += reach_has(reach, needs->pdata[i], MARK_REACHED) ? 1 : 0;
    reach->steps += needs->len;
    return tech->links->is_obtainable && tech_is_ready(tech, met);
}

static gboolean will_be_shown(Reach *reach, const PendingButton *pending)
{
    const List *aimed = &pending->owner->links->aimed;
    reach->steps += aimed->len;
    for (guint i = 0; i < aimed->len; i++) {
        const Effect *effect = aimed->pdata[i];
        if (switches(effect, pending->button) && effect_is_on(effect) &&
            is_to_come(reach, effect->tech))
            return TRUE;
    }
    return FALSE;
}

static gboolean works(Reach *reach, const PendingButton *pending)
{
    const Record *record = pending->button->record;
    gboolean is_open = record->kind == SCHEMA_TECH
                           ? !player_has(reach->player, record) && is_ready(reach, record)
                           : reach_has(reach, record, MARK_ENABLED);
    return is_open && (pending->is_shown || will_be_shown(reach, pending));
}

static void try_buttons(Reach *reach)
{
    guint kept = 0;
    for (guint i = 0; i < reach->pending->len && reach->steps++ < MOST_STEPS; i++) {
        PendingButton pending = g_array_index(reach->pending, PendingButton, i);
        const Record *record = pending.button->record;
        if (!works(reach, &pending)) {
            g_array_index(reach->pending, PendingButton, kept++) = pending;
            continue;
        }
        g_ptr_array_add(reach->used, pending.button);
        set_mark(reach, record, MARK_OFFERED, TRUE);
        if (record->kind != SCHEMA_TECH || reach->when == ERA_WHEN_EVER)
            add(reach, record);
    }
    g_array_set_size(reach->pending, kept);
}

static void try_shadow_techs(Reach *reach)
{
    const GPtrArray *techs = reach->player->tables->in_order[SCHEMA_TECH];
    reach->steps += techs->len;
    for (guint i = 0; i < techs->len; i++)
        if (tech_is_automatic(techs->pdata[i]) && is_ready(reach, techs->pdata[i]))
            add(reach, techs->pdata[i]);
}

static void look_at_fresh(Reach *reach)
{
    for (guint i = 0; i < reach->fresh->len && reach->steps < MOST_STEPS; i++) {
        const Record *record = reach->fresh->pdata[i];
        if (record->kind == SCHEMA_TECH)
            look_at_tech(reach, record);
        else
            look_at_unit(reach, record);
    }
    g_ptr_array_set_size(reach->fresh, 0);
}

Reach reach_find(const EraPlayer *player, EraWhen when, gsize steps)
{
    GPtrArray *const *records = player->tables->in_order;
    Reach reach = {.player = player,
                   .when = when,
                   .used = g_ptr_array_new(),
                   .fresh = g_ptr_array_new(),
                   .pending = g_array_new(FALSE, FALSE, sizeof(PendingButton)),
                   .steps = steps};
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= LAST_MARKED; kind++)
        reach.marks[kind] = g_new0(guint8, records[kind]->len);
    for (guint i = 0; i < player->active->len; i++)
        add(&reach, player->active->pdata[i]);
    look_at_fresh(&reach);
    for (guint i = 0; i < records[SCHEMA_OBJECT]->len; i++)
        if (reach.marks[SCHEMA_OBJECT][i] & MARK_ENABLED)
            add(&reach, records[SCHEMA_OBJECT]->pdata[i]);
    if (player->leader)
        add_brought(&reach, player->leader);
    do {
        look_at_fresh(&reach);
        try_buttons(&reach);
        if (when == ERA_WHEN_EVER)
            try_shadow_techs(&reach);
    } while (reach.fresh->len && reach.steps < MOST_STEPS);
    return reach;
}

void reach_clear(Reach *reach)
{
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= LAST_MARKED; kind++)
        g_free(reach->marks[kind]);
    g_ptr_array_unref(reach->used);
    g_ptr_array_unref(reach->fresh);
    g_array_unref(reach->pending);
}
