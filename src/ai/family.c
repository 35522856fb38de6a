#include "ai/family.h"

#include "base/i18n.h"
#include "base/words.h"

#define FAMILY_ADDRESS(name) &(name),
static const Family *const FAMILIES[] = {FAMILY_LIST(FAMILY_ADDRESS)};

int family_count(void)
{
    return COUNT_OF(FAMILIES); /* NOLINT(bugprone-sizeof-expression): an array of pointers */
}

const Family *family_at(int index)
{
    return FAMILIES[index];
}

const Family *family_find(const char *name)
{
    for (int i = 0; i < family_count(); i++)
        if (word_equal(name, FAMILIES[i]->name))
            return FAMILIES[i];
    return NULL;
}

int family_find_param(const Family *family, const char *name, Error *error)
{
    if (family->param_count == 0) {
        error_set(error, _("%s has no parameters, so \"%.60s\" cannot be set"), family->name, name);
        return -1;
    }
    const char *names[MAX_PARAMS];
    for (int i = 0; i < family->param_count; i++)
        names[i] = family->params[i].name;
    const int index = word_index(name, names, family->param_count);
    if (index < 0) {
        char list[ERROR_SIZE / 2];
        words_join(list, sizeof list, names, family->param_count);
        error_set(error, _("%s has no parameter \"%.60s\"; did you mean \"%s\"? (choices: %s)"),
                  family->name, name, word_nearest(name, names, family->param_count), list);
    }
    return index;
}
