#include "base/words.h"
#include "cli/shared/command.h"
#include "config/language.h"
#include "config/remembered_settings.h"
#include "config/settings_loader.h"
#include "config/settings_writer.h"

#include <stdlib.h>
#include <string.h>

enum { FLAG_INIT };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_INIT] = {"init", NULL, N_("write a commented file, if there is none")},
};

static ExitStatus init(const char *given_path)
{
    char usual[PATH_MAX];
    char shown[PATH_MAX];
    const Language language = language_in_force();
    bool existed = false;
    Error error;
    if (given_path != NULL && strcmp(given_path, "-") == 0)
        return fputs(settings_default_text(language), stdout) >= 0 ? STATUS_OK : STATUS_FAILED;
    if (given_path == NULL && !settings_default_path(usual, &error))
        return fail_run(&error);
    const char *path = given_path != NULL ? given_path : usual;
    if (!settings_write_default(path, language, &existed, &error))
        return fail_file(&error);
    text_copy_harmless(shown, sizeof shown, path);
    fprintf(stderr, existed ? _("%s exists already, and is left as it is.\n") : _("Wrote %s.\n"),
            shown);
    return STATUS_OK;
}

/* The caller frees it; NULL if memory is short. */
static char *text_of(const Settings *settings)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out != NULL) {
        settings_write(out, settings);
        fclose(out);
    }
    return text;
}

/* Both texts have the same settings on the same lines. */
static void print_differing_lines(char *chosen, char *configured)
{
    const char *heading = _("# At the table, choices made on screen apply until the file changes:");
    while (chosen != NULL && configured != NULL) {
        const char *line = word_split(&chosen, "\n");
        if (strcmp(line, word_split(&configured, "\n")) == 0)
            continue;
        if (heading != NULL)
            printf("\n%s\n", heading);
        printf("#   %s\n", line);
        heading = NULL;
    }
}

static void print_choices(const Settings *settings)
{
    Settings chosen = *settings;
    if (!settings_recall(&chosen))
        return;
    char *chosen_text = text_of(&chosen);
    char *configured_text = text_of(settings);
    print_differing_lines(chosen_text, configured_text);
    free(chosen_text);
    free(configured_text);
}

static void print_settings(const Settings *settings)
{
    char path[PATH_MAX];
    text_copy_harmless(path, sizeof path, settings->path);
    if (path[0] != '\0')
        printf(_("# The settings in force, with %s read.\n"), path);
    else
        puts(_("# The built-in settings. `gongzhu config --init` writes a file to edit."));
    settings_write(stdout, settings);
    print_choices(settings);
}

static ExitStatus run(Context *context)
{
    if (flags_have(&context->flags, FLAG_INIT))
        return init(flags_last(&context->flags, SHARED_CONFIG));
    const ExitStatus status = context_load_settings(context);
    if (status == STATUS_OK && context->json)
        settings_write_json(stdout, &context->settings);
    else if (status == STATUS_OK)
        print_settings(&context->settings);
    return status;
}

const Command CMD_CONFIG = {
    .name = "config",
    .summary = N_("Check ~/.gongzhurc, and print the settings in force"),
    .example = "gongzhu config --init",
    .flags = FLAGS,
    .takes = TAKES_RULES | TAKES_JSON,
    .own_settings = true,
    .run = run,
};
