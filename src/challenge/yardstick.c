#include "challenge/yardstick.h"

#include "coach/par.h"

static TurnStatus play_game(Record *record, PlayerResources *resources, Pace pace, Error *error)
{
    Match *match = &record->match;
    if (!record_start_game(record, error))
        return TURN_FAILED;
    Game game = match_game_at(match, match_end(match));
    const Rng rng = rng_for_game(match->seed, match->game_count - 1, 0);
    const TurnStatus status = specs_play_game(record->players, resources, &game, rng, pace, error);
    if (status != TURN_DONE)
        return status;
    return match_play_all(match, game.table.plays, game.table.ply, error) ? TURN_DONE : TURN_FAILED;
}

TurnStatus yardstick_find(Day *day, int strength, Home home, const atomic_bool *stop, Error *error)
{
    if (day->strengths[strength].is_known)
        return TURN_DONE;
    Record record;
    daily_record(&record, day->date);
    record.players[0] = *settings_strength(home.settings, strength);
    const Pace pace = {.stop = stop, .threads = home.threads};
    TurnStatus status = TURN_DONE;
    for (int deal = 0; deal < DAILY_DEALS && status == TURN_DONE; deal++)
        status = play_game(&record, home.resources, pace, error);
    if (status == TURN_DONE) {
        Error not_kept; /* then it is only found again next time */
        day->strengths[strength] = daily_margins(&record.match);
        logbook_add_strength(day, strength, &not_kept);
    }
    record_free(&record);
    return status;
}

static void work(Job *job, void *context)
{
    YardstickJob *self = context;
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++) {
        if (yardstick_find(&self->day, strength, self->home, &job->stop, &self->error) != TURN_DONE)
            return;
        job_report(job, strength);
    }
}

void yardstick_job_start(YardstickJob *self, Home home, const Day *day, const Waker *waker)
{
    *self = (YardstickJob){.home = home, .day = *day};
    /* While the person plays, the table and the coach need cores too. */
    self->home.threads = day->yours.is_known ? home.threads : max_int(home.threads / 2, 1);
    job_start(&self->job, waker, work, self);
}

void yardstick_job_end(YardstickJob *self)
{
    job_end(&self->job);
}

const Error *yardstick_job_collect(const YardstickJob *self, Day *day)
{
    for (int strength = job_progress(&self->job); strength >= MIN_STRENGTH; strength--)
        day->strengths[strength] = self->day.strengths[strength];
    return job_is_done(&self->job) && self->error.message[0] != '\0' ? &self->error : NULL;
}
