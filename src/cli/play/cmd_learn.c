#include "base/spellings.h"
#include "base/words.h"
#include "cli/shared/on_screen.h"
#include "plain/practice.h"
#include "session/chapters.h"

enum { FLAG_PLAIN };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_PLAIN] = PLAIN_FLAG,
};

static bool chapter_read(const char *text, long long *number)
{
    for (*number = 1; *number <= CHAPTER_COUNT; ++*number)
        if (word_equal_translated(text, CHAPTERS[*number - 1].title))
            return true;
    return word_to_integer(text, 1, CHAPTER_COUNT, number);
}

static ExitStatus run(Context *context)
{
    const Flags *flags = &context->flags;
    const bool is_chosen = flags->operand_count > 0;
    long long number = 1;
    Error error;
    if (is_chosen && !chapter_read(flags->operands[0], &number)) {
        error_set(&error, _("the chapters are 1 to %d, not \"%.60s\""), CHAPTER_COUNT,
                  flags->operands[0]);
        return fail_usage(context, &error);
    }
    const int chapter = (int)number - 1;
    if (!flags_have(flags, FLAG_PLAIN))
        return screen_run(context,
                          (Route){TO_TUTORIAL, .chapter = chapter, .plays_at_once = is_chosen});
    return status_of(
        plain_learn(context_home(context), is_chosen ? chapter : ASK_FOR_CHAPTER, &error), &error);
}

const Command CMD_LEARN = {
    .name = "learn",
    .operands = "[CHAPTER]",
    .summary = N_("Learn to play, in short chapters"),
    .example = "gongzhu learn 5",
    .flags = FLAGS,
    .takes = TAKES_THREADS,
    .max_operands = 1,
    .on_screen = true,
    .run = run,
};
