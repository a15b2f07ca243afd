#include "pages/data/source.h"

#include "widgets/page.h"

void request_source(gpointer widget, const EraFile *file, guint line)
{
    const GameState *state = gui_page_state(gtk_widget_get_ancestor(widget, GUI_TYPE_PAGE));
    const EraMod *mod = state->snapshot->mod;
    if (mod && file->path && g_strcmp0(file->layer->mod, mod->folder) == 0)
        request_edit(widget, file->path, line);
    else
        gtk_widget_activate_action(widget, "win.show-line", "(^ayu)", file->name, line);
}
