#include "core/item.h"

#include "base/hash.h"
#include "base/name.h"
#include "core/object.h"
#include "core/words.h"

G_DEFINE_FINAL_TYPE(GuiItem, gui_item, G_TYPE_OBJECT)

static guint changed_signal;

static char *copy_text(const char *text)
{
    return text ? g_utf8_make_valid(text, -1) : NULL;
}

GPtrArray *items_new(void)
{
    return g_ptr_array_new_with_free_func(g_object_unref);
}

GuiItem *items_add(GPtrArray *items, const char *key, const char *title, const char *subtitle)
{
    GuiItem *item = g_object_new(GUI_TYPE_ITEM, NULL);
    item->key = g_strdup(key);
    item->key_hash = key ? hash_string(key) : 0;
    item->title = copy_text(title);
    item->subtitle = copy_text(subtitle);
    g_ptr_array_add(items, item);
    return item;
}

static void add_copy(GPtrArray *items, const GuiItem *item)
{
    GuiItem *copy = items_add(items, item->key, item->title, item->subtitle);
    copy->number = item->number;
    copy->is_heading = item->is_heading;
    copy->icon = item->icon;
    copy->style = item->style;
    gui_item_set_tag(copy, item->tag);
}

GPtrArray *items_filter(const GPtrArray *items, const char *text)
{
    GPtrArray *found = items_new();
    g_auto(GStrv) words = words_split(text);
    const GuiItem *heading = NULL;
    const GuiItem *added_heading = NULL;
    for (guint i = 0; i < items->len; i++) {
        const GuiItem *item = items->pdata[i];
        if (item->is_heading) {
            heading = item;
            continue;
        }
        g_autofree char *all =
            g_strjoin(" ", item->title, heading ? heading->title : "", item->subtitle, NULL);
        g_autofree char *folded = name_fold(all);
        if (!words_match(words, folded))
            continue;
        if (heading != added_heading)
            add_copy(found, heading);
        added_heading = heading;
        add_copy(found, item);
    }
    return found;
}

void items_free(gpointer items)
{
    if (items)
        g_ptr_array_unref(items);
}

void gui_item_set_tag(GuiItem *self, const char *tag)
{
    g_free(self->tag);
    self->tag = copy_text(tag);
}

void gui_item_set_severity(GuiItem *self, EraSeverity severity)
{
    static const char *const looks[][2] = {
        [ERA_SEVERITY_INFO] = {"dialog-information-symbolic", "accent"},
        [ERA_SEVERITY_WARNING] = {"dialog-warning-symbolic", "warning"},
        [ERA_SEVERITY_ERROR] = {"dialog-error-symbolic", "error"},
    };
    self->icon = looks[severity][0];
    self->style = looks[severity][1];
}

gboolean gui_item_matches(const GuiItem *self, const GuiItem *other)
{
    return self->number == other->number && g_strcmp0(self->key, other->key) == 0;
}

static gboolean update_text(char **text, const char *other)
{
    if (g_strcmp0(*text, other) == 0)
        return FALSE;
    text_set(text, other);
    return TRUE;
}

void gui_item_update(GuiItem *self, const GuiItem *other)
{
    gboolean changed = self->icon != other->icon || self->style != other->style ||
                       self->depth != other->depth || self->branch != other->branch;
    changed |= update_text(&self->title, other->title);
    changed |= update_text(&self->subtitle, other->subtitle);
    changed |= update_text(&self->tag, other->tag);
    self->icon = other->icon;
    self->style = other->style;
    self->depth = other->depth;
    self->branch = other->branch;
    if (changed)
        g_signal_emit(self, changed_signal, 0);
}

static void gui_item_finalize(GObject *object)
{
    GuiItem *self = GUI_ITEM(object);
    g_free(self->key);
    g_free(self->title);
    g_free(self->subtitle);
    g_free(self->tag);
    G_OBJECT_CLASS(gui_item_parent_class)->finalize(object);
}

static void gui_item_class_init(GuiItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_item_finalize;
    changed_signal = signal_new("changed", GUI_TYPE_ITEM, G_TYPE_NONE);
}

static void gui_item_init(GuiItem *self)
{
}
