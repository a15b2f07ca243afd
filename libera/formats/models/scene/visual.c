#include "formats/models/scene/visual.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"
#include "formats/models/skeleton.h"

#include <string.h>

#define IDLE "Idle"
/* Each part looks through its model's elements for each clip. */
#define MAX_ELEMENTS 50000

/* Where a part comes from. */
typedef struct {
    const XmbNode *model;  /* NULL for one that is attached as a file */
    const XmbNode *attach; /* NULL for the first */
} Source;

typedef struct {
    EraScene *scene;
    const char *name;
    const XmbNode *root;
    EraTask *task;
    Source sources[SCENE_MAX_PARTS];
    GPtrArray *problems;   /* of models */
    GError *first_missing; /* of the animations that are nowhere */
    guint missing;
} Reading;

static const char *attribute(const XmbNode *node, const char *name)
{
    const char *value = xmb_node_attribute(node, name);
    return value ? value : "";
}

static gboolean has(const XmbNode *node, const char *name, const char *value)
{
    return g_ascii_strcasecmp(attribute(node, name), value) == 0;
}

/* The first child called `element` whose attribute `name` is `value`. */
static const XmbNode *find_child(const XmbNode *parent, const char *element, const char *name,
                                 const char *value)
{
    const XmbNode *node = xmb_node_child(parent, element);
    while (node && !has(node, name, value))
        node = xmb_node_next(node, element);
    return node;
}

static char *art_file(const char *name, const char *ending)
{
    g_autofree char *bare = name_without_ending(name + strspn(name, "\\/"), ending);
    g_autofree char *file = g_strconcat("art\\", bare, ending, NULL);
    return name_fold(file);
}

/* The case of a `logic` that holds without techs or modes, and once a building is complete. */
static const XmbNode *plain_case(const XmbNode *logic)
{
    const XmbNode *chosen = find_child(logic, "logicdata", "value", "");
    if (has(logic, "type", "BuildingCompletion"))
        return logic->last_child;
    return chosen || has(logic, "type", "Tech") ? chosen : xmb_node_child(logic, "logicdata");
}

static const XmbNode *main_model(const XmbNode *root)
{
    const XmbNode *model = find_child(root, "model", "name", attribute(root, "defaultmodel"));
    for (const XmbNode *at = root; (at = plain_case(xmb_node_child(at, "logic")));) {
        const XmbNode *chosen = find_child(root, "model", "name", attribute(at, "modelref"));
        model = chosen ? chosen : model;
    }
    return model ? model : xmb_node_child(root, "model");
}

/* The name of the model's file as the visual has it, or "". */
static const char *model_file(const XmbNode *model)
{
    const XmbNode *component = xmb_node_child(model, "component");
    const XmbNode *holder = plain_case(xmb_node_child(component, "logic"));
    const XmbNode *asset =
        find_child(xmb_node_child(holder, "asset") ? holder : component, "asset", "type", "Model");
    const XmbNode *file = xmb_node_child(asset, "file");
    return file ? file->text : "";
}

static const EraModel *load_model(Reading *reading, const char *name)
{
    GError *problem = NULL;
    const EraModel *model = art_model(reading->scene->art, name, &problem);
    if (problem)
        g_ptr_array_add(reading->problems, problem);
    return model;
}

static gboolean same_attachment(const XmbNode *a, const XmbNode *b)
{
    return has(a, "type", attribute(b, "type")) && has(a, "name", attribute(b, "name")) &&
           has(a, "tobone", attribute(b, "tobone"));
}

/* Many animations attach the same thing, and a model may not hold itself. */
static gboolean is_repeated(const Reading *reading, int parent, Source source)
{
    for (guint i = 1; i < reading->scene->parts->len; i++) {
        if (scene_part(reading->scene, i)->parent == parent &&
            same_attachment(reading->sources[i].attach, source.attach))
            return TRUE;
    }
    for (int at = parent; source.model && at != NO_PART;
         at = scene_part(reading->scene, at)->parent) {
        if (reading->sources[at].model == source.model)
            return TRUE;
    }
    return FALSE;
}

static gboolean add_part(Reading *reading, int parent, Source source, GError **error)
{
    const char *file = source.model ? model_file(source.model) : attribute(source.attach, "name");
    g_autofree char *name = art_file(file, ".ugx");
    Part part = {name, *file ? load_model(reading, name) : NULL, parent, NO_BONE, MATRIX_IDENTITY};
    const EraModel *holder = parent == NO_PART ? NULL : scene_part(reading->scene, parent)->model;
    if (holder)
        part.bone = skeleton_find(&holder->skeleton, xmb_node_attribute(source.attach, "tobone"));
    if (part.model && part.bone != NO_BONE) {
        const Skeleton *own = &part.model->skeleton;
        int from = skeleton_find(own, xmb_node_attribute(source.attach, "frombone"));
        part.offset = from == NO_BONE ? MATRIX_IDENTITY : matrix_invert(own->bones[from].world);
    }
    if (!scene_add_part(reading->scene, part, reading->name, error))
        return FALSE;
    reading->sources[reading->scene->parts->len - 1] = source;
    return TRUE;
}

/* Those of a `component` or an `anim`. */
static gboolean add_attachments(Reading *reading, int parent, const XmbNode *holder, GError **error)
{
    for (const XmbNode *attach = xmb_node_child(holder, "attach"); attach;
         attach = xmb_node_next(attach, "attach")) {
        Source source = {.attach = attach};
        if (has(attach, "type", "ModelRef"))
            source.model = find_child(reading->root, "model", "name", attribute(attach, "name"));
        if ((source.model || has(attach, "type", "ModelFile")) &&
            !is_repeated(reading, parent, source) && !add_part(reading, parent, source, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_parts(Reading *reading, GError **error)
{
    const XmbNode *first = main_model(reading->root);
    if (first && !add_part(reading, NO_PART, (Source){first}, error))
        return FALSE;
    gboolean any = FALSE;
    for (guint i = 0; i < reading->scene->parts->len; i++) {
        const XmbNode *model = reading->sources[i].model;
        any |= scene_part(reading->scene, i)->model != NULL;
        if (!add_attachments(reading, (int)i, xmb_node_child(model, "component"), error))
            return FALSE;
        for (const XmbNode *anim = xmb_node_child(model, "anim"); anim;
             anim = xmb_node_next(anim, "anim")) {
            if (!add_attachments(reading, (int)i, anim, error))
                return FALSE;
        }
    }
    if (!any && reading->problems->len > 0)
        g_propagate_error(error, g_ptr_array_steal_index(reading->problems, 0));
    else if (!any)
        fail_set(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                 "%s: the visual has no model; particles and lights cannot be shown",
                 reading->name);
    return any;
}

static const EraAnimation *load_animation(Reading *reading, const XmbNode *asset)
{
    const XmbNode *file = xmb_node_child(asset, "file");
    if (!file || !*file->text)
        return NULL;
    g_autofree char *name = art_file(file->text, ".uax");
    g_autoptr(GError) problem = NULL;
    const EraAnimation *animation = art_animation(reading->scene->art, name, &problem);
    if (!g_error_matches(problem, ERA_ERROR, ERA_ERROR_NOT_FOUND)) {
        if (problem)
            task_note_error(reading->task, ERA_SEVERITY_WARNING, problem);
    } else if (reading->missing++ == 0) {
        reading->first_missing = g_steal_pointer(&problem);
    }
    return animation;
}

static const EraAnimation *first_animation(Reading *reading, const XmbNode *anim)
{
    const EraAnimation *animation = NULL;
    for (const XmbNode *asset = xmb_node_child(anim, "asset"); asset && !animation;
         asset = xmb_node_next(asset, "asset"))
        animation = load_animation(reading, asset);
    return animation;
}

static const char *const *enabled_meshes(Arena *arena, const XmbNode *anim)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const XmbNode *node = xmb_node_child(anim, "meshEnable"); node && names->len < 16;
         node = xmb_node_next(node, "meshEnable"))
        g_ptr_array_add(names, arena_copy(arena, node->text, strnlen(node->text, 256)));
    g_ptr_array_add(names, NULL);
    gsize size = names->len * sizeof(char *);
    return memcpy(arena_alloc(arena, size), names->pdata, size);
}

static gboolean attaches(const XmbNode *holder, const XmbNode *attach)
{
    const XmbNode *node = xmb_node_child(holder, "attach");
    while (node && !same_attachment(node, attach))
        node = xmb_node_next(node, "attach");
    return node != NULL;
}

/* What each part shows during the action `type`. A part that has no such action is idle. */
static void find_states(Reading *reading, const char *type, gboolean moving, PartState *states)
{
    const XmbNode *anims[SCENE_MAX_PARTS] = {0};
    for (guint i = 0; i < reading->scene->parts->len; i++) {
        const Source *source = &reading->sources[i];
        const Part *part = scene_part(reading->scene, i);
        anims[i] = find_child(source->model, "anim", "type", type);
        if (!anims[i])
            anims[i] = find_child(source->model, "anim", "type", IDLE);
        states[i] = (PartState){
            .animation = moving && part->model ? first_animation(reading, anims[i]) : NULL,
            .optional_meshes = enabled_meshes(&reading->scene->arena, anims[i]),
        };
        if (part->parent != NO_PART)
            states[i].hidden = states[part->parent].hidden ||
                               (g_ascii_strcasecmp(source->attach->parent->name, "anim") == 0 &&
                                !attaches(anims[part->parent], source->attach));
    }
}

/* One for each file that `anim`, an action of the part `lead`, may play. */
static void add_clips(Reading *reading, guint lead, const XmbNode *anim)
{
    EraScene *scene = reading->scene;
    for (const XmbNode *asset = xmb_node_child(anim, "asset");
         asset && scene->clips->len <= SCENE_MAX_CLIPS; asset = xmb_node_next(asset, "asset")) {
        const EraAnimation *animation = load_animation(reading, asset);
        if (!animation)
            continue;
        PartState states[SCENE_MAX_PARTS];
        find_states(reading, attribute(anim, "type"), TRUE, states);
        states[lead].animation = animation;
        scene_add_clip(scene, attribute(anim, "type"), states, animation);
    }
}

static void add_all_clips(Reading *reading)
{
    EraScene *scene = reading->scene;
    PartState rest[SCENE_MAX_PARTS];
    find_states(reading, IDLE, FALSE, rest);
    scene_add_clip(scene, "", rest, NULL);
    g_autoptr(GHashTable) types = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (guint i = 0; i < scene->parts->len; i++) {
        const XmbNode *model = scene_part(scene, i)->model ? reading->sources[i].model : NULL;
        for (const XmbNode *anim = xmb_node_child(model, "anim"); anim;
             anim = xmb_node_next(anim, "anim")) {
            g_autofree char *type = g_ascii_strdown(attribute(anim, "type"), -1);
            guint before = scene->clips->len;
            if (!g_hash_table_contains(types, type))
                add_clips(reading, i, anim);
            if (scene->clips->len > before)
                g_hash_table_add(types, g_steal_pointer(&type));
        }
    }
}

static gboolean check_document(const XmbNode *root, const char *name, GError **error)
{
    if (g_ascii_strcasecmp(root->name, "visual") != 0)
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: this is no visual: its root is <%s>", name, root->name);
    guint count = 0;
    for (const XmbNode *node = root; node; node = xmb_node_walk(node, root))
        count++;
    return count <= MAX_ELEMENTS ||
           fail(error, ERA_ERROR, ERA_ERROR_LIMIT, "%s: the visual has more than %u elements", name,
                MAX_ELEMENTS);
}

gboolean visual_read(EraScene *scene, GBytes *bytes, const char *name, EraTask *task,
                     GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, name, error);
    if (!document || !check_document(xmb_document_root(document), name, error))
        return FALSE;
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    Reading reading = {scene, name, xmb_document_root(document), task, .problems = problems};
    if (!add_parts(&reading, error))
        return FALSE;
    for (guint i = 0; i < problems->len; i++) {
        fail_append((GError **)&problems->pdata[i], "; the model is left out");
        task_note_error(task, ERA_SEVERITY_WARNING, problems->pdata[i]);
    }
    add_all_clips(&reading);
    g_autoptr(GError) missing = reading.first_missing;
    if (reading.missing > 1)
        fail_append(&missing, "; it and %u more animations are left out", reading.missing - 1);
    else if (missing)
        fail_append(&missing, "; the animation is left out");
    if (missing)
        task_note_error(task, ERA_SEVERITY_WARNING, missing);
    return TRUE;
}
