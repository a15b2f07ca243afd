/* A mod's files that the game will not load, or cannot use. */
#include "base/name.h"
#include "data/check/judge.h"
#include "game/file.h"
#include "game/merge-state.h"
#include "game/path.h"

#include <era/file-names.h>
#include <era/models.h>
#include <string.h>

/* The pointer files of Git LFS are a few lines. */
#define LARGEST_POINTER 1024

static gboolean is_known(const EraGame *game, const char *name)
{
    return era_file_base(era_game_find(game, name, NULL)) || era_game_find_in_maps(game, name);
}

/* Whether the game reads a file of this name: it has one, or other files can name it. */
static gboolean is_read(const EraGame *game, const char *key)
{
    return is_known(game, key) || (schema_game_file(key) && era_schema_file(key));
}

/* `leaders.xml.txt`, `leaders.txt`, `leaders` and `leaders (1).xml`. */
static char *with_right_ending(const EraGame *game, const char *key)
{
    const char *last = name_last_part(key);
    const char *dot = strrchr(last, '.');
    g_autofree char *stem = g_strndup(key, dot ? (gsize)(dot - key) : strlen(key));
    const char *mark = strstr(last, " (") ? strstr(last, " (") : strstr(last, " - ");
    g_autofree char *copied =
        mark && dot > mark ? g_strdup_printf("%.*s%s", (int)(mark - key), key, dot) : NULL;
    if (copied && is_known(game, copied))
        return g_steal_pointer(&copied);
    if (dot && strchr(name_last_part(stem), '.') && is_read(game, stem) &&
        (name_has_ending(key, ".txt") || name_has_ending(key, ".xml") ||
         name_has_ending(stem, dot)))
        return g_steal_pointer(&stem);
    g_autofree char *xml = g_strconcat(stem, ".xml", NULL);
    return (!dot || strcmp(dot, ".txt") == 0) && is_known(game, xml) ? g_steal_pointer(&xml) : NULL;
}

/* A folder too many above it, one too few, or a table in some other folder. */
static char *in_right_folder(const EraGame *game, const char *key)
{
    for (const char *rest = strchr(key, '\\'); rest; rest = strchr(rest + 1, '\\'))
        if (strchr(rest + 1, '\\') && is_known(game, rest + 1))
            return g_strdup(rest + 1);
    g_autofree char *in_art = g_strconcat("art\\", key, NULL);
    if (is_known(game, in_art))
        return g_steal_pointer(&in_art);
    const char *pattern = schema_file_pattern(era_schema_file(key));
    const char *last = pattern ? name_last_part(pattern) : NULL;
    /* Art and maps may lie in any folder below theirs. */
    if (!pattern || (*last == '*' && strchr(pattern, '\\') == last - 1))
        return NULL;
    g_autofree char *right =
        g_strdup_printf("%.*s%s", (int)(last - pattern), pattern, name_last_part(key));
    return *last == '*' || is_known(game, right) ? g_steal_pointer(&right) : NULL;
}

static gboolean mods_have(const EraGame *game, const char *name)
{
    const EraFile *file = era_game_find(game, name, NULL);
    return file && file != era_file_base(file);
}

static void judge_picture(const EraGame *game, const EraFile *file, Findings *findings)
{
    if (!name_has_ending(file->key, ".png") && !name_has_ending(file->key, ".dds"))
        return;
    g_autofree char *texture = g_strdup(file->key);
    g_strlcpy(strrchr(texture, '.'), ".ddx", sizeof ".ddx");
    if (is_known(game, texture) && !mods_have(game, texture))
        findings_add(findings, RULE_MISPLACED_FILE, file, WHOLE_FILE, name_last_part(file->name),
                     "the game does not load %s; convert it to the texture %s",
                     name_last_part(file->name), name_last_part(texture));
}

/* Beside the right file, a wrong one is only a spare copy. */
static gboolean judge_name(const EraGame *game, const EraFile *file, Findings *findings)
{
    if (is_known(game, file->key))
        return TRUE;
    judge_picture(game, file, findings);
    g_autofree char *right = with_right_ending(game, file->key);
    if (!right && !is_read(game, file->key))
        right = in_right_folder(game, file->key);
    if (!right || mods_have(game, right))
        return TRUE;
    Finding *finding = findings_add(findings, RULE_MISPLACED_FILE, file, WHOLE_FILE, file->name,
                                    "the game does not load a file by the name %s; it looks for %s",
                                    file->name, right);
    finding->shown.suggestion = findings_clip(findings, right);
    g_autofree char *name =
        g_strconcat(right, name_has_ending(file->name, ".xmb") ? ".xmb" : "", NULL);
    /* A copy in a folder of its own, or with a mark in its name, may be meant to lie unused. */
    gboolean is_doubled =
        g_str_has_prefix(file->key, "data\\data\\") || g_str_has_prefix(file->key, "art\\art\\");
    if (is_doubled || g_str_has_suffix(right, file->key) || g_str_has_prefix(file->key, right))
        finding->fix = (Fix){FIX_MOVE_FILE, NULL, arena_strdup(&findings->arena, name)};
    return FALSE;
}

void judge_strays(const EraGame *game, GPtrArray *strays, Findings *findings)
{
    const EraLayer *layer;
    for (guint i = 0; (layer = era_game_layer(game, i)); i++) {
        if (layer->archive || layer->is_base)
            continue;
        g_autoptr(GPtrArray) names = path_children(layer->path, OS_FILE);
        for (guint j = 0; j < names->len; j++) {
            const char *name = names->pdata[j];
            g_autofree char *path = g_build_filename(layer->path, name, NULL);
            EraFile *file = era_name_is_clutter(name) || era_game_find(game, name, NULL)
                                ? NULL
                                : file_new_path(name, path, NULL);
            if (!file)
                continue;
            file->layer = layer;
            g_ptr_array_add(strays, file);
            judge_name(game, file, findings);
        }
    }
}

static gboolean is_pointer(const EraFile *file)
{
    static const char start[] = "version https://git-lfs.";
    g_autoptr(GBytes) bytes = file->size >= strlen(start) && file->size <= LARGEST_POINTER
                                  ? era_file_read(file, NULL)
                                  : NULL;
    return bytes && g_bytes_get_size(bytes) >= strlen(start) &&
           memcmp(g_bytes_get_data(bytes, NULL), start, strlen(start)) == 0;
}

typedef struct {
    gboolean is_pointer;
    EraKind kind; /* only for the endings that are judged by it */
} Content;

static const Content *content_of(const EraFile *file)
{
    static const char KEY;
    Content *content = file_kept(file, &KEY);
    if (content)
        return content;
    content = g_new0(Content, 1);
    content->is_pointer = is_pointer(file);
    if (name_has_ending(file->name, ".xmb") || name_has_ending(file->name, ".ddx"))
        content->kind = era_file_kind(file->path);
    return file_keep(file, &KEY, content, g_free);
}

static gboolean judge_content(const EraFile *file, Findings *findings)
{
    const Content *content = content_of(file);
    const char *name = name_last_part(file->name);
    if (content->is_pointer) {
        findings_add(findings, RULE_WRONG_FORMAT, file, WHOLE_FILE, name,
                     "%s is only a pointer of Git LFS; download the mod's release, which has the "
                     "file itself",
                     name);
        return FALSE;
    }
    if (name_has_ending(name, ".xmb") && content->kind == ERA_KIND_XML) {
        g_autofree char *plain = name_without_ending(file->name, ".xmb");
        Finding *finding = findings_add(findings, RULE_WRONG_FORMAT, file, WHOLE_FILE, name,
                                        "%s is XML text and not a compiled XMB; rename it to %s",
                                        name, name_last_part(plain));
        finding->fix = (Fix){FIX_MOVE_FILE, NULL, arena_strdup(&findings->arena, plain)};
    } else if (name_has_ending(name, ".ddx") && content->kind != ERA_KIND_DDS &&
               content->kind != ERA_KIND_ECF) {
        findings_add(findings, RULE_WRONG_FORMAT, file, WHOLE_FILE, name,
                     "%s is %s, and renaming does not make that a texture; convert it", name,
                     content->kind ? era_kind_describe(content->kind) : "some other kind of file");
    }
    return TRUE;
}

gboolean judge_loose_file(const EraGame *game, const EraFile *file, Findings *findings)
{
    return judge_name(game, file, findings) && judge_content(file, findings);
}

static void free_texts(gpointer texts)
{
    g_strfreev(texts);
}

static char **textures_of(const EraFile *file, GError **error)
{
    static const char KEY;
    char **textures = file_kept(file, &KEY);
    g_autoptr(GBytes) bytes = textures ? NULL : era_file_read(file, error);
    if (!bytes)
        return textures;
    if (name_has_ending(file->key, ".uax")) {
        g_autoptr(EraAnimation) animation = era_animation_read(bytes, file->name, error);
        textures = animation ? g_new0(char *, 1) : NULL;
    } else {
        g_autoptr(EraModel) model = era_model_read(bytes, file->name, error);
        textures = model ? g_strdupv((char **)era_model_info(model)->textures) : NULL;
    }
    return textures ? file_keep(file, &KEY, textures, free_texts) : NULL;
}

void judge_model(const Side *side, const EraFile *file, Findings *findings)
{
    g_autoptr(GError) error = NULL;
    char **textures = textures_of(file, &error);
    if (!textures)
        findings_add_error(findings, file, error);
    for (; textures && *textures; textures++) {
        Presence presence = names_look_up(&side->names, SCHEMA_PICTURE_FILE, *textures);
        if (presence == PRESENCE_FOUND)
            continue;
        gboolean in_maps = presence == PRESENCE_IN_MAPS;
        Finding *finding = findings_add(
            findings, in_maps ? RULE_MAP_ONLY_FILE : RULE_DANGLING_REFERENCE, file, WHOLE_FILE,
            *textures, "the model uses the texture \"%s\", which %s",
            findings_clip(findings, *textures), in_maps ? "only some maps have" : "does not exist");
        finding->topic = ".ddx file";
        findings_append(findings, finding, "put that file into the mod");
    }
}

/* Nobody knows which of two loose versions the game takes, so the hidden ones must be sound too. */
void judge_hidden_versions(const EraFile *winner, Findings *findings)
{
    for (const EraFile *file = winner->below; file && file != era_file_base(file);
         file = file->below) {
        g_autoptr(GError) error = NULL;
        const Outline *outline = outline_of(file, TRUE, &error);
        if (!outline)
            findings_add_error(findings, file, error);
        for (guint i = 0; outline && i < findings_count(&outline->findings); i++) {
            const Finding *finding = findings_get(&outline->findings, i);
            if (finding->rule == RULE_ENCODING || finding->rule == RULE_END_TAG)
                findings_share(findings, finding)->shown.file = file;
        }
        if (outline && file->layer == winner->layer && outline_of(winner, TRUE, NULL) &&
            !game_file_same(file, winner))
            findings_add(findings, RULE_TWIN, winner, WHOLE_FILE, "",
                         "%s lies beside this file and differs from it, and which of the two the "
                         "game takes is not known; remove one",
                         name_last_part(file->name));
    }
}

/* A finding needs a file, so it gets the merge's first. */
static const EraFile *first_file_of(const EraGame *game, const EraLayer *layer)
{
    for (guint i = 0; i < era_game_count(game); i++)
        for (const EraFile *file = era_game_file(game, i); file; file = file->below)
            if (file->layer == layer && !era_name_is_clutter(file->name) && strchr(file->key, '\\'))
                return file;
    return NULL;
}

void judge_merges(const EraGame *game, Findings *findings)
{
    const EraLayer *layer;
    for (guint i = 0; (layer = era_game_layer(game, i)); i++) {
        g_autofree char *reason = NULL;
        if (layer->archive || !merge_find_stale(game, layer->path, &reason, NULL) || !reason)
            continue;
        const EraFile *file = first_file_of(game, layer);
        if (file)
            findings_add(findings, RULE_STALE_MERGE, file, WHOLE_FILE, "",
                         "the merge that holds this file is out of date: %s; merge the mods again",
                         reason);
    }
}
