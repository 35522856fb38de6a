#include "config/settings_loader.h"

#include "config/config_reader.h"
#include "config/shipped.h"
#include "io/files.h"
#include "io/lines.h"

#include <stdlib.h>
#include <unistd.h>

enum { MAX_CONFIG_BYTES = 256 * 1024 };

static void apply(Settings *settings, const char *name, const char *text, ConfigReader read,
                  Problems *problems)
{
    ConfigFile file;
    if (config_file_parse(&file, name, text, problems))
        read(settings, &file);
    config_file_close(&file);
}

/* The time of the last edit counts, so that going back to an earlier text is a change too. Even an
 * empty text differs from having no file, which is 0. */
static uint64_t fingerprint(const char *text, const struct stat *status)
{
    const struct timespec edited = file_modified(status);
    Rng hash = rng_seeded(1);
    if (S_ISREG(status->st_mode))
        hash = rng_branch(rng_seeded((uint64_t)edited.tv_sec), (uint64_t)edited.tv_nsec);
    for (; *text != '\0'; text++)
        hash = rng_branch(hash, (unsigned char)*text);
    return hash.state;
}

/* The caller frees `*text` either way. */
static bool read_text(LineReader *lines, char **text, Error *error)
{
    size_t size = 0;
    FILE *out = open_memstream(text, &size);
    if (out == NULL)
        return error_no_memory(error);
    Line line;
    LineStatus status = LINE_END;
    while ((status = lines_next(lines, &line, error)) == LINE_READ)
        fprintf(out, "%s\n", line.text);
    return (fclose(out) == 0 || error_no_memory(error)) && status == LINE_END;
}

static void apply_file(Settings *settings, const char *path, Problems *problems)
{
    Error error;
    char *text = NULL;
    LineReader *lines = lines_open(path, MAX_CONFIG_BYTES, &error);
    if (lines != NULL && read_text(lines, &text, &error)) {
        snprintf(settings->path, sizeof settings->path, "%s", path);
        settings->fingerprint = fingerprint(text, lines_status(lines));
        apply(settings, lines_name(lines), text, config_read_user, problems);
    } else {
        problems_add(problems, PROBLEM_ERROR, NULL, 0, &error);
    }
    free(text);
    lines_close(lines);
}

bool settings_default_path(char out[PATH_MAX], Error *error)
{
    return file_path(out, FOLDER_HOME, ".gongzhurc", error);
}

bool settings_load_built_in(Settings *settings, Problems *problems)
{
    const size_t errors_before = problems->errors;
    *settings = (Settings){.rules = rules_standard(), .display = display_defaults()};
    settings->seats[0] = spec_human();
    apply(settings, "data/levels.cfg", SHIPPED_LEVELS, config_read_levels, problems);
    return problems->errors == errors_before;
}

bool settings_load(Settings *settings, const char *path, Problems *problems)
{
    const size_t errors_before = problems->errors;
    if (!settings_load_built_in(settings, problems))
        return false;
    rule_sets_load(&settings->rule_sets, problems);

    char usual[PATH_MAX];
    Error error;
    if (path == NULL && settings_default_path(usual, &error) && access(usual, F_OK) == 0)
        path = usual;
    if (path != NULL)
        apply_file(settings, path, problems);
    return problems->errors == errors_before;
}
