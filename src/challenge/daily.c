#include "challenge/daily.h"

#include "base/i18n.h"
#include "challenge/named_match.h"
#include "coach/cache.h"
#include "coach/par.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char NAME_PREFIX[] = "daily-";
static const char CACHE_NAME[] = "dailies";

typedef struct {
    Card cards[DAILY_DEALS][DECK_SIZE];
} Plays;
_Static_assert(sizeof(Plays) <= MAX_CACHED_BYTES, "a strength's match fits the cache");

/* Above every seed that the program picks, and apart from a date that someone uses as one. */
static const uint64_t FIRST_SEED = 9000000000;

uint64_t daily_seed(Date date)
{
    return FIRST_SEED + (uint64_t)date_digits(date);
}

static void seat_players(PlayerSpec seats[MAX_SEATS])
{
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        seats[seat] = seat == 0 ? spec_human() : spec_of_family(&MR_GREED);
}

void daily_record(Record *record, Date date)
{
    const Rules rules = rules_preset(PRESET_STANDARD);
    record_init(record, &rules, daily_seed(date));
    record->match.game_limit = DAILY_DEALS;
    seat_players(record->players);
}

Margins daily_margins(const Match *match)
{
    Margins margins = {.is_known = true};
    for (int deal = 0; deal < DAILY_DEALS; deal++)
        margins.deals[deal] = (int)lround(rules_goal(&match->rules, 0, match->games[deal].scores));
    return margins;
}

static const char *name_of(char name[MATCH_NAME_SIZE], Date date)
{
    snprintf(name, MATCH_NAME_SIZE, "%s%s", NAME_PREFIX, date_text(date).text);
    return name;
}

static bool enter_result(const Record *record, Date date, Error *error)
{
    if (record->match.seed != daily_seed(date) || record->match.game_count != DAILY_DEALS)
        return true; /* some other match was given this name */
    PlayerSpec seats[MAX_SEATS];
    seat_players(seats);
    const Day day = {date, .yours = daily_margins(&record->match),
                     .is_aided = named_match_is_aided(record, seats),
                     .is_late = date_at(record->started) > date};
    return logbook_add_yours(&day, error);
}

/* Reads the logbook for `date`, after entering what that day's record has to add. */
static bool catch_up(Logbook *logbook, Date date, bool *has_record, Error *error)
{
    char name[MATCH_NAME_SIZE];
    Record record;
    const NamedState state = named_match_read(&record, name_of(name, date));
    *has_record = state != NAMED_ABSENT;
    bool is_read = logbook_read(logbook, date, error);
    if (is_read && state == NAMED_FINISHED && !logbook->day.yours.is_known)
        is_read = enter_result(&record, date, error) && logbook_read(logbook, date, error);
    record_free(&record);
    return is_read;
}

/* Today may still be played, so a streak that ends yesterday is alive. */
static bool count_streak(Logbook *logbook, Date today, int *streak, Error *error)
{
    bool has_record = false;
    for (Date date = today; date >= 0; date--) {
        if (!logbook_is_on_time(logbook, date) && !catch_up(logbook, date, &has_record, error))
            return false;
        if (logbook_is_on_time(logbook, date))
            ++*streak;
        else if (date < today)
            break;
    }
    return true;
}

static int longest_streak(const Logbook *logbook, Date today)
{
    int longest = 0;
    for (int date = 0, streak = 0; date <= today; date++) {
        streak = logbook_is_on_time(logbook, date) ? streak + 1 : 0;
        longest = max_int(longest, streak);
    }
    return longest;
}

bool daily_load(Daily *daily, Date date, Date today, Error *error)
{
    Logbook logbook;
    bool has_record = false;
    if (!catch_up(&logbook, date, &has_record, error))
        return false;
    *daily = (Daily){.day = logbook.day};
    if (daily->day.yours.is_known)
        daily->state = DAILY_DONE;
    else if (has_record)
        daily->state = DAILY_BEGUN;
    else
        daily->state = daily->day.is_begun ? DAILY_FORFEITED : DAILY_NEW;
    if (!count_streak(&logbook, today, &daily->streak, error))
        return false;
    daily->best_streak = longest_streak(&logbook, today);
    return true;
}

bool daily_is_at(const char *path, Date *date)
{
    char name[MATCH_NAME_SIZE];
    Daily daily;
    Error error;
    named_match_at(name, path);
    return strncmp(name, NAME_PREFIX, strlen(NAME_PREFIX)) == 0 &&
           date_parse(name + strlen(NAME_PREFIX), date, &error) &&
           daily_load(&daily, *date, *date, &error) && daily.state == DAILY_BEGUN;
}

Link *daily_start(Home home, const Daily *daily, Error *error)
{
    const Date date = daily->day.date;
    const bool counts = daily->state == DAILY_NEW || daily->state == DAILY_BEGUN;
    char name[MATCH_NAME_SIZE];
    Record record;
    daily_record(&record, date);
    memcpy(record.names[0], home.settings->name, PERSON_NAME_SIZE);
    Link *link = named_match_start(home, counts ? name_of(name, date) : NULL, &record, error);
    if (link == NULL || daily->day.is_begun || logbook_add_begun(date, error))
        return link;
    Error farewell;
    link->close(link, &farewell);
    return NULL;
}

static int margin_in(const Margins *margins, int deal)
{
    return deal == ALL_DEALS ? margins_total(margins) : margins->deals[deal];
}

int daily_strengths_matched(const Day *day, int deal)
{
    int matched = 0;
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++) {
        const Margins *theirs = &day->strengths[strength];
        matched += theirs->is_known && margin_in(&day->yours, deal) >= margin_in(theirs, deal);
    }
    return matched;
}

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

static TurnStatus play_match(Record *record, Plays *plays, PlayerResources *resources, Pace pace,
                             Error *error)
{
    for (int deal = 0; deal < DAILY_DEALS; deal++) {
        const TurnStatus status = play_game(record, resources, pace, error);
        if (status != TURN_DONE)
            return status;
        for (int ply = 0; ply < DECK_SIZE; ply++)
            plays->cards[deal][ply] = play_first(record->match.games[deal].plays[ply]);
    }
    return TURN_DONE;
}

static bool repeat_match(Record *record, const Plays *plays, Error *error)
{
    for (int deal = 0; deal < DAILY_DEALS; deal++) {
        Play game[DECK_SIZE];
        for (int ply = 0; ply < DECK_SIZE; ply++)
            game[ply] = plays->cards[deal][ply];
        if (!record_start_game(record, error) ||
            !match_play_all(&record->match, game, DECK_SIZE, error))
            return false;
    }
    return true;
}

bool daily_may_be_watched(const Daily *daily, Error *error)
{
    return daily->state == DAILY_DONE || daily->state == DAILY_FORFEITED ||
           error_set(error, _("play the deals of %s first: watching would show you the hands"),
                     date_text(daily->day.date).text);
}

TurnStatus yardstick_play(Record *record, Date date, int strength, Home home,
                          const atomic_bool *stop, Error *error)
{
    daily_record(record, date);
    record->players[0] = *settings_strength(home.settings, strength);
    const Pace pace = {.stop = stop, .threads = home.threads};
    const Coach coach = coach_new(home.resources, pace, error); /* it changes with the networks */
    const Rng day = rng_branch(rng_seeded(coach_fingerprint(&coach)), daily_seed(date));
    const uint64_t key = rng_branch(day, (uint64_t)strength).state;
    Plays plays;
    Cache cache = cache_open(CACHE_NAME);
    const bool is_known = cache_find(&cache, key, &plays, sizeof plays);
    cache_close(&cache);
    if (is_known)
        return repeat_match(record, &plays, error) ? TURN_DONE : TURN_FAILED;
    const TurnStatus status = play_match(record, &plays, home.resources, pace, error);
    if (status == TURN_DONE)
        cache_add(CACHE_NAME, key, &plays, sizeof plays);
    return status;
}

TurnStatus yardstick_find(Day *day, int strength, Home home, const atomic_bool *stop, Error *error)
{
    if (day->strengths[strength].is_known)
        return TURN_DONE;
    Record record;
    const TurnStatus status = yardstick_play(&record, day->date, strength, home, stop, error);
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
