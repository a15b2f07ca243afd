/* The question that Play asks when a mod has an error. */
#pragma once

#include "core/session.h"

#include <adwaita.h>
#include <era/play.h>

/* Its response "play" means to go on anyway. It keeps nothing of `play`. */
AdwMessageDialog *play_dialog_new(GtkWidget *window, GuiSession *session, const EraPlay *play);
