#include "data.h"

#include "pages/data/form/field-row.h"

void open_record(const char *kind, const char *search)
{
    go_to_page("Data");
    GtkWidget *kinds = wait_for_widget(NULL, "What to List");
    if (!find_in(kinds, NULL, kind)) {
        click_widget(kinds);
        click_in("GtkPopover", kind);
    }
    press("ctrl+f");
    type_text(search);
    press("Return");
    wait_until(find_type("GuiFieldRow"));
    settle();
}

static GtkWidget *find_row(const char *label)
{
    GtkWidget *form = find_in(frontmost(), "GuiForm", NULL);
    for (GtkWidget *row = form ? gtk_widget_get_first_child(form) : NULL; row;
         row = gtk_widget_get_next_sibling(row)) {
        const FormRow *shown = gui_field_row_get(GUI_FIELD_ROW(row));
        if (shown->type != ROW_HEADING && g_strcmp0(shown->label, label) == 0)
            return row;
    }
    return NULL;
}

GtkWidget *field_row(const char *label)
{
    settle();
    for (gint64 deadline = driver_deadline(); !find_row(label);)
        driver_step(deadline, label);
    settle();
    GtkWidget *row = find_row(label);
    GtkWidget *viewport = gtk_widget_get_ancestor(row, GTK_TYPE_VIEWPORT);
    GtkAdjustment *position = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    graphene_rect_t box;
    g_assert_true(gtk_widget_compute_bounds(row, viewport, &box));
    gtk_adjustment_set_value(position, gtk_adjustment_get_value(position) + box.origin.y - 100);
    settle();
    return row;
}

void enter_field(const char *label, const char *text)
{
    click_widget(find_in(field_row(label), "GtkText", NULL));
    press("ctrl+a");
    type_text(text);
    press("Return");
    settle();
}

void pick_with(GtkWidget *button, const char *search)
{
    click_widget(button);
    wait_until(find_type("GuiPicker"));
    type_text(search);
    assert_usable();
    press("Return");
    wait_until(!find_type("GuiPicker"));
    settle();
}

void pick(const char *button, const char *search)
{
    pick_with(wait_for_widget(NULL, button), search);
}

void pick_field(const char *label, const char *search)
{
    GtkWidget *part = gtk_widget_get_first_child(field_row(label));
    while (!gtk_widget_has_css_class(part, "picker") || !gtk_widget_get_visible(part))
        part = gtk_widget_get_next_sibling(part);
    pick_with(part, search);
}

gboolean figures_show(const char *text)
{
    GtkWidget *panel = find_type("GuiStatsPanel");
    return panel && find_in(panel, NULL, text);
}
