/* A finger cannot hover. */
#pragma once

#include <adwaita.h>

/* Makes a long press anywhere in the window show the tooltip of what is pressed. */
void touch_show_tooltips(AdwApplicationWindow *window);
