#include "pages/edit/proposals.h"

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiProposal, gui_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static GuiProposal *add(GPtrArray *proposals, const char *word, const char *label, const char *help)
{
    GuiProposal *proposal = g_object_new(GUI_TYPE_PROPOSAL, NULL);
    proposal->word = g_utf8_make_valid(word, -1);
    proposal->label = label && !g_str_equal(label, word) ? g_utf8_make_valid(label, -1) : NULL;
    proposal->help = help && help[0] ? help : NULL;
    g_ptr_array_add(proposals, proposal);
    return proposal;
}

static gboolean is_offered(const EraSchemaField *field, const XmbNode *holder)
{
    return field->name[0] != '*' && field->status != ERA_NAME_NO_EFFECT &&
           era_schema_applies(field, holder);
}

/* One that can have attributes is left open for them. */
static void add_elements(GPtrArray *proposals, const Lookup *lookup)
{
    for (const EraSchemaField *const *each = lookup->parent->children; *each; each++) {
        const EraSchemaField *field = *each;
        if (!is_offered(field, lookup->spot->node->parent))
            continue;
        GuiProposal *proposal = add(proposals, field->name, field->label, field->help);
        if (!lookup->spot->is_open || field->attributes[0])
            continue;
        gboolean is_mark = field->type == ERA_VALUE_MARK;
        proposal->before = g_strdup(is_mark ? " />" : ">");
        proposal->after = is_mark ? NULL : g_strdup_printf("</%s>", field->name);
    }
}

static void add_attributes(GPtrArray *proposals, const Lookup *lookup)
{
    const Spot *spot = lookup->spot;
    gboolean has_value = xmb_node_attribute(spot->node, spot->word) != NULL;
    for (const EraSchemaField *const *each = lookup->element->attributes; *each; each++) {
        const EraSchemaField *field = *each;
        if (!is_offered(field, spot->node) || xmb_node_attribute(spot->node, field->name))
            continue;
        GuiProposal *proposal = add(proposals, field->name, field->label, field->help);
        proposal->before = has_value ? NULL : g_strdup("=\"");
        proposal->after = has_value ? NULL : g_strdup("\"");
    }
}

static void add_values(GPtrArray *proposals, Lookup *lookup, EraTask *task)
{
    const EraSchemaField *field = lookup->field;
    if (field->type == ERA_VALUE_BOOL) {
        add(proposals, "true", NULL, NULL);
        add(proposals, "false", NULL, NULL);
    }
    for (const EraSchemaValue *const *value = field->values; *value; value++) {
        if ((*value)->status != ERA_NAME_NO_EFFECT)
            add(proposals, (*value)->name, (*value)->label, (*value)->help);
    }
    const EraName *name = field->type == ERA_VALUE_REFERENCE ? lookup_names(lookup, task) : NULL;
    for (; name && name->name; name++)
        add(proposals, name->name, name->display_name, NULL);
}

GPtrArray *proposals_list(Lookup *lookup, EraTask *task)
{
    GPtrArray *proposals = g_ptr_array_new_with_free_func(g_object_unref);
    const Spot *spot = lookup->spot;
    if (spot->kind == SPOT_ELEMENT && lookup->parent)
        add_elements(proposals, lookup);
    else if (spot->kind == SPOT_END_TAG)
        add(proposals, spot->node->name, NULL, NULL)->before = spot->is_open ? g_strdup(">") : NULL;
    else if (spot->kind == SPOT_ATTRIBUTE && lookup->element)
        add_attributes(proposals, lookup);
    else if ((spot->kind == SPOT_VALUE || spot->kind == SPOT_TEXT) && lookup->field)
        add_values(proposals, lookup, task);
    return proposals;
}

static void gui_proposal_finalize(GObject *object)
{
    GuiProposal *self = GUI_PROPOSAL(object);
    g_free(self->word);
    g_free(self->label);
    g_free(self->before);
    g_free(self->after);
    G_OBJECT_CLASS(gui_proposal_parent_class)->finalize(object);
}

static void gui_proposal_class_init(GuiProposalClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_proposal_finalize;
}

static void gui_proposal_init(GuiProposal *self)
{
}
