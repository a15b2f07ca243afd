/* Picking one of many, in a popover with a search. */
#pragma once

#include "core/game-data.h"
#include "core/item.h"

#include <gtk/gtk.h>

typedef struct {
    /* In a worker: adds GuiItems to `items`, which may include headings. */
    void (*list)(gpointer data, GPtrArray *items);
    gpointer data;
    GDestroyNotify free_data;
    const char *selected; /* the key to start on, or NULL */
    /* In the main loop, after the popover has closed, and only if something was picked. */
    void (*picked)(gpointer owner, const GuiItem *item);
    gpointer owner;   /* lives at least as long as the anchor */
    const char *none; /* static: the title of a first item with the key ""; or NULL */
} Picking;

/* Opens the popover below `anchor`, a button. It takes `picking->data`. */
void picker_open(GtkWidget *anchor, const Picking *picking);
/* The same for the records of records_list. An item's key is a record's name. */
void picker_open_records(GtkWidget *anchor, GameData *data, const char *listed,
                         const Picking *picking);

/* A button with a label and an arrow, for such a popover. */
GtkWidget *picker_button_new(void);
/* `name` is what it stands for, such as "Leader", for screen readers. */
void picker_button_show(GtkWidget *button, const char *name, const char *text);
