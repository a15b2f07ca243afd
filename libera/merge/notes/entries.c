#include "merge/notes/entries.h"

#include "base/hash.h"
#include "data/menu.h"
#include "data/play/links.h"

#include <string.h>

typedef struct {
    EraPatchEntry shown; /* first, so that one is the other */
    guint rank;
    GArray *lines;
} Entry;

struct Entries {
    EraPatchNotes shown; /* likewise */
    GPtrArray *all;
    GHashTable *by_name;
    GHashTable *squads;  /* for an object's Record, that of the squad that players know it as */
    GHashTable *indexed; /* the Tables whose squads are in there */
    Arena arena;
};

static const char *keep(Entries *entries, const char *text)
{
    return text ? arena_strdup(&entries->arena, text) : NULL;
}

static void entry_free(gpointer entry)
{
    g_array_unref(((Entry *)entry)->lines);
    g_free(entry);
}

Entries *entries_new(const EraMod *mod)
{
    Entries *entries = g_new0(Entries, 1);
    entries->shown.title = keep(entries, mod->title);
    entries->shown.version = keep(entries, mod->version);
    entries->all = g_ptr_array_new_with_free_func(entry_free);
    entries->by_name = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    entries->squads = g_hash_table_new(NULL, NULL);
    entries->indexed = g_hash_table_new(NULL, NULL);
    return entries;
}

void era_patch_notes_free(EraPatchNotes *notes)
{
    Entries *entries = (Entries *)notes;
    if (!entries)
        return;
    g_ptr_array_unref(entries->all);
    g_hash_table_unref(entries->by_name);
    g_hash_table_unref(entries->squads);
    g_hash_table_unref(entries->indexed);
    arena_clear(&entries->arena);
    g_free(entries);
}

static guint closeness(const Record *squad, const Record *object)
{
    if (!squad)
        return 0;
    return 1U + (squad->reached != 0) + 2U * (squad->offered != 0) +
           4U * (guint)caseless_equal(squad->shown.name, object->shown.name);
}

static void index_squads(const Entries *entries, const Tables *tables)
{
    const GPtrArray *squads = tables->in_order[SCHEMA_SQUAD];
    for (guint i = 0; i < squads->len; i++) {
        const Record *squad = squads->pdata[i];
        g_autoptr(GPtrArray) members = squad_members(squad);
        for (guint j = 0; j < members->len; j++) {
            const Record *object = members->pdata[j];
            if (closeness(squad, object) >
                closeness(g_hash_table_lookup(entries->squads, object), object))
                g_hash_table_insert(entries->squads, (gpointer)object, (gpointer)squad);
        }
    }
}

/* A building may be a squad's member too, but its object has the name that players know. */
static const Record *unit_of(const Entries *entries, const Tables *tables, const Record *record)
{
    if (record->kind != SCHEMA_OBJECT || menu_is_building(record))
        return record;
    if (g_hash_table_add(entries->indexed, (gpointer)tables))
        index_squads(entries, tables);
    const Record *squad = g_hash_table_lookup(entries->squads, record);
    return squad ? squad : record;
}

/* Units, buildings, techs and the other kinds, then the remaining objects, then files. */
static void place(Entry *entry, const Record *record)
{
    SchemaKind kind = record ? record->kind : SCHEMA_NOTHING;
    gboolean is_building = kind == SCHEMA_OBJECT && menu_is_building(record);
    if (kind == SCHEMA_SQUAD || is_building) {
        entry->rank = is_building;
        entry->shown.section = is_building ? "Buildings" : "Units";
    } else if (kind == SCHEMA_OBJECT || kind == SCHEMA_NOTHING) {
        entry->rank = SCHEMA_KINDS + !record;
        entry->shown.section = record ? "Other objects" : "Files";
    } else {
        entry->rank = kind;
        entry->shown.section = schema_kind_info(kind)->heading;
    }
}

static Entry *entry_for(Entries *entries, const Record *record, const char *file)
{
    const char *name = record ? record->shown.name : file;
    g_autofree char *both = g_strdup_printf("%s %s", record ? record->shown.kind : "", name);
    g_autofree char *key = g_ascii_strdown(both, -1);
    Entry *entry = g_hash_table_lookup(entries->by_name, key);
    if (entry)
        return entry;
    entry = g_new0(Entry, 1);
    g_autofree char *title = clipped_copy(record ? record_label(record) : file);
    entry->shown = (EraPatchEntry){.kind = record ? schema_kind_info(record->kind)->word : NULL,
                                   .name = keep(entries, name),
                                   .title = keep(entries, title)};
    entry->lines = g_array_new(FALSE, FALSE, sizeof(EraPatchLine));
    place(entry, record);
    g_hash_table_insert(entries->by_name, g_steal_pointer(&key), entry);
    g_ptr_array_add(entries->all, entry);
    return entry;
}

/* A label in the middle of a sentence: "Weapon Cannon, Range" is "weapon Cannon, range". */
static char *lower_label(const char *label)
{
    char *lower = g_strdup(label);
    for (char *step = lower; step; step = strstr(step, ", "), step = step ? step + 2 : NULL)
        if (step[0] && g_ascii_islower(step[1]))
            step[0] = g_ascii_tolower(step[0]);
    return lower;
}

/* `label` is the last step of the line's. */
static char *phrase(const EraPatchLine *line, const char *label)
{
    const char *value = line->after ? line->after : line->before;
    if (line->kind == ERA_DIFFERENCE_CHANGED && !*value)
        return g_strconcat(label, *label ? " " : "", "changed", NULL);
    if (line->kind == ERA_DIFFERENCE_CHANGED) {
        /* Two sentences about one subject name it once. */
        const char *colon = strstr(value, ": ");
        gsize subject = colon ? (gsize)(colon - value) + strlen(": ") : 0;
        value += strncmp(line->before, value, subject) == 0 ? subject : 0;
        return g_strconcat(label, *label ? " " : "", line->before, " → ", value, NULL);
    }
    gboolean is_phrase = strchr(value, ' ') && !g_ascii_isdigit(*value);
    if (*label)
        return g_strconcat(line->after ? "adds " : "removes ", label,
                           is_phrase ? " ("
                           : *value  ? " "
                                     : "",
                           value, is_phrase ? ")" : "", NULL);
    if (!line->after)
        return g_strdup("removed");
    return *value ? g_strconcat("new (", value, ")", NULL) : g_strdup("new");
}

/* A member is named where its squad has others, or where it comes or goes as a whole. */
static void name_member(GString *part, const Record *unit, const Record *member,
                        const EraPatchLine *line)
{
    const XmbNode *first = xmb_node_child(xmb_node_child(unit->node, "Units"), "Unit");
    gboolean is_main =
        !xmb_node_next(first, "Unit") || caseless_equal(unit->shown.name, member->shown.name);
    if (is_main && *line->label)
        return;
    gboolean has_own_title = !caseless_equal(record_label(unit), record_label(member));
    g_string_append_printf(part, "member %.240s",
                           has_own_title ? record_label(member) : member->shown.name);
}

void entries_add(Entries *entries, const Tables *tables, const Record *record, EraPatchLine line)
{
    const Record *unit = record ? unit_of(entries, tables, record) : NULL;
    g_autoptr(GString) part = g_string_new(NULL);
    if (unit != record)
        name_member(part, unit, record, &line);
    g_autofree char *label = lower_label(line.label);
    const char *last = g_strrstr(label, ", ");
    if (last)
        g_string_append_len(g_string_append(part, part->len > 0 ? ", " : ""), label, last - label);
    g_autofree char *change = phrase(&line, last ? last + 2 : label);
    g_autofree char *text = g_strconcat(part->str, part->len > 0 ? ": " : "", change, NULL);
    line.text = text;
    line.part = part->str;
    line.record_kind = record ? schema_kind_info(record->kind)->word : NULL;
    line.record = record ? record->shown.name : NULL;
    const char **texts[] = {&line.label, &line.before, &line.after, &line.text,
                            &line.part,  &line.record, &line.path,  &line.file};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = keep(entries, *texts[i]);
    g_array_append_val(entry_for(entries, unit, line.file)->lines, line);
}

static int compare_entries(gconstpointer first, gconstpointer second)
{
    const Entry *a = *(Entry *const *)first;
    const Entry *b = *(Entry *const *)second;
    if (a->rank != b->rank)
        return (a->rank > b->rank) - (a->rank < b->rank);
    return g_ascii_strcasecmp(a->shown.title, b->shown.title);
}

EraPatchNotes *entries_finish(Entries *entries)
{
    GPtrArray *all = entries->all;
    g_ptr_array_sort(all, compare_entries);
    gboolean follows_namesake = FALSE;
    for (guint i = 0; i < all->len; i++) {
        Entry *entry = all->pdata[i];
        gboolean has_namesake =
            i + 1 < all->len && compare_entries(&all->pdata[i], &all->pdata[i + 1]) == 0;
        if (has_namesake || follows_namesake) {
            g_autofree char *title =
                g_strdup_printf("%s (%.240s)", entry->shown.title, entry->shown.name);
            entry->shown.title = keep(entries, title);
        }
        follows_namesake = has_namesake;
        entry->shown.lines = &g_array_index(entry->lines, EraPatchLine, 0);
        entry->shown.n_lines = entry->lines->len;
    }
    entries->shown.entries = (const EraPatchEntry *const *)all->pdata;
    entries->shown.n_entries = all->len;
    return &entries->shown;
}
