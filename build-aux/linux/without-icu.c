/* Debian's libxml2 falls back on ICU, and its 30 MB of tables, to parse files in rare encodings.
 * erakit has libxml2 parse no file, and the toolkit only its own, which are UTF-8. So the download
 * that runs anywhere has this instead: an ICU that knows no encoding. */
#include <stdlib.h>
#include <unicode/ucnv.h>

UConverter *ucnv_open(const char *converterName, UErrorCode *err)
{
    *err = U_FILE_ACCESS_ERROR;
    return NULL;
}

/* The others take a converter, and there never is one. */
__attribute__((used)) static void never_called(void)
{
    abort();
}

/* Two steps, so that ICU's macros add its version to the name first. */
#define ALIAS(name) __asm__(".globl " #name "\n.set " #name ", never_called")
#define NEVER_CALLED(name) ALIAS(name)

NEVER_CALLED(ucnv_close);
NEVER_CALLED(ucnv_convertEx);
NEVER_CALLED(ucnv_setFromUCallBack);
NEVER_CALLED(ucnv_setToUCallBack);
NEVER_CALLED(UCNV_FROM_U_CALLBACK_STOP);
NEVER_CALLED(UCNV_TO_U_CALLBACK_STOP);
