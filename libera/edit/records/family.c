#include "edit/records/family.h"

#include "base/fail.h"
#include "base/name.h"
#include "data/play/links.h"

#include <era/clone.h>
#include <string.h>

/* It leaves room for what is added to it, and for a file's folder and ending. */
#define LONGEST_NEW_NAME 100

/* An object cannot share its name with an object type, since effects name either. */
static const Record *find_taker(const Tables *tables, SchemaKind kind, const char *name)
{
    const Record *taker = tables_find(tables, kind, name);
    return taker || kind != SCHEMA_OBJECT ? taker : tables_find(tables, SCHEMA_OBJECT_TYPE, name);
}

static gboolean is_free(const Tables *tables, const char *name)
{
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= SCHEMA_OBJECT_TYPE; kind++)
        if (tables_find(tables, kind, name))
            return FALSE;
    return TRUE;
}

/* `stem`, or else that with a number. `given` holds more names that are taken, or is NULL. */
static char *first_free(const Tables *tables, const char *stem, GHashTable *given)
{
    char *name = g_strdup(stem);
    for (guint number = 2; !is_free(tables, name) || (given && g_hash_table_contains(given, name));
         number++) {
        g_free(name);
        name = g_strdup_printf("%s_%u", stem, number);
    }
    return name;
}

char *era_data_new_name(const EraData *data, const char *title)
{
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    g_autofree char *plain = g_str_to_ascii(valid, "C");
    g_autoptr(GString) stem = g_string_new(NULL);
    for (const char *at = plain; *at && stem->len < LONGEST_NEW_NAME / 2; at++) {
        if (g_ascii_isalnum(*at) && stem->len > 0 && !g_ascii_isalnum(at[-1]))
            g_string_append_c(stem, '_');
        if (g_ascii_isalnum(*at))
            g_string_append_c(stem, g_ascii_tolower(*at));
    }
    if (!name_check(stem->str, NULL))
        g_string_prepend(stem, stem->len ? "new_" : "new");
    return first_free(data->tables, stem->str, NULL);
}

/* It becomes the name of a file, and stands in lists with commas. */
static gboolean check_new_name(const char *name, GError **error)
{
    gboolean plain = name_check(name, NULL) && *name != ' ' && *name != '.';
    for (const char *at = name; *at; at++)
        plain &= g_ascii_isalnum(*at) || strchr("_-. ", *at);
    if (plain && strlen(name) <= LONGEST_NEW_NAME)
        return TRUE;
    return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, "bad-record-name",
                     "\"%.120s\" cannot be a record's name. Use up to %d of the letters a to z, "
                     "digits and _; the title that players see can be anything",
                     name, LONGEST_NEW_NAME);
}

static void add_record(GPtrArray *family, GHashTable *seen, const Record *record)
{
    if (record && g_hash_table_add(seen, (gpointer)record))
        g_ptr_array_add(family, (gpointer)record);
}

static void add_relatives(const Tables *tables, GPtrArray *family, GHashTable *seen,
                          const Record *record)
{
    const Links *links = record->links;
    if (record->kind == SCHEMA_LEADER)
        add_record(family, seen, named_by_child(tables, record, "Tech", SCHEMA_TECH));
    for (guint i = 0; record->kind == SCHEMA_SQUAD && i < links->brings.len; i++)
        add_record(family, seen,
                   record == family->pdata[0] ? squad_member(record, links->brings.pdata[i])
                                              : links->brings.pdata[i]);
    for (guint i = 0; i < links->aimed.len; i++) {
        const Effect *effect = links->aimed.pdata[i];
        if (effect->change == CHANGE_TRANSFORM && effect->from == record)
            add_record(family, seen, effect->named);
    }
    gboolean of_leader = ((const Record *)family->pdata[0])->kind == SCHEMA_LEADER;
    for (guint i = 0; of_leader && i < links->needed_by.len; i++) {
        const Record *tech = links->needed_by.pdata[i];
        if (tech_is_automatic(tech) && !tech->links->needs_one)
            add_record(family, seen, tech);
    }
}

/* The new name and those words of `name` that the source's lacks: `rangers_odst`. */
static char *derive_name(const char *new_name, const Record *source, const Record *record)
{
    g_autofree char *known = g_ascii_strdown(source->shown.name, -1);
    g_autofree char *own = g_ascii_strdown(record->shown.name, -1);
    g_auto(GStrv) known_words = g_strsplit_set(known, "_ ", -1);
    g_auto(GStrv) words = g_strsplit_set(own, "_ ", -1);
    GString *name = g_string_new(new_name);
    for (char **word = words; *word && name->len < strlen(new_name) + 40; word++)
        if (**word && !g_strv_contains((const char *const *)known_words, *word))
            g_string_append_printf(name, "_%.40s", *word);
    g_strcanon(name->str, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-.", '_');
    return g_string_free(name, FALSE);
}

GPtrArray *family_plan(const Tables *tables, const Record *source, const char *new_name,
                       Renames *renames, GError **error)
{
    if (!check_new_name(new_name, error))
        return NULL;
    g_autoptr(GPtrArray) family = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    add_record(family, seen, source);
    for (guint i = 0; i < family->len; i++)
        add_relatives(tables, family, seen, family->pdata[i]);

    /* A squad and an object of one name keep sharing it, since an icon is for either. */
    g_autoptr(GHashTable) by_old_name = caseless_table_new(g_free);
    g_autoptr(GHashTable) given = caseless_table_new(NULL);
    for (guint i = 0; i < family->len; i++) {
        const Record *record = family->pdata[i];
        char *name = g_hash_table_lookup(by_old_name, record->shown.name);
        if (!name) {
            g_autofree char *stem = derive_name(new_name, source, record);
            name = i == 0 ? g_strdup(new_name) : first_free(tables, stem, given);
            g_hash_table_insert(by_old_name, (gpointer)record->shown.name, name);
            g_hash_table_add(given, name);
        }
        const Record *taker = find_taker(tables, record->kind, name);
        if (taker)
            return fail_kind_null(error, ERA_ERROR, ERA_ERROR_CONFLICT, "name-taken",
                                  "the name \"%s\" is taken by another %s. Choose a new one", name,
                                  schema_kind_info(taker->kind)->noun);
        renames_add(renames, record->kind, record->shown.name, name);
    }
    return g_steal_pointer(&family);
}
