/* A widget that shows the game's data: a view of the Data page, or a tab of its page for a record.
 * pages/data/views.c lists them. */
#pragma once

#include "core/game-data.h"
#include "core/job.h"

#include <gtk/gtk.h>

/* What the user has chosen. It is valid during the call; keep `data` with game_data_set. */
typedef struct {
    GameData *data;
    const char *listed;      /* as era_data_list takes it: a kind, or "building" */
    const char *kind;        /* the kind of those records */
    const EraRecord *record; /* one of `data->data`. NULL if none is chosen, but never for a tab */
    const char *field;       /* a path to bring into view, given only once; or NULL */
    const char *name; /* of what is chosen, even if `data->data` has no such record; or NULL */
} DataPlace;

#define GUI_TYPE_DATA_VIEW (gui_data_view_get_type())
G_DECLARE_INTERFACE(GuiDataView, gui_data_view, GUI, DATA_VIEW, GtkWidget)

struct _GuiDataViewInterface {
    GTypeInterface parent;
    /* Called while it is the one on screen: when it appears, for another choice, and after each
     * change to the mod. It starts work for anything slow. */
    void (*show)(GuiDataView *view, const DataPlace *place);
    /* Whether it is offered at all. It must be quick. May be NULL for always. */
    gboolean (*suits)(GuiDataView *view, const DataPlace *place);
    /* Ctrl+F. May be NULL. */
    void (*find)(GuiDataView *view);
};

/* For a stack of such views: offers those that suit, and has the visible one show the place. */
void data_views_show(GtkStack *stack, const DataPlace *place);
void data_views_find(GtkStack *stack);

/* These two are for any widget on a page. */

/* Opens a record's form; at the field with the path `field`, unless that is NULL. */
void request_record(gpointer widget, const char *kind, const char *name, const char *field);
/* Queues a job, such as one of job_edit, and takes it. */
void request_job(gpointer widget, GuiJob *job);
