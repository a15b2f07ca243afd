#include "pages/data/record-page.h"

#include "core/object.h"
#include "pages/data/views.h"
#include "widgets/controls.h"

struct _GuiRecordPage {
    AdwBin parent;
    DataPlace place; /* without a field */
    gboolean showing;

    GtkLabel *title;
    GtkLabel *subtitle;
    GtkStack *tabs;
};

G_DEFINE_FINAL_TYPE(GuiRecordPage, gui_record_page, ADW_TYPE_BIN)

static void on_tab_changed(GuiRecordPage *self)
{
    if (self->place.data && !self->showing)
        data_views_show(self->tabs, &self->place);
}

void gui_record_page_show(GuiRecordPage *self, const DataPlace *place)
{
    game_data_set(&self->place.data, place->data);
    self->place.listed = g_intern_string(place->listed);
    self->place.kind = place->record->kind;
    self->place.record = place->record;
    label_show(self->title, record_title(place->record));
    label_show(self->subtitle, place->record->name);
    self->showing = TRUE;
    data_views_show(self->tabs, place);
    self->showing = FALSE;
}

static void gui_record_page_dispose(GObject *object)
{
    game_data_set(&GUI_RECORD_PAGE(object)->place.data, NULL);
    G_OBJECT_CLASS(gui_record_page_parent_class)->dispose(object);
}

static void gui_record_page_class_init(GuiRecordPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_record_page_dispose;
    template_load("pages/data/record-page.ui");
    template_child(GuiRecordPage, title);
    template_child(GuiRecordPage, subtitle);
    template_child(GuiRecordPage, tabs);
    template_callback(on_tab_changed);
}

static void gui_record_page_init(GuiRecordPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    views_add_to_record(self->tabs);
}
