#include "widgets/item-model.h"

#include "core/object.h"
#include "core/work.h"

#define ROWS_AT_ONCE 24
#define SLOW_ROWS_AT_ONCE 8
#define ROWS_OF_A_VIEW 216

struct _GuiItemModel {
    GObject parent;
    GPtrArray *items;
    /* The items in this range are held back. */
    guint gap_start;
    guint gap_size;
    guint handed_out; /* since the last change */
    guint at_once;
    gboolean paused;
    guint idle;
};

static guint filled_signal;

static GType get_item_type(GListModel *model)
{
    return GUI_TYPE_ITEM;
}

static guint get_n_items(GListModel *model)
{
    GuiItemModel *self = GUI_ITEM_MODEL(model);
    return self->items->len - self->gap_size;
}

static GuiItem *item_at(const GuiItemModel *self, guint position)
{
    return self->items->pdata[position < self->gap_start ? position : position + self->gap_size];
}

static gpointer get_item(GListModel *model, guint position)
{
    if (position >= get_n_items(model))
        return NULL;
    GuiItem *item = item_at(GUI_ITEM_MODEL(model), position);
    item->in_use = TRUE;
    return g_object_ref(item);
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiItemModel, gui_item_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

GuiItemModel *gui_item_model_new(void)
{
    return g_object_new(GUI_TYPE_ITEM_MODEL, NULL);
}

void gui_item_model_slow_down(GuiItemModel *self)
{
    self->at_once = SLOW_ROWS_AT_ONCE;
}

/* Takes the next items out of the gap, and returns how many. */
static guint narrow_gap(GuiItemModel *self)
{
    if (self->paused)
        return 0;
    guint count =
        self->handed_out < ROWS_OF_A_VIEW ? MIN(self->gap_size, self->at_once) : self->gap_size;
    self->gap_start += count;
    self->gap_size -= count;
    self->handed_out += count;
    return count;
}

static gboolean fill(gpointer data)
{
    GuiItemModel *self = data;
    guint position = self->gap_start;
    g_list_model_items_changed(G_LIST_MODEL(self), position, 0, narrow_gap(self));
    if (self->gap_size > 0)
        return G_SOURCE_CONTINUE;
    self->idle = 0;
    g_signal_emit(self, filled_signal, 0);
    return G_SOURCE_REMOVE;
}

static void go_on(GuiItemModel *self)
{
    g_clear_handle_id(&self->idle, g_source_remove);
    if (self->gap_size == 0)
        g_signal_emit(self, filled_signal, 0);
    else if (!self->paused)
        self->idle = g_idle_add(fill, self);
}

/* Whether the item that is shown at `position` stands for the same as the new one at `index`. One
 * that a view has seen takes the new one's place; the many others need no close look. */
static gboolean keep(GuiItemModel *self, guint position, GPtrArray *items, guint index)
{
    GuiItem *shown = item_at(self, position);
    GuiItem *item = items->pdata[index];
    if (!shown->in_use)
        return shown->key_hash == item->key_hash && shown->number == item->number;
    if (!gui_item_matches(shown, item))
        return FALSE;
    gui_item_update(shown, item);
    items->pdata[index] = g_object_ref(shown);
    g_object_unref(item);
    return TRUE;
}

void gui_item_model_set(GuiItemModel *self, GPtrArray *items)
{
    guint shown = get_n_items(G_LIST_MODEL(self));
    guint common = MIN(shown, items->len);
    guint head = 0;
    guint tail = 0;
    while (head < common && keep(self, head, items, head))
        head++;
    while (head + tail < common && keep(self, shown - 1 - tail, items, items->len - 1 - tail))
        tail++;
    /* The view would fill a large hole with new rows for the tail, all at once. */
    if (shown - head - tail > self->at_once)
        tail = 0;

    GPtrArray *old = self->items;
    self->items = g_ptr_array_ref(items);
    self->gap_start = head;
    self->gap_size = items->len - head - tail;
    self->handed_out = 0;
    g_list_model_items_changed(G_LIST_MODEL(self), head, shown - head - tail, narrow_gap(self));
    work_discard(old, items_free);

    go_on(self);
}

void gui_item_model_pause(GuiItemModel *self, gboolean paused)
{
    self->paused = paused;
    if (self->gap_size == 0)
        return;
    guint position = self->gap_start;
    g_list_model_items_changed(G_LIST_MODEL(self), position, 0, narrow_gap(self));
    go_on(self);
}

gboolean gui_item_model_is_filling(GuiItemModel *self)
{
    return self->gap_size > 0;
}

static void gui_item_model_finalize(GObject *object)
{
    GuiItemModel *self = GUI_ITEM_MODEL(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_ptr_array_unref(self->items);
    G_OBJECT_CLASS(gui_item_model_parent_class)->finalize(object);
}

static void gui_item_model_class_init(GuiItemModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_item_model_finalize;
    filled_signal = signal_new("filled", GUI_TYPE_ITEM_MODEL, G_TYPE_NONE);
}

static void gui_item_model_init(GuiItemModel *self)
{
    self->items = items_new();
    self->at_once = ROWS_AT_ONCE;
}
