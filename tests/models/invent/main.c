#include "invent.h"

#include "system/output.h"

#include <stdlib.h>

void invent_save(const char *art, const char *name, GBytes *bytes, const GError *error)
{
    g_autofree char *path = g_build_filename(art, name, NULL);
    g_autoptr(GError) failure = NULL;
    if (bytes && output_save_bytes(path, bytes, OUTPUT_REPLACE | OUTPUT_PARENTS, &failure))
        return;
    g_printerr("%s\n", (failure ? failure : error)->message);
    exit(1);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        g_printerr("Usage: invent-art testdata/game/root/art\n");
        return 2;
    }
    invent_textures(argv[1], "league");
    invent_textures(argv[1], "thorn");
    for (const Design *design = DESIGNS; design->name; design++) {
        invent_model(argv[1], design);
        for (const Action *action = design->actions; action && action->name; action++)
            invent_animation(argv[1], design, action);
    }
    return 0;
}
