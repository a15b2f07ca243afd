#include "pages/data/form/field-row-private.h"

#include "core/object.h"
#include "pages/data/form/choices.h"
#include "pages/data/form/edits.h"
#include "pages/data/form/value-entry.h"
#include "widgets/controls.h"

static GuiValueEntry *entry_of(GuiFieldRow *self)
{
    gboolean has_one =
        self->row && (self->row->input == INPUT_NUMBER || self->row->input == INPUT_TEXT);
    return has_one ? GUI_VALUE_ENTRY(self->inputs[self->row->input]) : NULL;
}

static void forget_job(GuiFieldRow *self)
{
    if (self->job)
        g_signal_handlers_disconnect_by_data(self->job, self);
    g_clear_object(&self->job);
}

/* After a success the rows come anew, with the saved value. */
static void on_finished(GuiFieldRow *self, GuiJob *job)
{
    text_set(&self->refusal, job_take_refusal(job));
    if (!self->refusal && job->state != JOB_DONE)
        text_set(&self->refusal, "This is not saved");
    forget_job(self);
    if (self->refusal)
        field_row_update(self);
}

void field_row_edit(GuiFieldRow *self, EraEditAction action, const char *value)
{
    /* A draft makes its rows anew at once. */
    g_autoptr(FormRows) rows = form_rows_ref(self->rows);
    forget_job(self);
    g_clear_pointer(&self->refusal, g_free);
    GuiJob *job = self->handler->edit(self->handler->owner, self->row, action, value);
    if (job) {
        self->job = g_object_ref(job);
        signal_follow(job, "finished", on_finished, self);
    }
    field_row_update(self);
}

static void on_entered(GuiFieldRow *self, GuiValueEntry *entry)
{
    g_autofree char *value = g_strstrip(g_strdup(gui_value_entry_text(entry)));
    g_autoptr(GError) error = NULL;
    if (self->row->is_wording || !value[0] ||
        era_schema_accepts(self->row->schema, value, &error)) {
        field_row_edit(self, ERA_EDIT_SET, value);
        return;
    }
    /* The message starts with the field's name in the file, which the row does not show. */
    g_autofree char *refusal = g_strconcat("This", strchr(error->message, ' '), NULL);
    text_set(&self->refusal, refusal);
    field_row_update(self);
}

static void on_reverted(GuiFieldRow *self)
{
    g_clear_pointer(&self->refusal, g_free);
    field_row_update(self);
}

static void on_switched(GuiFieldRow *self, GParamSpec *spec, GtkSwitch *toggle)
{
    if (!self->setting)
        field_row_edit(self, ERA_EDIT_SET, gtk_switch_get_active(toggle) ? "true" : "false");
}

static void on_picked(gpointer owner, const GuiItem *item)
{
    GuiFieldRow *self = owner;
    if (self->row->input == INPUT_SET)
        field_row_edit(self, item->number ? ERA_EDIT_SUBTRACT : ERA_EDIT_ADD, item->key);
    else
        field_row_edit(self, ERA_EDIT_SET, item->key);
}

static void on_choose(GuiFieldRow *self, GtkWidget *button)
{
    choices_open(button, self->rows, self->row, on_picked, self);
}

static GtkWidget *input_new(GuiFieldRow *self, RowInput kind)
{
    GtkWidget *input = NULL;
    if (kind == INPUT_NONE) {
        input = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
        gtk_widget_add_css_class(input, "dim-label");
    } else if (kind == INPUT_SWITCH) {
        input = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
        signal_follow(input, "notify::active", on_switched, self);
    } else if (kind == INPUT_CHOICE || kind == INPUT_SET) {
        input = picker_button_new();
        signal_follow(input, "clicked", on_choose, self);
    } else {
        input = gui_value_entry_new(kind == INPUT_NUMBER);
        signal_follow(input, "entered", on_entered, self);
        signal_follow(input, "reverted", on_reverted, self);
    }
    return input;
}

GtkWidget *field_row_need_input(GuiFieldRow *self)
{
    RowInput kind = self->row->input;
    if (kind == INPUT_NONE && !(self->row->shown && self->row->shown[0]))
        return NULL;
    if (!self->inputs[kind])
        self->inputs[kind] = input_new(self, kind);
    return self->inputs[kind];
}

void field_row_show_input(GuiFieldRow *self)
{
    const FormRow *row = self->row;
    GtkWidget *input = self->inputs[row->input];
    GuiValueEntry *entry = entry_of(self);
    set_style(input, "error", self->refusal != NULL);
    /* What the user typed stays until it is saved or given up. */
    if (self->job || (entry && (self->refusal || gui_value_entry_is_changed(entry))))
        return;
    self->setting = TRUE;
    if (entry) {
        gui_value_entry_set(entry, row->schema, row->label,
                            row->input == INPUT_NUMBER ? row->shown : row->value, row->missing);
    } else if (row->input == INPUT_SWITCH) {
        gtk_switch_set_active(GTK_SWITCH(input), g_ascii_strcasecmp(row->value, "true") == 0 ||
                                                     g_str_equal(row->value, "1"));
        name_control(input, row->label);
    } else if (row->input == INPUT_NONE) {
        label_show(GTK_LABEL(input), row->shown);
    } else {
        gboolean has_one = row->input == INPUT_CHOICE && row->shown[0];
        picker_button_show(input, row->label, has_one ? row->shown : "Choose…");
        gtk_widget_set_tooltip_text(input, has_one ? row->value : NULL);
    }
    self->setting = FALSE;
}

void field_row_leave_input(GuiFieldRow *self)
{
    if (entry_of(self))
        gui_value_entry_finish(entry_of(self));
    forget_job(self);
    g_clear_pointer(&self->refusal, g_free);
}
