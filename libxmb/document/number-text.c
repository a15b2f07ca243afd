/* The numbers in a value. */
#include "document/binary.h"

static const char *skip_digits(const char *at)
{
    while (*at >= '0' && *at <= '9')
        at++;
    return at;
}

gboolean number_text_scan(const char **at, NumberText *number)
{
    const char *start = *at + strspn(*at, " ");
    const char *digits = start + (*start == '-');
    const char *point = skip_digits(digits);
    const char *end = *point == '.' ? skip_digits(point + 1) : point;
    gboolean has_fraction = end > point + 1;
    /* `007` is a name, not a number. */
    if (point == digits ? !has_fraction : *digits == '0' && point > digits + 1)
        return FALSE;
    gboolean plain = point > digits && (end == point || has_fraction);

    if (*end == 'e' || *end == 'E') {
        const char *exponent = end + 1 + (end[1] == '-' || end[1] == '+');
        end = skip_digits(exponent);
        if (end == exponent)
            return FALSE;
        plain = FALSE;
    }
    *number = (NumberText){start, end - start, .whole = end == point, .plain = plain};
    *at = end + strspn(end, " ");
    return **at == ',' || **at == '\0';
}

float number_text_float(const NumberText *number)
{
    return (float)g_ascii_strtod(number->text, NULL);
}
