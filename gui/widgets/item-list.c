#include "widgets/item-list.h"

#include "base/name.h"
#include "core/object.h"
#include "core/words.h"
#include "widgets/controls.h"
#include "widgets/item-model.h"
#include "widgets/item-row.h"

struct _GuiItemList {
    AdwBin parent;
    GuiItemModel *model;
    GtkSelectionModel *selection;
    GPtrArray *rows; /* all that were made: using one again is much faster than making one */
    gboolean wrap;
    const char *button_icon; /* or NULL */
    const char *button_name;
    gboolean selecting; /* on the program's behalf */
    char *wanted;       /* the key to select once the model is filled */

    GtkListView *view;
    GtkLabel *placeholder;
};

G_DEFINE_FINAL_TYPE(GuiItemList, gui_item_list, ADW_TYPE_BIN)

enum {
    PROP_LABEL = 1,
    PROP_PLACEHOLDER,
    PROP_MULTIPLE,
    PROP_WRAP,
};

static guint chosen_signal;
static guint selected_signal;
static guint acted_signal;

static void emit_for(GuiItemList *self, guint signal, guint position)
{
    g_autoptr(GuiItem) item = g_list_model_get_item(G_LIST_MODEL(self->model), position);
    if (item && !item->is_heading)
        g_signal_emit(self, signal, 0, item);
}

static void on_activate(GuiItemList *self, guint position)
{
    emit_for(self, chosen_signal, position);
}

/* The view itself activates a row on the second click. */
static void on_click(GtkGestureClick *click, int count, double x, double y, GuiItemList *self)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(click);
    GdkModifierType keys = gtk_event_controller_get_current_event_state(controller);
    GuiItem *item = gui_item_row_get(GUI_ITEM_ROW(gtk_event_controller_get_widget(controller)));
    if (item && !item->is_heading && count != 2 && !(keys & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
        g_signal_emit(self, chosen_signal, 0, item);
}

static void on_selection_changed(GuiItemList *self)
{
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    if (!self->selecting && !gtk_bitset_is_empty(selected))
        emit_for(self, selected_signal, gtk_bitset_get_minimum(selected));
}

static void on_button_clicked(GuiItemList *self, GtkWidget *button)
{
    g_signal_emit(self, acted_signal, 0,
                  gui_item_row_get(GUI_ITEM_ROW(gtk_widget_get_parent(button))));
}

void gui_item_list_add_buttons(GuiItemList *self, const char *icon, const char *name)
{
    self->button_icon = icon;
    self->button_name = name;
}

static GtkWidget *take_row(GuiItemList *self)
{
    for (guint i = 0; i < self->rows->len; i++) {
        if (!gtk_widget_get_parent(self->rows->pdata[i]))
            return self->rows->pdata[i];
    }
    GtkWidget *row = gui_item_row_new(self->wrap);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "released", G_CALLBACK(on_click), self);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
    if (self->button_icon) {
        GtkWidget *button = icon_button_new(self->button_icon, self->button_name);
        gtk_widget_set_focusable(button, FALSE);
        signal_follow(button, "clicked", on_button_clicked, self);
        gtk_box_append(GTK_BOX(row), button);
    }
    g_ptr_array_add(self->rows, g_object_ref_sink(row));
    return row;
}

static void on_setup(GuiItemList *self, GtkListItem *cell)
{
    gtk_list_item_set_child(cell, take_row(self));
}

static void on_bind(GuiItemList *self, GtkListItem *cell)
{
    GtkWidget *row = gtk_list_item_get_child(cell);
    GuiItem *item = gtk_list_item_get_item(cell);
    gui_item_row_set(GUI_ITEM_ROW(row), item);
    if (self->button_icon)
        gtk_widget_set_visible(gtk_widget_get_last_child(row), !item->is_heading);
    gtk_list_item_set_selectable(cell, !item->is_heading);
    name_control(gtk_widget_get_parent(row), item->title);
}

/* The view's own widget for the item at `position`, or NULL if it has made none. */
static GtkWidget *cell_at(GuiItemList *self, guint position)
{
    g_autoptr(GuiItem) item = g_list_model_get_item(G_LIST_MODEL(self->model), position);
    for (guint i = 0; item && i < self->rows->len; i++) {
        GtkWidget *cell = gtk_widget_get_parent(self->rows->pdata[i]);
        if (cell && gui_item_row_get(self->rows->pdata[i]) == item)
            return cell;
    }
    return NULL;
}

static gboolean focus_item(GuiItemList *self, guint position)
{
    if (position >= g_list_model_get_n_items(G_LIST_MODEL(self->model)))
        return FALSE;
    gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", position);
    GtkWidget *cell = cell_at(self, position);
    return cell && gtk_widget_grab_focus(cell);
}

static guint first_selected(GuiItemList *self)
{
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    return gtk_bitset_get_minimum(selected);
}

/* The first item that is no heading. */
static guint first_choice(GuiItemList *self)
{
    g_autoptr(GuiItem) item = g_list_model_get_item(G_LIST_MODEL(self->model), 0);
    return item && item->is_heading ? 1 : 0;
}

static gboolean gui_item_list_grab_focus(GtkWidget *widget)
{
    GuiItemList *self = GUI_ITEM_LIST(widget);
    guint selected = first_selected(self);
    return focus_item(self, selected == G_MAXUINT ? first_choice(self) : selected);
}

/* The whole list is one stop for Tab. The arrows move within it. */
static gboolean gui_item_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
    /* The focus child would not tell: it stays set when the focused row is removed. */
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    return !(focus && gtk_widget_is_ancestor(focus, widget)) && gui_item_list_grab_focus(widget);
}

static guint folder_above(GuiItemList *self, guint position, guint depth)
{
    while (position-- > 0) {
        g_autoptr(GuiItem) item = g_list_model_get_item(G_LIST_MODEL(self->model), position);
        if (item->depth < depth)
            return position;
    }
    return G_MAXUINT;
}

/* Right opens a folder and then enters it. Left closes it, or goes to the folder above. */
static gboolean on_key(GuiItemList *self, guint key)
{
    guint position = first_selected(self);
    if (position == G_MAXUINT)
        position = first_choice(self);
    if (key == GDK_KEY_Delete && self->button_icon)
        emit_for(self, acted_signal, position);
    g_autoptr(GuiItem) item = g_list_model_get_item(G_LIST_MODEL(self->model), position);
    gboolean right = key == GDK_KEY_Right || key == GDK_KEY_KP_Right;
    gboolean left = key == GDK_KEY_Left || key == GDK_KEY_KP_Left;
    if (!item || (!left && !right) || (item->branch == ITEM_LEAF && (right || item->depth == 0)))
        return GDK_EVENT_PROPAGATE;
    if (item->branch == (right ? ITEM_CLOSED : ITEM_OPEN)) {
        g_signal_emit(self, chosen_signal, 0, item);
        return GDK_EVENT_STOP;
    }
    guint next = right ? position + 1 : folder_above(self, position, item->depth);
    if (focus_item(self, next))
        gtk_selection_model_select_item(self->selection, next, TRUE);
    return GDK_EVENT_STOP;
}

static void on_filled(GuiItemList *self)
{
    g_autofree char *key = g_steal_pointer(&self->wanted);
    GListModel *model = G_LIST_MODEL(self->model);
    for (guint i = 0; key && i < g_list_model_get_n_items(model); i++) {
        g_autoptr(GuiItem) item = g_list_model_get_item(model, i);
        if (g_strcmp0(item->key, key) != 0)
            continue;
        self->selecting = TRUE;
        gtk_selection_model_select_item(self->selection, i, TRUE);
        self->selecting = FALSE;
        if (gtk_widget_get_height(GTK_WIDGET(self->view)) > 0)
            gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", i);
        return;
    }
}

void gui_item_list_select(GuiItemList *self, const char *key)
{
    text_set(&self->wanted, key);
    if (GTK_IS_SINGLE_SELECTION(self->selection)) {
        gtk_single_selection_set_selected(GTK_SINGLE_SELECTION(self->selection),
                                          GTK_INVALID_LIST_POSITION);
    } else {
        gtk_selection_model_unselect_all(self->selection);
    }
    if (!gui_item_model_is_filling(self->model))
        on_filled(self);
}

void gui_item_list_set(GuiItemList *self, GPtrArray *items)
{
    g_autoptr(GPtrArray) shown = items ? g_ptr_array_ref(items) : items_new();
    self->selecting = TRUE;
    gui_item_model_set(self->model, shown);
    self->selecting = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self->placeholder), shown->len == 0);
}

void gui_item_list_set_placeholder(GuiItemList *self, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_label_set_text(self->placeholder, valid);
}

static guint first_titled(GuiItemList *self, const char *text)
{
    g_auto(GStrv) words = words_split(text ? text : "");
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->model)); i++) {
        g_autoptr(GuiItem) item = g_list_model_get_item(G_LIST_MODEL(self->model), i);
        g_autofree char *title = name_fold(item->title);
        if (!item->is_heading && words_match(words, title))
            return i;
    }
    return first_choice(self);
}

void gui_item_list_choose_first(GuiItemList *self, const char *text)
{
    guint position = first_titled(self, text);
    gtk_selection_model_select_item(self->selection, position, TRUE);
    on_activate(self, position);
}

GPtrArray *gui_item_list_selection(GuiItemList *self)
{
    GPtrArray *items = items_new();
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    GtkBitsetIter iter;
    guint position = 0;
    for (gboolean more = gtk_bitset_iter_init_first(&iter, selected, &position); more;
         more = gtk_bitset_iter_next(&iter, &position))
        g_ptr_array_add(items, g_list_model_get_item(G_LIST_MODEL(self->model), position));
    return items;
}

static void use_selection(GuiItemList *self, gboolean multiple)
{
    g_clear_object(&self->selection);
    self->selection = multiple ? g_object_new(GTK_TYPE_MULTI_SELECTION, "model", self->model, NULL)
                               : g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE,
                                              "model", self->model, NULL);
    signal_follow(self->selection, "selection-changed", on_selection_changed, self);
    gtk_list_view_set_model(self->view, self->selection);
}

static void gui_item_list_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec)
{
    GuiItemList *self = GUI_ITEM_LIST(object);
    switch (id) {
    case PROP_LABEL:
        name_control(self->view, g_value_get_string(value));
        break;
    case PROP_PLACEHOLDER:
        gui_item_list_set_placeholder(self, g_value_get_string(value));
        break;
    case PROP_MULTIPLE:
        use_selection(self, g_value_get_boolean(value));
        break;
    case PROP_WRAP:
        self->wrap = g_value_get_boolean(value);
        if (self->wrap)
            gui_item_model_slow_down(self->model);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

/* Whenever the focus moves, GTK styles every row anew that is not hidden, on screen or not. And
 * rows that were made while hidden would all be laid out at once. */
static void set_on_screen(GuiItemList *self, gboolean on_screen)
{
    gtk_widget_set_visible(GTK_WIDGET(self->view), on_screen);
    if (self->model)
        gui_item_model_pause(self->model, !on_screen);
}

static void gui_item_list_map(GtkWidget *widget)
{
    set_on_screen(GUI_ITEM_LIST(widget), TRUE);
    GTK_WIDGET_CLASS(gui_item_list_parent_class)->map(widget);
}

static void gui_item_list_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gui_item_list_parent_class)->unmap(widget);
    set_on_screen(GUI_ITEM_LIST(widget), FALSE);
}

static void gui_item_list_dispose(GObject *object)
{
    GuiItemList *self = GUI_ITEM_LIST(object);
    g_clear_object(&self->selection);
    g_clear_object(&self->model);
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    g_clear_pointer(&self->wanted, g_free);
    G_OBJECT_CLASS(gui_item_list_parent_class)->dispose(object);
}

static void gui_item_list_class_init(GuiItemListClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->set_property = gui_item_list_set_property;
    object->dispose = gui_item_list_dispose;
    GTK_WIDGET_CLASS(class)->map = gui_item_list_map;
    GTK_WIDGET_CLASS(class)->unmap = gui_item_list_unmap;
    GTK_WIDGET_CLASS(class)->focus = gui_item_list_focus;
    GTK_WIDGET_CLASS(class)->grab_focus = gui_item_list_grab_focus;
    g_object_class_install_property(object, PROP_LABEL,
                                    g_param_spec_string("label", NULL, NULL, "", G_PARAM_WRITABLE));
    g_object_class_install_property(
        object, PROP_PLACEHOLDER,
        g_param_spec_string("placeholder", NULL, NULL, "", G_PARAM_WRITABLE));
    g_object_class_install_property(
        object, PROP_MULTIPLE,
        g_param_spec_boolean("multiple", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object, PROP_WRAP, g_param_spec_boolean("wrap", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    chosen_signal = signal_new("chosen", GUI_TYPE_ITEM_LIST, GUI_TYPE_ITEM);
    acted_signal = signal_new("acted", GUI_TYPE_ITEM_LIST, GUI_TYPE_ITEM);
    selected_signal = signal_new("selected", GUI_TYPE_ITEM_LIST, GUI_TYPE_ITEM);

    template_load("widgets/item-list.ui");
    template_child(GuiItemList, view);
    template_child(GuiItemList, placeholder);
    template_callback(on_activate);
    template_callback(on_setup);
    template_callback(on_bind);
    template_callback(on_key);
}

static void gui_item_list_init(GuiItemList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->rows = g_ptr_array_new_with_free_func(g_object_unref);
    self->model = gui_item_model_new();
    signal_follow(self->model, "filled", on_filled, self);
    use_selection(self, FALSE);
    set_on_screen(self, FALSE);
}
