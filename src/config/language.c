#include "config/language.h"

#include "base/i18n.h"
#include "base/words.h"
#include "config/remembered_settings.h"
#include "config/settings_loader.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* gettext reads LANGUAGE, so what the locale asked for is kept beside it while it is overridden. */
static const char LOCALE_LANGUAGE[] = "GONGZHU_LOCALE_LANGUAGE";

static const char *variable(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : otherwise;
}

/* What the environment names for a category, whether or not it is installed. */
static const char *locale_asked_for(const char *category)
{
    return variable("LC_ALL", variable(category, variable("LANG", "C")));
}

static bool is_plain_c(const char *locale)
{
    return strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
}

/* Hong Kong and Macau write as Taiwan does. Returns NULL for a language that we do not speak. */
static const char *catalogue_of(const char *name)
{
    static const char *const TRADITIONAL[] = {"TW", "HK", "MO", "Hant"};
    const size_t length = strcspn(name, "_-.@:");
    const bool has_variant = name[length] == '_' || name[length] == '-';
    if ((length == 1 && name[0] == 'C') || (length == 2 && strncasecmp(name, "en", length) == 0))
        return "en";
    if (length != 2 || strncasecmp(name, "zh", length) != 0)
        return NULL;
    for (int i = 0; has_variant && i < COUNT_OF(TRADITIONAL); i++)
        if (strncasecmp(name + length + 1, TRADITIONAL[i], strlen(TRADITIONAL[i])) == 0)
            return "zh_TW";
    return "zh_CN";
}

/* For a locale's name or a list of them: the first that we speak, or else the list as it is. */
static const char *catalogue_for(const char *list)
{
    for (const char *name = list; *name != '\0'; name += strspn(name, ": ")) {
        const char *catalogue = catalogue_of(name);
        if (catalogue != NULL)
            return catalogue;
        name += strcspn(name, ":");
    }
    return list;
}

/* A locale that is not installed, as is common over ssh, still tells what the terminal shows. */
static void set_locale(void)
{
    const char *asked = locale_asked_for("LC_CTYPE");
    if (setlocale(LC_ALL, "") == NULL && setlocale(LC_CTYPE, "") == NULL &&
        (strcasestr(asked, "UTF-8") != NULL || strcasestr(asked, "utf8") != NULL))
        setlocale(LC_CTYPE, "C.UTF-8");
    setlocale(LC_NUMERIC, "C"); /* files and JSON have a decimal point everywhere */
}

void language_start(const char *folder)
{
    set_locale();
    bindtextdomain(PACKAGE, folder);
    const char *locale = locale_asked_for("LC_MESSAGES");
    const char *language = is_plain_c(locale) ? "en" : catalogue_for(variable("LANGUAGE", locale));
    /* With both set now, a later change does not move the environment under another thread. */
    setenv(LOCALE_LANGUAGE, language, true);
    setenv("LANGUAGE", variable(LOCALE_LANGUAGE, "en"), true);
    language_apply(LANGUAGE_AUTO);
}

/* gettext ignores LANGUAGE in the C locale, and since glibc 2.39 in C.UTF-8 too. The name with an
 * unknown territory loads C.UTF-8 all the same, and is not ignored. */
static void leave_c_locale(const char *language)
{
    /* musl ignores LANGUAGE altogether, but has a locale of any name. */
    char own[64];
    snprintf(own, sizeof own, "%s.UTF-8", language);
    if (setlocale(LC_MESSAGES, own) == NULL && setlocale(LC_MESSAGES, "C_ZZ.UTF-8") == NULL)
        setlocale(LC_MESSAGES, setlocale(LC_CTYPE, NULL));
}

void language_apply(Language language)
{
    const char *name = language == LANGUAGE_AUTO
                           ? variable(LOCALE_LANGUAGE, "en")
                           : display_option(DISPLAY_LANGUAGE)->choices[language];
    setenv("LANGUAGE", name, true);
    if (strcmp(name, "en") != 0 && language_can_change())
        leave_c_locale(name);
    else
        setlocale(LC_MESSAGES, "C");
    textdomain(PACKAGE); /* drops the translations that gettext has cached */
}

void language_follow_settings(const Settings *settings)
{
    Settings chosen = *settings;
    settings_recall(&chosen);
    language_apply(chosen.display.language);
}

void language_follow_file(const char *path)
{
    char usual[PATH_MAX];
    Error error;
    const char *file = path == NULL && settings_default_path(usual, &error) ? usual : path;
    struct stat status;
    const bool is_stream = file != NULL && (strcmp(file, "-") == 0 ||
                                            (stat(file, &status) == 0 && !S_ISREG(status.st_mode)));
    if (is_stream) {
        language_apply(LANGUAGE_AUTO);
        return;
    }
    Settings settings;
    settings_load(&settings, path, &(Problems){0});
    language_follow_settings(&settings);
    settings_free(&settings);
}

Language language_in_force(void)
{
    const DisplayOption *option = display_option(DISPLAY_LANGUAGE);
    const int index = word_index(variable("LANGUAGE", "en"), option->choices, option->choice_count);
    return index > LANGUAGE_AUTO && language_can_change() ? (Language)index : LANGUAGE_EN;
}

bool language_can_change(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}
