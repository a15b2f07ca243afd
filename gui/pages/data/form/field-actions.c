#include "pages/data/form/field-row-private.h"

#include "pages/data/source.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"

static void on_lead(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GuiFieldRow *self = GUI_FIELD_ROW(widget);
    if (self->row->type == ROW_ADD || g_str_equal(action, "row.add"))
        self->handler->add(self->handler->owner, self->rows, self->row);
    else if (self->row->branch != ITEM_LEAF)
        self->handler->toggle(self->handler->owner, self->row);
}

static void on_reset(GtkWidget *widget, const char *action, GVariant *parameter)
{
    field_row_edit(GUI_FIELD_ROW(widget), ERA_EDIT_RESET, NULL);
}

static void on_remove(GtkWidget *widget, const char *action, GVariant *parameter)
{
    field_row_edit(GUI_FIELD_ROW(widget), ERA_EDIT_REMOVE, NULL);
}

static void on_move(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GuiFieldRow *self = GUI_FIELD_ROW(widget);
    guint from = self->row->position;
    g_autofree char *to =
        g_strdup_printf("%u", g_str_equal(action, "row.up") ? from - 1 : from + 1);
    field_row_edit(self, ERA_EDIT_MOVE, to);
}

static void on_link(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const EraRecord *record = GUI_FIELD_ROW(widget)->row->link;
    request_record(widget, record->kind, record->name, NULL);
}

static void on_source(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const FormRow *row = GUI_FIELD_ROW(widget)->row;
    request_source(widget, row->file, row->node->line);
}

static void on_menu(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GuiFieldRow *self = GUI_FIELD_ROW(widget);
    const FormRow *row = self->row;
    if (!self->menu || row->type != ROW_FIELD)
        return;
    g_autoptr(GMenu) menu = g_menu_new();
    if (row->list && row->list->is_ordered && row->position > 1)
        g_menu_append(menu, "Move _Up", "row.up");
    if (row->list && row->list->is_ordered && row->position < row->count)
        g_menu_append(menu, "Move _Down", "row.down");
    if (row->list)
        g_menu_append(menu, "_Add Another…", "row.add");
    if (!row->missing && row->input != INPUT_SET && (row->list || row->input != INPUT_NONE))
        g_menu_append(menu, "_Remove", "row.remove");
    g_menu_append(menu, "Show in the _XML", "row.source");
    popover_show(GTK_POPOVER(gtk_popover_menu_new_from_model(G_MENU_MODEL(menu))), self->menu);
}

void field_row_install_actions(GtkWidgetClass *class)
{
    static const struct {
        const char *name;
        GtkWidgetActionActivateFunc activate;
    } actions[] = {
        {"row.lead", on_lead},     {"row.add", on_lead},      {"row.reset", on_reset},
        {"row.remove", on_remove}, {"row.up", on_move},       {"row.down", on_move},
        {"row.link", on_link},     {"row.source", on_source}, {"row.menu", on_menu},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(class, actions[i].name, NULL, actions[i].activate);
}
