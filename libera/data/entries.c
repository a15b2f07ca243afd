#include "data/entries.h"

#include "data/walk.h"

static const struct {
    const char *element;
    const char *attribute;
} SUBJECTS[] = {
    {"Effect", "CommandData"},
    {"Effect", "FromType"},
    {"Icon", "owner"},
    {"Fatality"},
    {"TargetPriority", "type"},
    {"DamageRatingOverride", "type"},
    {"TargetType"},
    {"InvalidTarget"},
    {"Contain"},
    {"MergedSquads"},
    {"MergedSquad"},
    {"ShieldBubble", "target"},
    {"InfectionMapEntry", "base"},
};

gboolean entry_is_target(const XmbNode *node)
{
    return caseless_equal(node->name, "Target") && node->parent &&
           caseless_equal(node->parent->name, "Effect");
}

/* One of several prerequisites, any of which will do. */
static gboolean is_alternative(const XmbNode *node)
{
    const XmbNode *tech = node->parent ? node->parent->parent : NULL;
    if (!caseless_equal(node->name, "TechStatus"))
        return FALSE;
    for (const XmbNode *flag = xmb_node_child(tech, "Flag"); flag;
         flag = xmb_node_next(flag, "Flag"))
        if (caseless_equal(flag->text, "OrPrereqs"))
            return TRUE;
    return FALSE;
}

gboolean entry_is_about(const XmbNode *node, const char *attribute)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SUBJECTS); i++)
        if (caseless_equal(node->name, SUBJECTS[i].element) &&
            (attribute ? caseless_equal(attribute, SUBJECTS[i].attribute) : !SUBJECTS[i].attribute))
            return TRUE;
    return !attribute && (entry_is_target(node) || is_alternative(node));
}
