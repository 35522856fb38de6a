#include "io/entropy.h"

#include "base/i18n.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

enum { DRAWS_A_CALL = 256 / sizeof(uint64_t) };

/* On Linux getentropy() is getrandom(), and the BSDs and macOS have it too. */
bool entropy_draw(uint64_t numbers[], int count, Error *error)
{
    for (int done = 0; done < count; done += DRAWS_A_CALL)
        if (getentropy(numbers + done, sizeof *numbers * min_int(count - done, DRAWS_A_CALL)) != 0)
            return error_set(error, _("the system gives no random numbers: %s"), strerror(errno));
    return true;
}
