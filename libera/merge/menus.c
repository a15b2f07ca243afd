#include "merge/menus.h"

#include "base/hash.h"
#include "base/name.h"
#include "data/menu.h"
#include "merge/nodes.h"

#include <era/data.h>

/* Equal for two commands that do the same in one slot. */
static char *identify(const XmbNode *command)
{
    g_autofree char *text = g_strdup_printf("%d %s %s", menu_position(command),
                                            menu_command_type(command), command->text);
    return name_fold(text);
}

/* The identities of an object's commands. `object` may be NULL. */
static GHashTable *commands_of(const XmbNode *object)
{
    GHashTable *commands = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (const XmbNode *node = object ? object->first_child : NULL; node; node = node->next)
        if (menu_position(node) >= 0)
            g_hash_table_add(commands, identify(node));
    return commands;
}

static gboolean holds(GHashTable *commands, const XmbNode *command)
{
    g_autofree char *identity = identify(command);
    return g_hash_table_contains(commands, identity);
}

/* The first of `commands` that one version has and the other lacks. */
static const XmbNode *first_own(const GPtrArray *commands, GHashTable *own, GHashTable *other)
{
    for (guint i = 0; i < commands->len; i++)
        if (holds(own, commands->pdata[i]) && !holds(other, commands->pdata[i]))
            return commands->pdata[i];
    return NULL;
}

/* The versions that have a command in the slot which another lacks, while that one has a command
 * which they lack. `added` has the slot's commands that the game lacks. */
static guint find_sides(const Scope *scope, const GPtrArray *added, const GPtrArray *sets,
                        XmbSide *sides)
{
    guint count = 0;
    for (guint v = 0; v < sets->len; v++) {
        const XmbNode *own = NULL;
        for (guint other = 0; !own && other < sets->len; other++)
            if (first_own(added, sets->pdata[other], sets->pdata[v]))
                own = first_own(added, sets->pdata[v], sets->pdata[other]);
        if (!own)
            continue;
        sides[count] = (XmbSide){scope->mods[v], menu_command_name(own), own};
        while (sides[sides[count].alike].node != own)
            sides[count].alike++;
        count++;
    }
    return count;
}

static void settle_slot(const Scope *scope, const char *name, const GPtrArray *added,
                        const GPtrArray *sets)
{
    g_autofree XmbSide *sides = g_new0(XmbSide, sets->len);
    guint count = find_sides(scope, added, sets, sides);
    if (count < 2)
        return;
    const XmbNode *first = added->pdata[0];
    g_autofree char *path = g_strdup_printf("%s[%s]/%s[Position=%d]", first->parent->name, name,
                                            first->name, menu_position(first));
    XmbChoice choice = {.path = path, .is_whole = TRUE, .sides = sides, .n_sides = count};
    guint winner = judge_ask(scope->judge, ERA_CONFLICT_SLOT, &choice, scope->file);
    for (guint v = 0; winner < count && v < sets->len; v++)
        for (guint i = 0; scope->mods[v] == sides[winner].version && i < added->len; i++)
            if (!holds(sets->pdata[v], added->pdata[i]))
                node_remove(added->pdata[i]);
}

void menus_settle(const Scope *scope, const Versions *records, const char *name, XmbNode *object)
{
    if (records->count < 2 || !xmb_node_child(object, "Command"))
        return;
    g_autoptr(GHashTable) of_game = commands_of(records->base);
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for (guint i = 0; i < records->count; i++)
        g_ptr_array_add(sets, commands_of(records->roots[i]));

    for (int position = 0; position < ERA_MENU_SLOTS; position++) {
        g_autoptr(GPtrArray) added = g_ptr_array_new();
        guint kept = 0;
        for (XmbNode *node = object->first_child; node; node = node->next) {
            if (menu_position(node) != position)
                continue;
            if (holds(of_game, node))
                kept++;
            else
                g_ptr_array_add(added, node);
        }
        /* A slot that the game itself shares, as among the leaders' units, has room for more. */
        if (kept < 2 && added->len >= 2)
            settle_slot(scope, name, added, sets);
    }
}
