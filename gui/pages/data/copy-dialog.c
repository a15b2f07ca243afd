#include "pages/data/copy-dialog.h"

#include "core/object.h"
#include "core/words.h"
#include "jobs/record-jobs.h"
#include "pages/data/kinds.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"
#include "widgets/picker.h"

#include <era/rules.h>

struct _GuiCopyDialog {
    AdwWindow parent;
    GtkWidget *opener;
    GameData *data;
    const char *listed;
    const EraRecord *source;   /* or NULL */
    const EraRecord *building; /* or NULL */
    guint position;            /* ERA_MENU_SLOTS if no slot is free and none is picked */
    gboolean working;
    GtkWidget *source_button;
    GtkWidget *building_button;
    GtkWidget *slot_button;

    GtkWidget *create_button;
    GtkEditable *name;
    AdwActionRow *source_row;
    AdwActionRow *building_row;
    AdwActionRow *slot_row;
    GtkWidget *look_row;
    GtkSwitch *own_look;
    GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE(GuiCopyDialog, gui_copy_dialog, ADW_TYPE_WINDOW)

gboolean copy_suits(const char *kind)
{
    return g_strv_contains((const char *const[]){"squad", "object", "tech", "leader", NULL}, kind);
}

static EraMenu *menu_of(const GuiCopyDialog *self, const EraRecord *building)
{
    return building ? era_data_menu(self->data->data, building->name, NULL) : NULL;
}

static guint free_slot(const GuiCopyDialog *self, const EraRecord *building)
{
    g_autoptr(EraMenu) menu = menu_of(self, building);
    return menu ? game_data_free_slot(self->data, menu) : ERA_MENU_SLOTS;
}

static char *describe_slot(const GuiCopyDialog *self, const EraMenu *menu, guint position)
{
    const EraSlot *slot = &menu->slots[position];
    if (slot->n_commands > 0)
        return g_strdup_printf("Slot %u, with %s", position, slot->commands[0].label);
    g_autofree char *other = game_data_other_command(self->data, menu->building, position);
    return g_strdup_printf("Slot %u, %s", position, other ? "used by another mod" : "empty");
}

static char *typed_name(GuiCopyDialog *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
}

static void show(GuiCopyDialog *self)
{
    g_autoptr(EraMenu) menu = menu_of(self, self->building);
    gboolean has_slot = menu && self->position < ERA_MENU_SLOTS;
    g_autofree char *slot = has_slot ? describe_slot(self, menu, self->position) : NULL;
    g_autofree char *name = typed_name(self);
    picker_button_show(self->source_button, "Copy of",
                       self->source ? record_title(self->source) : "Choose…");
    picker_button_show(self->building_button, "Offered at",
                       self->building ? record_title(self->building) : "Nowhere Yet");
    picker_button_show(self->slot_button, "Button", slot ? slot : "Choose…");
    gtk_widget_set_visible(GTK_WIDGET(self->slot_row), menu != NULL);
    g_autofree char *other =
        has_slot ? game_data_other_command(self->data, self->building, self->position) : NULL;
    g_autofree char *markup = words_markup(other ? other : "");
    adw_action_row_set_subtitle(self->slot_row,
                                has_slot ? markup
                                         : "No slot is free. Share one, or pick another building.");
    gtk_widget_set_sensitive(self->create_button,
                             self->source && name[0] && (!menu || has_slot) && !self->working);
}

/* The copy is offered where its source is, and rather where there is room. */
static void use_source(GuiCopyDialog *self, const EraRecord *source)
{
    self->source = source;
    self->building = NULL;
    g_autoptr(EraOffer) offers =
        source && !record_is(source, "leader") ? era_record_offers(self->data->data, source) : NULL;
    for (const EraOffer *offer = offers; offer && offer->building; offer++) {
        gboolean is_better =
            !self->building || (free_slot(self, self->building) == ERA_MENU_SLOTS &&
                                free_slot(self, offer->building) < ERA_MENU_SLOTS);
        if (offer->leaders[0] && is_better)
            self->building = offer->building;
    }
    self->position = free_slot(self, self->building);
    show(self);
}

static void on_source_picked(gpointer owner, const GuiItem *item)
{
    GuiCopyDialog *self = owner;
    use_source(self, era_data_find(self->data->data, kinds_kind_of(self->listed), item->key, NULL));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void on_building_picked(gpointer owner, const GuiItem *item)
{
    GuiCopyDialog *self = owner;
    self->building =
        item->key[0] ? era_data_find(self->data->data, "object", item->key, NULL) : NULL;
    self->position = free_slot(self, self->building);
    show(self);
}

static void on_slot_picked(gpointer owner, const GuiItem *item)
{
    GUI_COPY_DIALOG(owner)->position = item->number;
    show(owner);
}

static void list_slots(gpointer texts, GPtrArray *items)
{
    for (guint i = 0; i < ERA_MENU_SLOTS; i++)
        items_add(items, ((char **)texts)[i], ((char **)texts)[i], NULL)->number = i;
}

static void on_choose(GuiCopyDialog *self, GtkWidget *button)
{
    if (button == self->source_button) {
        picker_open_records(button, self->data, self->listed,
                            &(Picking){.selected = self->source ? self->source->name : NULL,
                                       .picked = on_source_picked,
                                       .owner = self});
    } else if (button == self->building_button) {
        picker_open_records(button, self->data, "building",
                            &(Picking){.selected = self->building ? self->building->name : NULL,
                                       .picked = on_building_picked,
                                       .owner = self,
                                       .none = "Nowhere Yet"});
    } else {
        g_autoptr(EraMenu) menu = menu_of(self, self->building);
        char **texts = g_new0(char *, ERA_MENU_SLOTS + 1);
        for (guint i = 0; i < ERA_MENU_SLOTS; i++)
            texts[i] = describe_slot(self, menu, i);
        picker_open(button, &(Picking){list_slots, texts, (GDestroyNotify)g_strfreev,
                                       texts[self->position], on_slot_picked, self});
    }
}

static char *describe_copy(const GuiCopyDialog *self, const GuiJob *job)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "This is a copy of %s", record_title(self->source));
    if (self->building)
        g_string_append_printf(text, ", and %s offers it", record_title(self->building));
    g_string_append_printf(text, ". %s", job->report);
    return g_utf8_make_valid(text->str, -1);
}

static void on_finished(GuiCopyDialog *self, GuiJob *job)
{
    self->working = FALSE;
    if (job->state == JOB_DONE) {
        g_autofree char *report = describe_copy(self, job);
        request_record(self->opener, self->source->kind, job_clone_name(job), NULL);
        gtk_widget_activate_action(self->opener, "data.tell", "s", report);
    }
    const char *refusal = job_take_refusal(job);
    label_show(self->problem, refusal);
    show(self);
    if (!refusal)
        gtk_window_close(GTK_WINDOW(self));
}

static void on_create(GuiCopyDialog *self)
{
    if (!gtk_widget_get_sensitive(self->create_button))
        return;
    g_autofree char *title = typed_name(self);
    g_autofree char *name = era_data_new_name(self->data->data, title);
    EraCloneOptions options = {
        .title = title,
        .at = self->building ? self->building->name : NULL,
        .has_position = self->building != NULL,
        .position = self->position,
        .own_visual = gtk_switch_get_active(self->own_look),
    };
    GuiJob *job = job_clone(self->source, name, &options);
    signal_follow(job, "finished", on_finished, self);
    self->working = TRUE;
    show(self);
    request_job(self->opener, job);
}

GtkWindow *gui_copy_dialog_new(GtkWidget *opener, GameData *data, const char *listed,
                               const EraRecord *source)
{
    g_autofree char *title = g_strdup_printf("New %s", kinds_noun(listed));
    GuiCopyDialog *self = g_object_new(GUI_TYPE_COPY_DIALOG, "title", title, "transient-for",
                                       gtk_widget_get_root(opener), NULL);
    const char *kind = kinds_kind_of(listed);
    self->opener = opener;
    self->data = game_data_ref(data);
    self->listed = g_intern_string(listed);
    gtk_widget_set_visible(GTK_WIDGET(self->building_row), !g_str_equal(kind, "leader"));
    gtk_widget_set_visible(self->look_row,
                           g_str_equal(kind, "squad") || g_str_equal(kind, "object"));
    use_source(self, record_is(source, kind) ? source : NULL);
    gtk_widget_grab_focus(self->source ? GTK_WIDGET(self->name) : self->source_button);
    return GTK_WINDOW(self);
}

static void gui_copy_dialog_finalize(GObject *object)
{
    game_data_set(&GUI_COPY_DIALOG(object)->data, NULL);
    G_OBJECT_CLASS(gui_copy_dialog_parent_class)->finalize(object);
}

static void gui_copy_dialog_class_init(GuiCopyDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_copy_dialog_finalize;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
    template_load("pages/data/copy-dialog.ui");
    template_child(GuiCopyDialog, create_button);
    template_child(GuiCopyDialog, name);
    template_child(GuiCopyDialog, source_row);
    template_child(GuiCopyDialog, building_row);
    template_child(GuiCopyDialog, slot_row);
    template_child(GuiCopyDialog, look_row);
    template_child(GuiCopyDialog, own_look);
    template_child(GuiCopyDialog, problem);
    template_callback(show);
    template_callback(on_create);
}

static GtkWidget *add_picker(GuiCopyDialog *self, AdwActionRow *row)
{
    GtkWidget *button = picker_button_new();
    adw_action_row_add_suffix(row, button);
    signal_follow(button, "clicked", on_choose, self);
    return button;
}

static void gui_copy_dialog_init(GuiCopyDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->source_button = add_picker(self, self->source_row);
    self->building_button = add_picker(self, self->building_row);
    self->slot_button = add_picker(self, self->slot_row);
}
