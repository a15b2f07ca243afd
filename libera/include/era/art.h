/* What a unit looks like, and changing that in a mod. */
#pragma once

#include <era/changes.h>
#include <era/data.h>

G_BEGIN_DECLS

typedef struct {
    const char *name;    /* inside the game, in lower case: `art\units\tank_df.ddx` */
    const char *role;    /* for people: "Colour", "Normal map", "Icon" */
    gboolean icon;       /* the menus show it; else a model wears it */
    const EraFile *file; /* NULL if the game lacks it */
    /* After era_look_find_sharers, the other objects and squads that have it, and then NULL. Until
     * then NULL. */
    const EraRecord *const *shared_with;
} EraLookTexture;

typedef struct {
    const char *const *visuals; /* the names of its .vis files, and then NULL */
    EraLookTexture **textures;  /* colours first and icons last, and then NULL */
    EraLookTexture **models;    /* in the same form, with the role "Model"; then NULL */
    guint missing_models;       /* whose textures are therefore not among them */
} EraLook;

/* As era_game_find, but it also looks in the archives of the maps. */
ERA_API const EraFile *era_art_find(const EraGame *game, const char *name, GError **error);
/* Whether the name has the ending of a picture or a texture. */
ERA_API gboolean era_name_is_picture(const char *name);

/* Whether records of this kind can have textures or icons. */
ERA_API gboolean era_look_suits(const char *kind);
/* The textures of an object or of a squad's members, with those of what techs turn them into, and
 * the icons of any record. It needs `data` to stay. A file that is damaged is noted and left out,
 * so it fails only when it is cancelled. */
ERA_API EraLook *era_look_new(const EraData *data, const EraRecord *record, EraTask *task,
                              GError **error);
/* The first call in a workspace reads the models of all objects. */
ERA_API gboolean era_look_find_sharers(EraLook *look, EraTask *task, GError **error);
/* The texture that a picture is most likely meant for: the one of its name, else the first of its
 * kind, such as a normal map for `_nm`, else the first. NULL if the look has none of that kind. */
ERA_API const EraLookTexture *era_look_match(const EraLook *look, const char *picture);
ERA_API void era_look_free(EraLook *look);

/* Gives a record its own look: copies its visuals, their models, those models'
 * textures and its icons into a new folder below `art\custom`, and points the record and the copies
 * at each other. A model or texture that the game lacks is noted, and keeps its name. */
ERA_API gboolean era_mod_own_look(EraChanges *changes, const char *kind, const char *name,
                                  EraTask *task, GError **error);
/* The same, and it replaces each of `textures` by the name of its copy. They are names of textures
 * or models as EraLookTexture has them, from g_malloc, and then NULL. */
ERA_API gboolean era_mod_own_look_renaming(EraChanges *changes, const char *kind, const char *name,
                                           char **textures, EraTask *task, GError **error);

/* Makes a picture the mod's version of the game's texture `name`, in that texture's format.
 * Likewise a glTF file becomes the model `name`, with that one's skeleton; its new or changed
 * pictures become textures of that model alone.
 * `source` is what messages call `bytes`: the path of their file, if they have one. Fails with
 * ERA_ERROR_NOT_FOUND, and suggests a name, if the game has no such file. */
ERA_API gboolean era_mod_replace(EraChanges *changes, const char *name, GBytes *bytes,
                                 const char *source, EraTask *task, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraLook, era_look_free)

G_END_DECLS
