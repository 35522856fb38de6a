#include "challenge/ladder.h"

#include "base/i18n.h"
#include "challenge/named_match.h"
#include "coach/stats.h"
#include "core/rules_text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WEAKEST_PARTNER = 5 };

Rules ladder_rules(const Settings *settings)
{
    Rules rules = settings->rules;
    if (rules_have_usual_shape(&rules))
        return rules;
    const bool had_two_decks = rules.decks > 1;
    rules.seats = USUAL_SEATS;
    rules.decks = 1;
    rules_settle(&rules);
    if (had_two_decks)
        rules_fit_target(&rules);
    return rules;
}

int ladder_partner(const Rules *rules, int strength)
{
    return rules->teams ? max_int(strength, WEAKEST_PARTNER) : strength;
}

static void seat_players(PlayerSpec seats[MAX_SEATS], const Settings *settings, const Rules *rules,
                         int strength)
{
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        seats[seat] = *settings_strength(settings, strength);
    seats[0] = spec_human();
    seats[seat_partner(0)] = *settings_strength(settings, ladder_partner(rules, strength));
}

static const char *name_of_next(char name[MATCH_NAME_SIZE], const Rung *rung, int strength)
{
    snprintf(name, MATCH_NAME_SIZE, "ladder-%d-%d", strength, rung->matches + 1);
    return name;
}

/* A tie is no win. */
static bool enter_result(const Record *record, const Settings *settings, int strength, int number,
                         Error *error)
{
    const Rules *rules = &record->match.rules;
    const Standing standing = match_standing(&record->match);
    PlayerSpec seats[MAX_SEATS];
    seat_players(seats, settings, rules, strength);
    return logbook_add_match(strength, number,
                             standing.highest[0] && !standing_is_tied(&standing, rules),
                             named_match_is_aided(record, seats), error);
}

static bool catch_up(Ladder *ladder, Logbook *logbook, const Settings *settings, int strength,
                     Error *error)
{
    const Rung *rung = &logbook->rungs[strength];
    bool is_read = true;
    for (NamedState state = NAMED_FINISHED; is_read && state == NAMED_FINISHED;) {
        char name[MATCH_NAME_SIZE];
        Record record;
        state = named_match_read(&record, name_of_next(name, rung, strength));
        if (state == NAMED_FINISHED)
            is_read = enter_result(&record, settings, strength, rung->matches + 1, error) &&
                      logbook_read(logbook, 0, error);
        record_free(&record);
        ladder->is_unfinished[strength] = state == NAMED_UNFINISHED;
    }
    ladder->rungs[strength] = *rung;
    return is_read;
}

bool ladder_load(Ladder *ladder, const Settings *settings, Error *error)
{
    Logbook logbook;
    *ladder = (Ladder){.reached = MIN_STRENGTH};
    if (!logbook_read(&logbook, 0, error))
        return false;
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++) {
        if (!catch_up(ladder, &logbook, settings, strength, error))
            return false;
        if (ladder->rungs[strength].wins > 0)
            ladder->reached = min_int(strength + 1, MAX_STRENGTH);
    }
    return true;
}

int ladder_measure(Home home)
{
    const Rules rules = ladder_rules(home.settings);
    Error error; /* then only the rungs that were climbed are open */
    const Coach coach = coach_new(home.resources, (Pace){.threads = home.threads}, &error);
    Career career;
    Stats stats = {0};
    if (career_load(&career, &coach, home.settings->name))
        stats_compute(&stats, &career, &rules);
    career_free(&career);
    return (int)lround(stats.form.strength);
}

bool ladder_is_at(const char *path, const Settings *settings, int *strength)
{
    Ladder ladder;
    Error error;
    char name[MATCH_NAME_SIZE];
    char next[MATCH_NAME_SIZE];
    named_match_at(name, path);
    if (!ladder_load(&ladder, settings, &error))
        return false;
    for (*strength = MIN_STRENGTH; *strength <= MAX_STRENGTH; ++*strength)
        if (strcmp(name, name_of_next(next, &ladder.rungs[*strength], *strength)) == 0)
            return true;
    return false;
}

Link *ladder_start(Home home, const Ladder *ladder, int strength, uint64_t seed, Error *error)
{
    const Settings *settings = home.settings;
    if (!ladder_is_open(ladder, strength)) {
        error_set(error, _("to meet strength %d, first win a match against strength %d"), strength,
                  strength - 1);
        return NULL;
    }
    PlayerSpec seats[MAX_SEATS];
    const Rules rules = ladder_rules(settings);
    seat_players(seats, settings, &rules, strength);
    Record record;
    record_init(&record, &rules, seed);
    record_seat_players(&record, seats, settings->name);
    char name[MATCH_NAME_SIZE];
    return named_match_start(home, name_of_next(name, &ladder->rungs[strength], strength), &record,
                             error);
}

LadderOutcome ladder_outcome(const Ladder *before, const Ladder *after, int strength)
{
    const Rung *was = &before->rungs[strength];
    const Rung *is = &after->rungs[strength];
    if (is->wins > was->wins)
        return was->wins == 0 ? LADDER_CLIMBED : LADDER_WON;
    return is->matches > was->matches ? LADDER_LOST : LADDER_UNDECIDED;
}
