#include <era/core.h>
#include <xmb/core.h>

EraNote *era_note_new(EraSeverity severity, const GError *error)
{
    EraNote note = {severity, error->message, error->domain, error->code};
    g_autofree char *file = xmb_error_locate(error, &note.line, &note.column);
    note.file = file;
    note.kind = xmb_error_kind(error);
    note.cause = xmb_error_cause(error);
    return era_note_copy(&note);
}

EraNote *era_note_copy(const EraNote *note)
{
    EraNote *copy = g_memdup2(note, sizeof *note);
    copy->message = g_strdup(note->message);
    copy->file = g_strdup(note->file);
    copy->cause = copy->message + (note->cause ? note->cause - note->message : 0);
    return copy;
}

void era_note_free(EraNote *note)
{
    if (!note)
        return;
    g_free((char *)note->message);
    g_free((char *)note->file);
    g_free(note);
}
