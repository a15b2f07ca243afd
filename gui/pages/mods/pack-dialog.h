/* Packing a mod to share it. */
#pragma once

#include "core/session.h"

#include <gtk/gtk.h>

/* Asks where the zip is to go. For the mod that is worked on, it first asks for the name, author
 * and version that other players will see. */
void pack_dialog_open(GtkWidget *owner, GuiSession *session, const EraMod *mod);
