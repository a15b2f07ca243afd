#include "formats/maps/map.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/number.h"
#include "core/task.h"
#include "system/folder.h"
#include "system/input.h"

/* Where the files of one map are. */
typedef struct {
    const FormatInput *input;
    char *stem;        /* of the input's name */
    Folder *beside;    /* on disk, or NULL */
    char *game_folder; /* with a backslash at its end, or NULL */
    guint players;     /* 0 if it is not known */
} Places;

static void places_clear(Places *places)
{
    g_free(places->stem);
    g_free(places->game_folder);
    g_clear_pointer(&places->beside, folder_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Places, places_clear)

static char *stem_of(const char *name)
{
    g_autofree char *key = name_key(name_last_part(name));
    const char *dot = strrchr(key, '.');
    return g_strndup(key, dot ? (gsize)(dot - key) : strlen(key));
}

static char *folder_of(const char *name)
{
    return g_strndup(name, (gsize)(name_last_part(name) - name));
}

/* The game's list of maps tells a map's folder, and how many of its starts are the players'. */
static void read_description(Places *places, const EraGame *game)
{
    const EraFile *list = era_game_find(game, "data\\scenariodescriptions.xml", NULL);
    const XmbDocument *document = list ? era_file_document(list, NULL) : NULL;
    const XmbNode *root = document ? xmb_document_root(document) : NULL;
    for (const XmbNode *info = xmb_node_child(root, "ScenarioInfo"); info;
         info = xmb_node_next(info, "ScenarioInfo")) {
        const char *file = xmb_node_attribute(info, "File");
        g_autofree char *stem = file ? stem_of(file) : NULL;
        if (g_strcmp0(stem, places->stem) != 0)
            continue;
        const char *players = xmb_node_attribute(info, "MaxPlayers");
        guint64 count = 0;
        if (players && number_parse_unsigned(players, 10, 0, G_MAXUINT, &count))
            places->players = (guint)count;
        g_autofree char *whole = g_strconcat("scenario\\", file, NULL);
        if (!places->game_folder)
            places->game_folder = folder_of(whole);
        return;
    }
}

static Places find_places(const FormatInput *input)
{
    Places places = {input, stem_of(input->name)};
    g_autofree char *folder = input->path ? g_path_get_dirname(input->path) : NULL;
    places.beside = folder ? folder_new(folder) : NULL;
    const EraGame *game = input->options->game;
    if (game && era_game_find(game, input->name, NULL))
        places.game_folder = folder_of(input->name);
    if (game)
        read_description(&places, game);
    return places;
}

/* NULL without an error if there is no such file. `label` becomes what messages call it. */
static GBytes *read_part(const Places *places, const char *stem, const char *ending, char **label,
                         GError **error)
{
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    g_autofree char *compiled = g_strconcat(name, ".xmb", NULL);
    *label = places->beside ? folder_find(places->beside, name, NULL) : NULL;
    if (!*label && places->beside)
        *label = folder_find(places->beside, compiled, NULL);
    if (*label)
        return input_read(*label, ERA_MAX_ASSET_SIZE, error);
    if (!places->game_folder)
        return NULL;
    *label = g_strconcat(places->game_folder, name, NULL);
    const EraGame *game = places->input->options->game;
    const EraFile *file = era_game_find(game, *label, NULL);
    file = file ? file : era_game_find_in_maps(game, *label);
    return file ? era_file_read(file, error) : NULL;
}

static void add_mark(GameMap *map, MarkKind kind, const XmbNode *node, guint number)
{
    const char *position = xmb_node_attribute(node, "Position");
    g_auto(GStrv) parts = g_strsplit(position ? position : "", ",", 4);
    if (g_strv_length(parts) != 3)
        return;
    /* One beyond the terrain is never drawn, so it need not be exact. */
    double x = g_ascii_strtod(parts[0], NULL);
    double z = g_ascii_strtod(parts[2], NULL);
    if (x >= 0 && x < 1e7 && z >= 0 && z < 1e7) {
        Mark mark = {(float)x, (float)z, number};
        g_array_append_val(map->marks[kind], mark);
    }
}

/* MARK_KINDS for one that players never see. */
static MarkKind kind_of_object(const char *object)
{
    static const struct {
        const char *start;
        MarkKind kind;
    } NAMES[] = {
        {"game_base_socket", MARK_BASE},
        {"hook_bldg_minibase", MARK_SMALL_BASE},
        {"sys_marker_crate", MARK_RESOURCE},
        {"rsrc_", MARK_RESOURCE},
        {"hook_bonus_", MARK_RESOURCE},
        {"hook_spawner_supply", MARK_RESOURCE},
        {"fld_egg_supplycrate", MARK_RESOURCE},
        {"sys_", MARK_KINDS},
        {"snd_", MARK_KINDS},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (g_ascii_strncasecmp(object, NAMES[i].start, strlen(NAMES[i].start)) == 0)
            return NAMES[i].kind;
    }
    return MARK_OBJECT;
}

static void add_marks(GameMap *map, const XmbNode *root, gboolean scenery, guint players)
{
    for (const XmbNode *node = xmb_node_child(xmb_node_child(root, "Objects"), "Object"); node;
         node = xmb_node_next(node, "Object")) {
        MarkKind kind = kind_of_object(node->text);
        if (kind != MARK_KINDS)
            add_mark(map, scenery && kind == MARK_OBJECT ? MARK_SCENERY : kind, node, 0);
    }
    for (const XmbNode *node = xmb_node_child(xmb_node_child(root, "Positions"), "Position"); node;
         node = xmb_node_next(node, "Position")) {
        const char *text = xmb_node_attribute(node, "Number");
        guint64 number = 0;
        if (text && number_parse_unsigned(text, 10, 0, players ? players : 99, &number))
            add_mark(map, MARK_START, node, (guint)number);
    }
}

/* The scenery does without its scenario. */
static XmbDocument *read_scenario(const Places *places)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *label = NULL;
    g_autoptr(GBytes) bytes = read_part(places, places->stem, ".scn", &label, &error);
    XmbDocument *scenario = bytes ? xmb_document_parse(bytes, label, &error) : NULL;
    if (error)
        task_note_error(places->input->task, ERA_SEVERITY_WARNING, error);
    return scenario;
}

/* The map does without its paint. */
static EraTexture *read_paint(const Places *places, const char *stem)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *label = NULL;
    g_autoptr(GBytes) bytes = read_part(places, stem, ".xtt", &label, &error);
    EraTexture *paint = bytes ? terrain_read_paint(bytes, label, &error) : NULL;
    if (error)
        task_note_error(places->input->task, ERA_SEVERITY_WARNING, error);
    return paint;
}

static gboolean read_ground(GameMap *map, const Places *places, const XmbNode *scenario,
                            GError **error)
{
    const XmbNode *named = xmb_node_child(scenario, "Terrain");
    const char *const stems[] = {named && *named->text ? named->text : places->stem, places->stem};
    for (gsize i = 0; i < G_N_ELEMENTS(stems); i++) {
        g_autoptr(GError) failure = NULL;
        g_autofree char *label = NULL;
        g_autoptr(GBytes) bytes = read_part(places, stems[i], ".xsd", &label, &failure);
        if (failure) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return FALSE;
        }
        if (!bytes)
            continue;
        map->terrain = terrain_read(bytes, label, error);
        map->paint = map->terrain ? read_paint(places, stems[i]) : NULL;
        return map->terrain != NULL;
    }
    return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                "%s: its terrain, %s.xsd, is neither beside it nor in the game",
                places->input->name, stems[0]);
}

GameMap *game_map_read(const FormatInput *input, GError **error)
{
    g_autoptr(XmbDocument) given = xmb_document_parse(input->bytes, input->name, error);
    if (!given)
        return NULL;
    g_auto(Places) places = find_places(input);
    g_autofree char *key = name_key(input->name);
    gboolean is_scenery = name_has_ending(key, ".sc2");
    g_autoptr(XmbDocument) scenario = is_scenery ? read_scenario(&places) : g_steal_pointer(&given);
    const XmbNode *root = scenario ? xmb_document_root(scenario) : NULL;

    g_autoptr(GameMap) map = g_new0(GameMap, 1);
    for (gsize kind = 0; kind < MARK_KINDS; kind++)
        map->marks[kind] = g_array_new(FALSE, FALSE, sizeof(Mark));
    if (!read_ground(map, &places, root, error))
        return NULL;
    add_marks(map, root, FALSE, places.players);
    if (is_scenery)
        add_marks(map, xmb_document_root(given), TRUE, places.players);
    return g_steal_pointer(&map);
}

void game_map_free(GameMap *map)
{
    if (!map)
        return;
    terrain_free(map->terrain);
    era_texture_free(map->paint);
    for (gsize kind = 0; kind < MARK_KINDS; kind++)
        g_array_unref(map->marks[kind]);
    g_free(map);
}
