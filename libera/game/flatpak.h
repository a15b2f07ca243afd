/* What a Steam that runs as a Flatpak can read. */
#pragma once

#include <glib.h>

#define FLATPAK_STEAM "com.valvesoftware.Steam"

/* Whether that Steam starts the game which reads `manifest`, and keeps the existing `folder` from
 * it. Both paths are absolute. */
gboolean flatpak_hides(const char *manifest, const char *folder);
