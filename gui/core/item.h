/* One row of a list, as plain text. Workers make arrays of them, and GuiItemList shows those. */
#pragma once

#include <era/core.h>
#include <gio/gio.h>

#define GUI_TYPE_ITEM (gui_item_get_type())
G_DECLARE_FINAL_TYPE(GuiItem, gui_item, GUI, ITEM, GObject)

typedef enum {
    ITEM_LEAF,
    ITEM_CLOSED, /* a folder in a tree */
    ITEM_OPEN,
} ItemBranch;

/* Signal "changed": gui_item_update gave it another look. */
struct _GuiItem {
    GObject parent;
    /* What the row stands for: a name in the game or a path, and a place in that. */
    char *key;
    guint number;
    guint key_hash;
    gboolean in_use; /* a list model has handed it out */

    const char *icon;  /* static; NULL for none */
    const char *style; /* a static CSS class for the icon and the tag; may be NULL */
    char *title;
    char *subtitle; /* may be NULL */
    char *tag;      /* a word at the row's end; may be NULL */
    guint depth;
    ItemBranch branch;
    gboolean is_heading; /* of the items after it; it cannot be chosen */
};

/* An empty array that owns its items. */
GPtrArray *items_new(void);
/* Adds an item and returns it. It copies the text, which need not be valid UTF-8. */
GuiItem *items_add(GPtrArray *items, const char *key, const char *title, const char *subtitle);
/* A new array with copies of the items whose title, subtitle or heading hold every word of `text`,
 * under their headings. */
GPtrArray *items_filter(const GPtrArray *items, const char *text);
/* For a GDestroyNotify, and safe for NULL. */
void items_free(gpointer items);

void gui_item_set_tag(GuiItem *self, const char *tag);
/* Sets the icon and the style. */
void gui_item_set_severity(GuiItem *self, EraSeverity severity);
/* Whether both stand for the same thing. */
gboolean gui_item_matches(const GuiItem *self, const GuiItem *other);
/* Takes on the look of an item that matches. */
void gui_item_update(GuiItem *self, const GuiItem *other);
