/* The pictures of one material of a glTF file, as the game's textures want them. */
#pragma once

#include "formats/models/gltf/import.h"

typedef struct {
    EraTexture *pictures[MAP_USED]; /* NULL where the material keeps what it has */
    guint uv_sets[MAP_USED];
} Repaint;

/* Takes only what differs from `old`, the donor's material, which may be NULL. */
gboolean repaint_read(Repaint *repaint, Import *import, const json_t *material, const Material *old,
                      GError **error);
void repaint_clear(Repaint *repaint);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Repaint, repaint_clear)
