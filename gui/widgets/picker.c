#include "widgets/picker.h"

#include "core/object.h"
#include "core/records.h"
#include "core/work.h"
#include "widgets/controls.h"
#include "widgets/item-list.h"

#define GUI_TYPE_PICKER (gui_picker_get_type())
G_DECLARE_FINAL_TYPE(GuiPicker, gui_picker, GUI, PICKER, GtkPopover)

struct _GuiPicker {
    GtkPopover parent;
    Picking picking; /* without its data */
    char *selected;
    GPtrArray *items; /* all of them; NULL until they are listed */
    GCancellable *listing;

    GtkEditable *search;
    GuiItemList *list;
};

typedef struct {
    Picking picking;
    GPtrArray *items;
} Choices;

typedef struct {
    GameData *data;
    char *listed;
} RecordChoices;

G_DEFINE_FINAL_TYPE(GuiPicker, gui_picker, GTK_TYPE_POPOVER)

static void on_search_changed(GuiPicker *self)
{
    if (!self->items)
        return;
    const char *text = gtk_editable_get_text(self->search);
    g_autoptr(GPtrArray) found = items_filter(self->items, text);
    gui_item_list_set_placeholder(self->list,
                                  text[0] ? "Nothing has such a name" : "There are none");
    gui_item_list_set(self->list, found);
    gui_item_list_select(self->list, text[0] ? NULL : self->selected);
}

static void on_search_activated(GuiPicker *self)
{
    gui_item_list_choose_first(self->list, NULL);
}

static void on_chosen(GuiPicker *self, GuiItem *item)
{
    g_autoptr(GuiItem) picked = g_object_ref(item);
    Picking picking = self->picking;
    gtk_popover_popdown(GTK_POPOVER(self));
    picking.picked(picking.owner, picked);
}

static gboolean choices_run(gpointer data, EraTask *task, GError **error)
{
    Choices *choices = data;
    if (choices->picking.none)
        items_add(choices->items, "", choices->picking.none, NULL);
    choices->picking.list(choices->picking.data, choices->items);
    return TRUE;
}

static void choices_done(gpointer owner, gpointer data, const GError *error)
{
    GuiPicker *self = owner;
    self->items = g_ptr_array_ref(((Choices *)data)->items);
    on_search_changed(self);
}

static void choices_free(gpointer data)
{
    Choices *choices = data;
    if (choices->picking.free_data)
        choices->picking.free_data(choices->picking.data);
    g_ptr_array_unref(choices->items);
    g_free(choices);
}

void picker_open(GtkWidget *anchor, const Picking *picking)
{
    static const WorkKind kind = {choices_run, choices_done, choices_free};
    GuiPicker *self = g_object_new(GUI_TYPE_PICKER, NULL);
    self->picking = (Picking){.picked = picking->picked, .owner = picking->owner};
    self->selected = g_strdup(picking->selected);
    Choices *choices = g_new(Choices, 1);
    *choices = (Choices){*picking, items_new()};
    work_start(&self->listing, &kind, self, choices);
    popover_show(GTK_POPOVER(self), anchor);
}

static void list_records(gpointer data, GPtrArray *items)
{
    const RecordChoices *choices = data;
    records_list(choices->data, choices->listed, FALSE, items);
}

static void record_choices_free(gpointer data)
{
    RecordChoices *choices = data;
    game_data_unref(choices->data);
    g_free(choices->listed);
    g_free(choices);
}

void picker_open_records(GtkWidget *anchor, GameData *data, const char *listed,
                         const Picking *picking)
{
    RecordChoices *choices = g_new(RecordChoices, 1);
    *choices = (RecordChoices){game_data_ref(data), g_strdup(listed)};
    picker_open(anchor, &(Picking){list_records, choices, record_choices_free, picking->selected,
                                   picking->picked, picking->owner, picking->none});
}

GtkWidget *picker_button_new(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 24, NULL));
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("pan-down-symbolic"));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "valign", GTK_ALIGN_CENTER,
                                     "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(button, "picker");
    return button;
}

void picker_button_show(GtkWidget *button, const char *name, const char *text)
{
    GtkWidget *box = gtk_button_get_child(GTK_BUTTON(button));
    g_autofree char *both = g_strdup_printf("%s: %s", name, text);
    label_show(GTK_LABEL(gtk_widget_get_first_child(box)), text);
    name_control(button, both);
}

static void gui_picker_dispose(GObject *object)
{
    GuiPicker *self = GUI_PICKER(object);
    work_cancel(&self->listing);
    work_discard(g_steal_pointer(&self->items), items_free);
    g_clear_pointer(&self->selected, g_free);
    G_OBJECT_CLASS(gui_picker_parent_class)->dispose(object);
}

static void gui_picker_class_init(GuiPickerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_picker_dispose;
    template_load("widgets/picker.ui");
    template_child(GuiPicker, search);
    template_child(GuiPicker, list);
    template_callback(on_search_changed);
    template_callback(on_search_activated);
    template_callback(on_chosen);
    template_callback(gtk_popover_popdown);
}

static void gui_picker_init(GuiPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
