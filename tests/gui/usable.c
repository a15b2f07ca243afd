#include "usable.h"

#include "widgets/code-view.h"

#define MAX_TABS 60

static gboolean has_name(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    return gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
           gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* The control that screen readers announce while `widget` has the focus, or NULL if it is none. */
static GtkWidget *control_of(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    /* The parts of these are the toolkit's own, and out of reach. */
    if (gtk_widget_get_ancestor(widget, ADW_TYPE_TAB_BAR) && !GTK_IS_BUTTON(widget))
        return NULL;
    if (gtk_widget_get_ancestor(widget, GTK_TYPE_DROP_DOWN) && !GTK_IS_BUTTON(widget))
        return NULL;
    if (gtk_widget_get_ancestor(widget, ADW_TYPE_COMBO_ROW) && !ADW_IS_COMBO_ROW(widget))
        return NULL;
    if (!gtk_widget_get_focusable(widget) || GTK_IS_SCROLLED_WINDOW(widget) ||
        GTK_IS_LABEL(widget) || GTK_IS_LIST_BOX(widget) || GTK_IS_PANED(widget) ||
        GTK_IS_INFO_BAR(widget))
        return NULL;
    gboolean is_part = GTK_IS_TEXT(widget) || GTK_IS_DROP_DOWN(parent);
    return is_part && !has_name(widget) ? parent : widget;
}

static void list_unnamed(GtkWidget *widget, GString *path, GString *unnamed)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    gsize length = path->len;
    g_string_append_printf(path, "/%s", G_OBJECT_TYPE_NAME(widget));
    GtkWidget *control = control_of(widget);
    if (control && !has_name(control))
        g_string_append_printf(unnamed, "%s\n", path->str);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        list_unnamed(child, path, unnamed);
    g_string_truncate(path, length);
}

void assert_usable(void)
{
    settle();
    int least = 0;
    gtk_widget_measure(frontmost(), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    g_assert_cmpint(least, <=, 800);
    gtk_widget_measure(frontmost(), GTK_ORIENTATION_VERTICAL, 800, &least, NULL, NULL, NULL);
    g_assert_cmpint(least, <=, 600);

    g_autoptr(GString) path = g_string_new(NULL);
    g_autoptr(GString) unnamed = g_string_new(NULL);
    list_unnamed(frontmost(), path, unnamed);
    if (unnamed->len > 0)
        g_error("these controls have no accessible name:\n%s", unnamed->str);
}

void resize_window(int width, int height)
{
    GtkWidget *window = GTK_WIDGET(app_window());
    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    wait_until(gtk_widget_get_allocated_width(window) == width);
    settle();
}

gboolean focus_is_in(const char *type)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(frontmost()));
    return focus && gtk_widget_get_ancestor(focus, g_type_from_name(type));
}

guint tab_to(const char *type)
{
    guint count = 0;
    for (; !focus_is_in(type); count++) {
        g_assert_cmpuint(count, <, MAX_TABS);
        press("Tab");
    }
    return count;
}

gboolean code_shows_line(guint line)
{
    GtkWidget *code = find_type("GuiCodeView");
    if (!code || gui_code_view_is_filling(GUI_CODE_VIEW(code)) || code_line() != line)
        return FALSE;
    GtkTextView *view = GTK_TEXT_VIEW(gui_code_view_view(GUI_CODE_VIEW(code)));
    GdkRectangle visible;
    GtkTextIter first;
    GtkTextIter last;
    gtk_text_view_get_visible_rect(view, &visible);
    gtk_text_view_get_line_at_y(view, &first, visible.y, NULL);
    gtk_text_view_get_line_at_y(view, &last, visible.y + visible.height, NULL);
    /* Lines that are not measured yet have no height, and so would all seem to be in view. */
    int top = gtk_text_iter_get_line(&first) + 1;
    int bottom = gtk_text_iter_get_line(&last) + 1;
    return top <= (int)line && (int)line <= bottom && bottom - top < 100;
}
