#include "train/program/curve.h"

#include "ai/loop.h"
#include "ai/spec.h"
#include "ai/zero/mr_zero_tree.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { EVALUATION_SEED = 777 };

static double duplicate_gap(Player *policy, Player *greedy, const Rules *rules, int number,
                            Error *error)
{
    const Deal deal = deal_from_seed(rules, EVALUATION_SEED, (uint64_t)number);
    const int rotations = rules->teams ? 2 : rules->seats;
    double total = 0;
    for (int rotation = 0; rotation < rotations; rotation++) {
        GameLoop loop = {.rng = rng_for_game(EVALUATION_SEED, (uint64_t)number, rotation)};
        FOR_EACH_SEAT (seat, rules->seats)
            loop.players[seat] = rules_same_side(rules, 0, seat) ? policy : greedy;
        const Deal rotated = deal_rotate(&deal, rules, rotation);
        Game game;
        game_start(&game, rules, &rotated, deal_opener(&rotated, rules, (Seat)rotation));
        game_loop_run(&loop, &game, error);
        total += table_goal(&game.table, 0);
    }
    return total / rotations;
}

static Evaluation evaluate(Player *policy, Player *greedy, const GameMix *mix, int deals,
                           Error *error)
{
    double sum = 0;
    double squares = 0;
    for (int number = 0; number < deals; number++) {
        const double gap =
            duplicate_gap(policy, greedy, &mix->rules[number % mix->count], number, error);
        sum += gap;
        squares += gap * gap;
    }
    return (Evaluation){sum / deals, sqrt((squares - sum * sum / deals) / (deals - 1) / deals)};
}

bool evaluation_run(Evaluation *evaluation, const Networks *networks, const GameMix *mix, int deals,
                    PlayerResources *resources, Error *error)
{
    const PlayerSpec spec = spec_of_family(&MR_GREED);
    const ZeroOptions bare = {.scenarios = 0};
    Player *greedy = spec_create_player(&spec, resources, error);
    Player *policy = zero_player_new(networks, &bare, error);
    const bool seated = greedy != NULL && policy != NULL;
    if (seated)
        *evaluation = evaluate(policy, greedy, mix, deals, error);
    player_destroy(greedy);
    player_destroy(policy);
    return seated;
}

enum { POINTS_PER_MARK = 5, MAX_MARKS = 40, STATUS_WIDTH = 70 };

FILE *curve_open(const char *path, bool resume, Error *error)
{
    FILE *log = fopen(path, "a");
    if (log == NULL) {
        error_set(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    if (flock(fileno(log), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        error_set(error, "%s: another gongzhu-train is writing it", path);
        fclose(log);
        return NULL;
    }
    if (ftell(log) == 0 || (!resume && ftruncate(fileno(log), 0) == 0))
        fputs("seconds,games,gap,se\n", log);
    return log;
}

bool curve_log(FILE *log, const Progress *progress, Evaluation evaluation)
{
    fprintf(log, "%.1f,%llu,%.1f,%.1f\n", progress->seconds, (unsigned long long)progress->games,
            evaluation.gap, evaluation.standard_error);
    return fflush(log) == 0;
}

void curve_draw_heading(FILE *screen)
{
    fputs("minutes       games   bare policy against MrGreed\n", screen);
}

void curve_draw(FILE *screen, const Progress *progress, Evaluation evaluation)
{
    const int marks = min_int((int)lround(fabs(evaluation.gap) / POINTS_PER_MARK), MAX_MARKS);
    fprintf(screen, "%7.1f %11llu   %+4.0f +/- %-2.0f |", progress->seconds / 60,
            (unsigned long long)progress->games, evaluation.gap, evaluation.standard_error);
    for (int i = 0; i < marks; i++)
        fputc(evaluation.gap < 0 ? '-' : '#', screen);
    fputc('\n', screen);
}

void curve_draw_status(FILE *screen, const Progress *progress, double done)
{
    if (done <= 0)
        return;
    curve_clear_status(screen);
    fprintf(screen, "%3.0f%%  %llu games, %.0f a second, %.1f minutes left", 100 * done,
            (unsigned long long)progress->games, (double)progress->games / progress->seconds,
            progress->seconds * (1 - done) / done / 60);
}

void curve_clear_status(FILE *screen)
{
    fprintf(screen, "\r%*s\r", STATUS_WIDTH, "");
}
