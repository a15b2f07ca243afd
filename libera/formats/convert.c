/* Which file becomes which, by its format and the ending that is asked for. */
#include "formats/format.h"

#include "base/fail.h"
#include "base/name.h"
#include "system/input.h"
#include "system/os.h"

static gboolean leads_to(const FormatConversion *conversion, const char *output)
{
    return name_has_ending(output, conversion->ending) ||
           (conversion->into && era_file_kind(output) == conversion->into);
}

/* Without `to_file`, only those that give bytes. */
static const FormatConversion *find_conversion(const Format *format, const char *output,
                                               gboolean to_file)
{
    for (const FormatConversion *c = format->conversions; c && c->ending; c++) {
        if ((c->convert || to_file) && (!output || leads_to(c, output)))
            return c;
    }
    return NULL;
}

static gpointer fail_no_conversion(const Format *format, const char *name, GError **error)
{
    if (!format->conversions)
        return fail_kind_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED, format->refusal_kind,
                              "%s: this is %s, %s", name, format_phrase(format),
                              format->refusal
                                  ? format->refusal
                                  : "which cannot be converted; pictures, textures, maps, "
                                    "menus, models and their materials can");
    g_autoptr(GString) endings = g_string_new(NULL);
    for (const FormatConversion *c = format->conversions; c->ending; c++) {
        if (c->into)
            g_string_append_printf(endings, ", or be %s", era_kind_describe(c->into));
        else
            g_string_append_printf(endings, "%s%s", endings->len ? " or " : "", c->ending);
    }
    return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                     "%s: this is %s, so the output must end in %s", name, format_phrase(format),
                     endings->str);
}

static const char *needless_option(const FormatConversion *conversion,
                                   const EraAssetOptions *options)
{
    if (options->like && !(conversion->options & FORMAT_TAKES_LIKE))
        return "file to take after";
    if (options->format && !(conversion->options & FORMAT_TAKES_FORMAT))
        return "pixel format";
    if (options->animations && *options->animations &&
        !(conversion->options & FORMAT_TAKES_ANIMATIONS))
        return "animations";
    return NULL;
}

static const FormatConversion *choose(const FormatInput *input, gboolean to_file, GError **error)
{
    if (g_bytes_get_size(input->bytes) == 0)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: the file is empty", input->name);
    const Format *format = format_find(input);
    const FormatConversion *conversion = find_conversion(format, input->output, to_file);
    if (!conversion)
        return fail_no_conversion(format, input->name, error);
    const char *needless = needless_option(conversion, input->options);
    if (needless)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "%s: converting %s to %s needs no %s",
                         input->name, format_phrase(format), conversion->ending, needless);
    return conversion;
}

gboolean era_asset_uses_game(GBytes *bytes, const char *name, const char *ending,
                             const EraAssetOptions *options)
{
    FormatInput input = format_input(bytes, name, options, NULL);
    input.output = ending;
    const FormatConversion *conversion = choose(&input, TRUE, NULL);
    const char *like = input.options->like;
    return conversion &&
           (conversion->options & FORMAT_USES_GAME || (like && os_kind(like) == OS_MISSING));
}

GBytes *era_asset_convert_with(GBytes *bytes, const char *name, const char *ending,
                               const EraAssetOptions *options, EraTask *task, GError **error)
{
    FormatInput input = format_input(bytes, name, options, task);
    input.output = ending;
    const FormatConversion *conversion = choose(&input, FALSE, error);
    return conversion ? conversion->convert(&input, error) : NULL;
}

GBytes *era_asset_convert_bytes(GBytes *bytes, const char *name, const char *ending, EraTask *task,
                                GError **error)
{
    return era_asset_convert_with(bytes, name, ending, NULL, task, error);
}

static gboolean save(FormatInput *input, const char *output, GError **error)
{
    input->output = output;
    const FormatConversion *conversion = choose(input, TRUE, error);
    if (!conversion)
        return FALSE;
    if (conversion->save)
        return conversion->save(input, error);
    g_autoptr(GBytes) converted = conversion->convert(input, error);
    return converted && format_save(input, output, converted, error);
}

gboolean era_asset_save(GBytes *bytes, const char *name, const char *output,
                        const EraAssetOptions *options, EraTask *task, GError **error)
{
    FormatInput input = format_input(bytes, name, options, task);
    return save(&input, output, error);
}

gboolean era_asset_convert(const char *path, const char *output, const EraAssetOptions *options,
                           EraTask *task, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, ERA_MAX_ASSET_SIZE, error);
    return bytes && era_asset_save(bytes, path, output, options, task, error);
}

gboolean era_asset_export(const EraFile *file, const char *output, const EraAssetOptions *options,
                          EraTask *task, GError **error)
{
    g_autoptr(GBytes) bytes = era_file_read(file, error);
    FormatInput input = format_input(bytes, file->name, options, task);
    input.path = file->path;
    return bytes && save(&input, output, error);
}
