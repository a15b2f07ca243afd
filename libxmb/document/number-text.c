/* The numbers in a value. */
#include "document/binary.h"

static const char *skip_digits(const char *at)
{
    while (*at >= '0' && *at <= '9')
        at++;
    return at;
}

static const char *skip_blanks(const char *at)
{
    while (*at == ' ')
        at++;
    return at;
}

gboolean number_text_scan(const char **at, NumberText *number)
{
    const char *start = skip_blanks(*at);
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
    *at = skip_blanks(end);
    return **at == ',' || **at == '\0';
}

/* So many digits, and the power of ten below them, are exact as doubles. Their quotient is then
 * rounded just as strtod would round, in a fifth of its time. */
#define EXACT_DIGITS 15

double number_text_double(const NumberText *number)
{
    gboolean negative = *number->text == '-';
    if (!number->plain || number->length - negative > EXACT_DIGITS)
        return g_ascii_strtod(number->text, NULL);
    gint64 digits = 0;
    gint64 scale = 0;
    for (gsize i = negative; i < number->length; i++) {
        if (number->text[i] == '.') {
            scale = 1;
        } else {
            digits = digits * 10 + (number->text[i] - '0');
            scale *= 10;
        }
    }
    double magnitude = (double)digits / (double)MAX(scale, 1);
    return negative ? -magnitude : magnitude;
}
