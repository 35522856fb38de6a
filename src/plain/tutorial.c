#include "plain/tutorial.h"

#include "base/i18n.h"
#include "base/words.h"
#include "plain/plain.h"
#include "plain/speech.h"
#include "session/tutorial.h"

#include <stdio.h>

static void list_chapters(void)
{
    for (int i = 0; i < CHAPTER_COUNT; i++)
        say(_("Chapter %d, %s: %s."), i + 1, _(CHAPTERS[i].title), _(CHAPTERS[i].summary));
}

/* Enter leaves `*chapter` as it is. Returns false if the person leaves. */
static bool choose_chapter(int *chapter)
{
    char line[TYPED_LINE_SIZE];
    for (;;) {
        say(_("Press Enter for chapter %d, %s; or type another's number, or quit."), *chapter + 1,
            _(CHAPTERS[*chapter].title));
        if (!hear_line(_("Which chapter?"), line) || word_equal_translated(line, "quit"))
            return false;
        long long number = *chapter + 1;
        if (line[0] == '\0' || word_to_integer(line, 1, CHAPTER_COUNT, &number)) {
            *chapter = (int)number - 1;
            return true;
        }
        list_chapters();
    }
}

bool plain_learn(Home home, int chapter, Error *error)
{
    bool has_quit = false;
    if (chapter == ASK_FOR_CHAPTER) {
        list_chapters();
        chapter = 0;
        has_quit = !choose_chapter(&chapter);
    }
    while (!has_quit) {
        const Tutorial tutorial = tutorial_of(chapter);
        Link *link = start_script(home, &tutorial.script, error);
        if (link == NULL || !plain_play_part(link, home, &has_quit, error))
            return false;
        putchar('\n');
        has_quit = has_quit || ++chapter == CHAPTER_COUNT || !choose_chapter(&chapter);
    }
    return true;
}
