#include "session/tutorial.h"

#include "ai/classic/mr_if.h"
#include "base/i18n.h"
#include "core/typed_cards.h"

#include <stdio.h>

typedef struct {
    Player player;
    const Chapter *chapter;
} Actor;

static const Chapter *chapter_of(const Script *script)
{
    return ((const Tutorial *)script)->chapter;
}

static Pile cards_in(const char *text)
{
    Pile cards = {0};
    Error error;
    return text != NULL && typed_cards_add(&cards, text, MAX_DECKS, &error) ? cards : (Pile){0};
}

static bool set_up(const Script *script, Record *record, Error *error)
{
    const Chapter *chapter = chapter_of(script);
    Deal deal = {0};
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        deal.hands[seat] = cards_in(chapter->hands[seat]);
    record->match.rules = rules_standard();
    record->match.rules.exposing = chapter->has_exposing;
    record->match.rules.decks = chapter->has_two_decks ? 2 : 1;
    for (int seat = 1; seat < USUAL_SEATS; seat++)
        record->players[seat] = spec_of_family(&MR_IF);
    return match_add_game(&record->match, &deal, chapter->first_leader, error);
}

/* NULL after the last. */
static const Lesson *lesson_at(const Chapter *chapter, const Table *table)
{
    const int index = table->exposing_due ? 0 : chapter->has_exposing + table_tricks(table);
    return index < chapter->lesson_count ? &chapter->lessons[index] : NULL;
}

static void give_cue(const Script *script, const View *view, Cue *cue)
{
    const Chapter *chapter = chapter_of(script);
    const Lesson *lesson = lesson_at(chapter, view->table);
    cue->picture = lesson != NULL ? lesson->picture : NO_CARD;
    if (lesson != NULL) {
        snprintf(cue->title, sizeof cue->title, "%d.%d  %s", (int)(chapter - CHAPTERS) + 1,
                 (int)(lesson - chapter->lessons) + 1, _(lesson->title));
        snprintf(cue->text, sizeof cue->text, "%s", _(lesson->text));
        snprintf(cue->task, sizeof cue->task, "%s", lesson->task != NULL ? _(lesson->task) : "");
        cue->wanted = cards_in(lesson->wanted);
    } else if (chapter->moral != NULL) {
        snprintf(cue->title, sizeof cue->title, _("End of chapter %d"),
                 (int)(chapter - CHAPTERS) + 1);
        snprintf(cue->text, sizeof cue->text, "%s", _(chapter->moral));
    }
}

static bool accepts(const Script *script, const View *view, Pile chosen, Error *objection)
{
    const Lesson *lesson = lesson_at(chapter_of(script), view->table);
    if (lesson == NULL || lesson->task == NULL)
        return true;
    const Pile wanted = cards_in(lesson->wanted);
    if (chapter_of(script)->has_two_decks ? pile_equal(wanted, chosen)
                                          : chosen.any != 0 && pile_holds(wanted, chosen))
        return true;
    return error_set(objection, "%s",
                     _(lesson->objection != NULL ? lesson->objection : lesson->task));
}

/* The first of its legal plays that the lesson has planned, with two cards before one. */
static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    const Lesson *lesson = lesson_at(((const Actor *)self)->chapter, view->table);
    const Pile planned = cards_in(lesson != NULL ? lesson->others : NULL);
    Play plays[MAX_LEGAL_PLAYS];
    Play found = NO_CARD;
    for (int i = table_legal_plays(plays, view->table, view->hand) - 1; i >= 0; i--)
        if (pile_holds(planned, play_pile(plays[i])) && play_size(plays[i]) >= play_size(found))
            found = plays[i];
    turn->play = found != NO_CARD ? found : mr_if_choose(view, &turn->rng);
    return TURN_DONE;
}

static TurnStatus expose_nothing(Player *self, const ExposeView *view, Turn *turn)
{
    (void)self, (void)view, (void)turn;
    return TURN_DONE;
}

static Player *new_actor(const Script *script, Error *error)
{
    Player *player = player_allocate(sizeof(Actor), (Player){play, expose_nothing, NULL}, error);
    if (player != NULL)
        ((Actor *)player)->chapter = chapter_of(script);
    return player;
}

Tutorial tutorial_of(int chapter)
{
    const Chapter *chosen = &CHAPTERS[chapter];
    const int tricks = chosen->moral != NULL ? chosen->lesson_count - chosen->has_exposing : 0;
    return (Tutorial){{set_up, new_actor, give_cue, accepts, .trick_limit = tricks}, chosen};
}
