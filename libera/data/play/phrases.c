#include "data/play/phrases.h"

#include <era/rules.h>
#include <string.h>

/* More targets than this are counted, not named. */
#define MOST_NAMED 6

static char *label_of(const Record *record, const char *name)
{
    return clipped_copy(record ? record_label(record) : name && *name ? name : "nothing");
}

char *words_of(const char *name)
{
    g_autofree char *clipped = clipped_copy(name);
    GString *words = g_string_new(NULL);
    for (const char *c = clipped; *c; c++) {
        gboolean starts = g_ascii_isupper(*c) && g_ascii_islower(c[1]);
        if (c > clipped && g_ascii_isalpha(c[-1]) &&
            (starts || (g_ascii_isupper(*c) && g_ascii_islower(c[-1]))))
            g_string_append_c(words, ' ');
        g_string_append_c(words, starts ? g_ascii_tolower(*c) : *c == '_' ? ' ' : *c);
    }
    static const char *const ENDINGS[] = {" action", " attack", " weapon"};
    for (gsize i = 0; i < G_N_ELEMENTS(ENDINGS); i++)
        if (g_str_has_suffix(words->str, ENDINGS[i]))
            g_string_truncate(words, words->len - strlen(ENDINGS[i]));
    return g_string_free(words, FALSE);
}

char *join_names(const GPtrArray *names)
{
    GString *text = g_string_new(NULL);
    guint named = names->len > MOST_NAMED ? MOST_NAMED - 1 : names->len;
    for (guint i = 0; i < named; i++) {
        if (i > 0)
            g_string_append(text, i + 1 == names->len ? " and " : ", ");
        g_string_append(text, names->pdata[i]);
    }
    if (named < names->len)
        g_string_append_printf(text, " and %u more", names->len - named);
    return g_string_free(text, FALSE);
}

void add_name(GPtrArray *names, char *name)
{
    for (guint i = 0; i < MIN(names->len, MOST_COMPARED); i++) {
        if (caseless_equal(names->pdata[i], name)) {
            g_free(name);
            return;
        }
    }
    g_ptr_array_add(names, name);
}

/* `direction` becomes 1 for more, -1 for less. */
static char *describe_amount(const Effect *effect, int *direction)
{
    Relativity how = effect->relativity;
    gboolean assigns = how == RELATIVITY_ASSIGN || how == RELATIVITY_BASE_PERCENT_ASSIGN;
    gboolean in_percent = how != RELATIVITY_ABSOLUTE && how != RELATIVITY_ASSIGN;
    double amount = (effect->amount - (in_percent && !assigns ? 1 : 0)) * (in_percent ? 100 : 1);
    g_autofree char *figure = era_figure_text(amount);
    *direction = assigns ? 0 : (amount > 0) - (amount < 0);
    return g_strconcat(
        assigns      ? "set to "
        : amount < 0 ? ""
                     : "+",
        figure, in_percent ? "%" : "",
        how == RELATIVITY_BASE_PERCENT || how == RELATIVITY_BASE_PERCENT_ASSIGN ? " of base" : "",
        NULL);
}

static gboolean needs_action(const Effect *effect)
{
    return effect->subtype && caseless_equal(effect->subtype->detail, "action");
}

static char *describe_detail(const Effect *effect)
{
    if (needs_action(effect) && effect->detail)
        return words_of(effect->detail);
    return effect->detail ? label_of(effect->named, effect->detail) : NULL;
}

static char *describe_data(const Effect *effect, const char *name, int *advantage)
{
    const Subtype *subtype = effect->subtype;
    g_autofree char *words = subtype ? g_strdup(subtype->words) : words_of(name);
    g_autofree char *detail = describe_detail(effect);
    if (subtype && subtype->off) {
        gboolean on = effect_is_on(effect);
        *advantage = on ? subtype->advantage : -subtype->advantage;
        return g_strjoin(" ", on ? words : subtype->off,
                         effect->all_actions ? "every action" : detail, NULL);
    }
    if (!effect->has_amount || (detail && subtype && subtype->advantage == 0))
        return g_strjoin(" ", words, detail, NULL);
    g_autofree char *amount = describe_amount(effect, advantage);
    *advantage *= subtype ? subtype->advantage : 0;
    return detail ? g_strjoin(" ", detail, words, amount, NULL)
                  : g_strjoin(" ", words, amount, NULL);
}

static char *describe_transform(const Effect *effect)
{
    const Record *to = effect->named;
    g_autofree char *label = label_of(to, effect->detail);
    if (!to || !effect->from || !caseless_equal(label, record_label(effect->from)))
        return g_strconcat("becomes ", label, NULL);
    /* A player sees no new name, so tell what else there is. */
    double members = 0;
    for (const XmbNode *node = xmb_node_child(xmb_node_child(to->node, "Units"), "Unit"); node;
         node = xmb_node_next(node, "Unit"))
        members += read_number(xmb_node_attribute(node, "count"), 1);
    g_autofree char *name = clipped_copy(to->shown.name);
    g_autofree char *count = era_figure_text(members);
    return members > 1 ? g_strdup_printf("becomes a squad of %s (%s)", count, name)
                       : g_strconcat("becomes ", name, NULL);
}

char *describe_change(const Effect *effect, int *advantage)
{
    const char *subtype = xmb_node_attribute(effect->node, "subtype");
    const char *type = xmb_node_attribute(effect->node, "type");
    g_autofree char *label = label_of(effect->named, effect->detail);
    *advantage = 0;
    if (effect->change == CHANGE_TRANSFORM)
        return describe_transform(effect);
    if (effect->change == CHANGE_UPGRADE)
        return g_strconcat("upgrades the building to ", label, NULL);
    if (effect->change == CHANGE_POWER) {
        *advantage = 1;
        return g_strconcat("grants the power ", label, NULL);
    }
    if (!subtype) {
        g_autofree char *words = words_of(type ? type : "an effect");
        g_autofree char *text = clipped_copy(effect->node->text);
        return g_strjoin(" ", words, *text ? text : NULL, NULL);
    }
    g_autofree char *phrase = describe_data(effect, subtype, advantage);
    if (!needs_action(effect) || effect->all_actions || effect->detail)
        return g_steal_pointer(&phrase);
    *advantage = 0;
    return g_strconcat(phrase, " (without effect: it names no weapon or action)", NULL);
}

char *describe_target(const Record *record, const char *name)
{
    g_autofree char *label = label_of(record, name);
    return record && record->kind == SCHEMA_OBJECT_TYPE
               ? g_strconcat("all ", label + strspn(label, "_"), NULL)
               : g_steal_pointer(&label);
}
