/* "Did you mean". */
#include "base/name.h"

#include <string.h>

#define MAX_LENGTH 255

static gboolean same_letter(char a, char b)
{
    return a == b || (g_ascii_isalpha(a) && (a ^ b) == ('a' ^ 'A'));
}

/* How many letters must be added, dropped, changed or swapped; `most` + 1 if it is more than that.
 */
static guint distance(const char *a, gsize a_length, const char *b, gsize b_length, guint most)
{
    guint rows[3][MAX_LENGTH + 1];
    for (guint j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (guint i = 1; i <= a_length; i++) {
        guint *row = rows[i % 3];
        const guint *last = rows[(i + 2) % 3];
        const guint *before_last = rows[(i + 1) % 3];
        guint least = row[0] = i;
        for (guint j = 1; j <= b_length; j++) {
            guint cost = last[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            cost = MIN(cost, MIN(last[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost = MIN(cost, before_last[j - 2] + 1);
            row[j] = cost;
            least = MIN(least, cost);
        }
        if (least > most)
            return most + 1;
    }
    return rows[a_length % 3][b_length];
}

const char *name_nearest(const char *word, const char *const *candidates, gsize count)
{
    gsize length = strlen(word);
    if (length > MAX_LENGTH)
        return NULL;
    const char *best = NULL;
    guint most = length < 6 ? 1 : length < 14 ? 2 : 3;
    for (gsize i = 0; i < count; i++) {
        gsize other = strlen(candidates[i]);
        if (other > MAX_LENGTH || other > length + most || length > other + most)
            continue;
        guint found = distance(word, length, candidates[i], other, most);
        if (found == 0)
            return candidates[i];
        if (found <= most) {
            best = candidates[i];
            most = found - 1;
        }
    }
    return best;
}
