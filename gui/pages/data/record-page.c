#include "pages/data/record-page.h"

#include "core/object.h"
#include "core/records.h"
#include "jobs/record-jobs.h"
#include "pages/data/copy-dialog.h"
#include "pages/data/form/edits.h"
#include "pages/data/form/fields-tab.h"
#include "pages/data/source.h"
#include "pages/data/stats/sheet.h"
#include "pages/data/stats/stats-panel.h"
#include "pages/data/views.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/page.h"

struct _GuiRecordPage {
    AdwBin parent;
    DataPlace place; /* without a field */
    gboolean showing;
    gboolean has_stats;
    GActionMap *actions;

    AdwFlap *flap;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *stats_button;
    GtkStack *tabs;
    GuiStatsPanel *stats;
};

G_DEFINE_FINAL_TYPE(GuiRecordPage, gui_record_page, ADW_TYPE_BIN)

/* The flap's animation divides by its width, so it must have one. */
static gboolean try_to_reveal(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    AdwFlap *flap = GUI_RECORD_PAGE(widget)->flap;
    if (gtk_widget_get_mapped(widget) && adw_swipeable_get_distance(ADW_SWIPEABLE(flap)) == 0)
        return G_SOURCE_CONTINUE;
    adw_flap_set_reveal_flap(flap,
                             GUI_RECORD_PAGE(widget)->has_stats && !adw_flap_get_folded(flap));
    return G_SOURCE_REMOVE;
}

static void reveal_stats(GuiRecordPage *self)
{
    if (try_to_reveal(GTK_WIDGET(self), NULL, NULL))
        gtk_widget_add_tick_callback(GTK_WIDGET(self), try_to_reveal, NULL, NULL);
}

/* The other tabs need the room. */
static void show_stats(GuiRecordPage *self)
{
    gboolean has_stats = sheet_suits(self->place.record) &&
                         GUI_IS_FIELDS_TAB(gtk_stack_get_visible_child(self->tabs));
    if (has_stats)
        gui_stats_panel_show(self->stats, self->place.data, self->place.record);
    gtk_widget_set_visible(self->stats_button, has_stats);
    if (has_stats == self->has_stats)
        return;
    self->has_stats = has_stats;
    reveal_stats(self);
}

static void on_tab_changed(GuiRecordPage *self)
{
    if (!self->place.data || self->showing)
        return;
    data_views_show(self->tabs, &self->place);
    show_stats(self);
}

void gui_record_page_show(GuiRecordPage *self, const DataPlace *place)
{
    const EraRecord *record = place->record;
    gboolean is_new = !record_namesake(place->data->base, record);
    game_data_set(&self->place.data, place->data);
    self->place.listed = g_intern_string(place->listed);
    self->place.kind = record->kind;
    self->place.record = record;
    g_autofree char *subtitle = g_strconcat(record->name, is_new ? " · new in your mod" : "", NULL);
    label_show(self->title, record_title(record));
    label_show(self->subtitle, subtitle);
    actions_enable(self->actions, "copy", copy_suits(record->kind));
    actions_enable(self->actions, "reset", !is_new);
    actions_enable(self->actions, "delete", is_new);

    self->showing = TRUE;
    if (place->field)
        gtk_stack_set_visible_child_name(self->tabs, "fields");
    data_views_show(self->tabs, place);
    self->showing = FALSE;
    show_stats(self);
}

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const DataPlace *place = &GUI_RECORD_PAGE(data)->place;
    gtk_window_present(gui_copy_dialog_new(data, place->data, place->listed, place->record));
}

static void on_reset(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    FieldEdits *edits = field_edits_new(GUI_RECORD_PAGE(data)->place.record);
    field_edits_add(edits, ERA_EDIT_RESET, "", NULL);
    request_job(data, field_edits_job(edits));
}

static void on_deleted(GuiRecordPage *self, GuiJob *job)
{
    const char *refusal = job_take_refusal(job);
    if (refusal)
        gtk_window_present(
            GTK_WINDOW(question_new(self, "It Cannot Be Deleted", refusal, "_Close")));
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GuiJob *job = job_delete(GUI_RECORD_PAGE(self)->place.record);
    signal_follow(job, "finished", on_deleted, self);
    request_job(self, job);
}

static void on_source(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const EraRecord *record = GUI_RECORD_PAGE(self)->place.record;
    request_source(self, record->file, record->line);
}

static void gui_record_page_dispose(GObject *object)
{
    game_data_set(&GUI_RECORD_PAGE(object)->place.data, NULL);
    G_OBJECT_CLASS(gui_record_page_parent_class)->dispose(object);
}

static void gui_record_page_class_init(GuiRecordPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_record_page_dispose;
    g_type_ensure(GUI_TYPE_FIELDS_TAB);
    g_type_ensure(GUI_TYPE_STATS_PANEL);
    template_load("pages/data/record-page.ui");
    template_child(GuiRecordPage, flap);
    template_child(GuiRecordPage, title);
    template_child(GuiRecordPage, subtitle);
    template_child(GuiRecordPage, stats_button);
    template_child(GuiRecordPage, tabs);
    template_child(GuiRecordPage, stats);
    template_callback(on_tab_changed);
    template_callback(reveal_stats);
}

static void gui_record_page_init(GuiRecordPage *self)
{
    static const GActionEntry entries[] = {
        {"copy", on_copy},
        {"reset", on_reset},
        {"delete", on_delete},
        {"source", on_source},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = actions_attach(self, "record", entries, G_N_ELEMENTS(entries));
    g_object_bind_property(self->flap, "reveal-flap", self->stats_button, "active",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    views_add_to_record(self->tabs);
}
