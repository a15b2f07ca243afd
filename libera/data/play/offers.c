/* Which leaders can have a record, and where they get it. */
#include "data/factions.h"
#include "data/play/reach.h"

#include <string.h>

static gboolean can_be_picked(const Record *start)
{
    return start->kind == SCHEMA_LEADER && !attribute_is(start->node, "Random", "true") &&
           !attribute_is(start->node, "Test", "true") && leader_picker_order(start->node) >= 0;
}

static StartSet in_picker(const Tables *tables, StartSet set)
{
    for (guint i = 0; set && i < tables->starts->len; i++)
        if (set >> i & 1 && !can_be_picked(tables->starts->pdata[i]))
            set &= ~((StartSet)1 << i);
    return set;
}

static const EraRecord **list_leaders(const Tables *tables, StartSet set)
{
    GPtrArray *leaders = g_ptr_array_new();
    set = in_picker(tables, set);
    for (guint i = 0; i < tables->starts->len; i++)
        if (set >> i & 1)
            g_ptr_array_add(leaders, tables->starts->pdata[i]);
    return records_finish(leaders);
}

const EraRecord **era_data_leaders(const EraData *data)
{
    return list_leaders(data->tables, G_MAXUINT64);
}

const EraRecord **era_record_leaders(const EraData *data, const EraRecord *record)
{
    return list_leaders(data->tables, ((const Record *)record)->reached);
}

gboolean era_record_is_playable(const EraData *data, const EraRecord *record)
{
    return in_picker(data->tables, ((const Record *)record)->reached) != 0;
}

const EraRecord *era_record_usual_start(const EraData *data, const EraRecord *record)
{
    const Tables *tables = data->tables;
    StartSet set = in_picker(tables, ((const Record *)record)->reached);
    if (!set)
        return record->factions[0];
    guint first = 0;
    while (!(set >> first & 1))
        first++;
    const Record *leader = tables->starts->pdata[first];
    const Record *civ = named_by_child(tables, leader, "Civ", SCHEMA_CIV);
    return in_picker(tables, civ->reached) & ~set ? &leader->shown : &civ->shown;
}

const EraRecord **era_record_made_by(const EraData *data, const EraRecord *record)
{
    const GPtrArray *techs = data->tables->in_order[SCHEMA_TECH];
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < techs->len; i++) {
        const Record *tech = techs->pdata[i];
        gboolean makes = FALSE;
        for (guint j = 0; tech->reached && j < tech->links->effects.len; j++) {
            const Effect *effect = tech->links->effects.pdata[j];
            makes |= (effect->change == CHANGE_TRANSFORM || effect->change == CHANGE_UPGRADE) &&
                     effect->named == (const Record *)record;
        }
        if (makes)
            g_ptr_array_add(found, techs->pdata[i]);
    }
    return records_finish(found);
}

const EraRecord **era_record_members(const EraRecord *record)
{
    return records_finish(squad_members((const Record *)record));
}

EraOffer *era_record_offers(const EraData *data, const EraRecord *record)
{
    const Links *links = ((const Record *)record)->links;
    guint count = links ? links->offers.len : 0;
    EraOffer *offers = g_new0(EraOffer, count + 1);
    for (guint i = 0; i < count; i++) {
        const Button *button = links->offers.pdata[i];
        offers[i] = (EraOffer){&button->building->shown, record, button->position,
                               list_leaders(data->tables, button->users)};
    }
    return offers;
}

void era_offers_free(EraOffer *offers)
{
    for (EraOffer *offer = offers; offer && offer->building; offer++)
        g_free(offer->leaders);
    g_free(offers);
}

const EraRecord **era_player_options(const EraPlayer *player, const char *kind, EraWhen when)
{
    g_auto(Reach) reach = reach_find(player, when, 0);
    GPtrArray *options = g_ptr_array_new();
    for (SchemaKind each = SCHEMA_OBJECT; each <= LAST_MARKED; each++) {
        const GPtrArray *records = player->tables->in_order[each];
        Mark mark = each == SCHEMA_POWER ? MARK_REACHED : MARK_OFFERED;
        if (strcmp(schema_kind_info(each)->word, kind) != 0)
            continue;
        for (guint i = 0; i < records->len; i++)
            if (reach_has(&reach, records->pdata[i], mark))
                g_ptr_array_add(options, records->pdata[i]);
    }
    return records_finish(options);
}
