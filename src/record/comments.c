#include "record/comments.h"

#include "record/record_keys.h"

#include <stdlib.h>
#include <string.h>

/* The most lines that share a key: "exposed" and the tricks after it. */
enum { RANKS_A_KEY = 1 + TRICK_COUNT };

typedef enum { ABOVE, BESIDE, BELOW } Side;

/* A line of a record, whether or not it is there. Ranks rise in the order of writing. */
typedef struct {
    size_t part;
    int rank;
} Place;

/* Follows a text line by line. */
typedef struct {
    Place place;
    int tricks;
} Tracker;

typedef struct {
    Place place;
    Side side;
    long line;
    char *text;
} Comment;

struct Comments {
    Comment *at;
    size_t count, capacity;
    size_t placed; /* those after these wait for the line that they stand above */
    Tracker tracker;
    bool is_below_data; /* no blank line has come since the last line of data */
    bool is_incomplete;
};

static int rank_of(RecordKey key, int index)
{
    return 1 + (int)key * RANKS_A_KEY + index;
}

static void track(Tracker *tracker, const Fields *fields)
{
    const RecordKey key = record_key_of(fields);
    const bool is_trick = key == NO_KEY && fields->card_count > 0;
    const bool is_outside_game =
        tracker->place.part == 0 || tracker->place.rank == rank_of(KEY_RESULT, 0);
    if (key == KEY_GAME || key == KEY_DEAL || ((key == KEY_HAND || is_trick) && is_outside_game))
        *tracker = (Tracker){.place.part = tracker->place.part + 1};
    Seat seat = 0;
    if (key == KEY_SEAT || key == KEY_NAME || key == KEY_HAND)
        fields_seat(fields, 1, &seat, &(Error){0});
    if (is_trick)
        tracker->place.rank = rank_of(KEY_EXPOSED, ++tracker->tricks);
    else if (key == KEY_SEAT || key == KEY_NAME)
        tracker->place.rank = rank_of(KEY_SEAT, 2 * seat + (key == KEY_NAME));
    else if (key != NO_KEY)
        tracker->place.rank = rank_of(key == KEY_DEAL ? KEY_GAME : key, seat);
}

Comments *comments_new(void)
{
    return calloc(1, sizeof(Comments));
}

void comments_free(Comments *comments)
{
    if (comments == NULL)
        return;
    for (size_t i = 0; i < comments->count; i++)
        free(comments->at[i].text);
    free(comments->at);
    free(comments);
}

static bool reserve(Comments *comments)
{
    if (comments->count < comments->capacity)
        return true;
    const size_t capacity = 2 * comments->capacity + 1;
    Comment *at = realloc(comments->at, capacity * sizeof *at);
    if (at == NULL)
        return false;
    comments->at = at;
    comments->capacity = capacity;
    return true;
}

static void add(Comments *comments, const Line *line, const char *text)
{
    char *copy = reserve(comments) ? strdup(text) : NULL;
    if (copy != NULL)
        comments->at[comments->count++] = (Comment){.line = line->number, .text = copy};
    else
        comments->is_incomplete = true;
}

static void place_waiting(Comments *comments, Place place, Side side)
{
    for (; comments->placed < comments->count; comments->placed++) {
        comments->at[comments->placed].place = place;
        comments->at[comments->placed].side = side;
    }
}

void comments_note_title(Comments *comments, const Line *line)
{
    if (comments == NULL)
        return;
    add(comments, line, line->text);
    place_waiting(comments, (Place){0}, ABOVE);
}

/* The comment with the blanks before it, or NULL. */
static const char *find_comment(const char *line)
{
    const char *plain = strchr(record_line_unmarked(line), '#');
    const char *wide = strstr(line, "＃");
    const char *start = plain == NULL || (wide != NULL && wide < plain) ? wide : plain;
    while (start != NULL && start > line && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    return start;
}

void comments_note_line(Comments *comments, const Fields *fields, const Line *line)
{
    if (comments == NULL)
        return;
    const char *comment = find_comment(line->text);
    if (fields->count > 0) {
        track(&comments->tracker, fields);
        place_waiting(comments, comments->tracker.place, ABOVE);
    }
    if (comment != NULL && record_key_of(fields) != KEY_NAME) /* a name takes its whole line */
        add(comments, line, comment);
    if (fields->count > 0 || comments->is_below_data)
        place_waiting(comments, comments->tracker.place, fields->count > 0 ? BESIDE : BELOW);
    comments->is_below_data = fields->count > 0 || (comments->is_below_data && comment != NULL);
}

static int compare_places(Place a, Side a_side, Place b, Side b_side)
{
    if (a.part != b.part)
        return a.part < b.part ? -1 : 1;
    return a.rank != b.rank ? a.rank - b.rank : (int)a_side - (int)b_side;
}

static int compare_comments(const void *left, const void *right)
{
    const Comment *a = left;
    const Comment *b = right;
    const int order = compare_places(a->place, a->side, b->place, b->side);
    return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

bool comments_finish(Comments *comments, Error *error)
{
    place_waiting(comments, comments->tracker.place, BELOW);
    if (comments->count > 0)
        qsort(comments->at, comments->count, sizeof *comments->at, compare_comments);
    return !comments->is_incomplete || error_no_memory(error);
}

/* The index of the first comment that is in this part or a later one. */
static size_t first_from(const Comments *comments, size_t part)
{
    size_t low = 0;
    for (size_t high = comments->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (comments->at[middle].place.part < part)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The comments of a part that have yet to be written. */
typedef struct {
    const Comment *next, *end;
} Pending;

static bool is_due(const Pending *pending, Place place, Side side)
{
    return pending->next < pending->end &&
           compare_places(pending->next->place, pending->next->side, place, side) <= 0;
}

static void write_alone(FILE *out, Pending *pending)
{
    const Comment *comment = pending->next++;
    fprintf(out, "%s\n",
            comment->text + (comment->side == BESIDE ? strspn(comment->text, " \t") : 0));
}

static void write_line(FILE *out, const char *line, Tracker *tracker, Pending *pending)
{
    Fields fields;
    fields_split(&fields, record_line_unmarked(line));
    if (fields.count > 0)
        track(tracker, &fields);
    while (fields.count > 0 && is_due(pending, tracker->place, ABOVE))
        write_alone(out, pending);
    fputs(line, out);
    /* What was taken for a comment may be part of a player's path or command. */
    for (; fields.count > 0 && is_due(pending, tracker->place, BESIDE); pending->next++)
        if (strstr(line, pending->next->text) == NULL)
            fputs(pending->next->text, out);
    putc('\n', out);
}

void comments_write_part(const Comments *comments, FILE *out, const char *text, size_t part,
                         bool is_last)
{
    if (comments == NULL || comments->count == 0) {
        fputs(text, out);
        return;
    }
    Pending pending = {comments->at + first_from(comments, part),
                       comments->at + (is_last ? comments->count : first_from(comments, part + 1))};
    Tracker tracker = {.place.part = part > 0 ? part - 1 : 0};
    while (*text != '\0' && pending.next < pending.end) {
        char line[MAX_LINE_BYTES];
        const size_t length = strcspn(text, "\n");
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        write_line(out, line, &tracker, &pending);
        text += length + (text[length] == '\n');
    }
    fputs(text, out);
    while (pending.next < pending.end)
        write_alone(out, &pending);
}
