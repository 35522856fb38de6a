#include "record/comments.h"

#include "base/array.h"
#include "record/record_writer.h"

#include <string.h>

/* The most lines that share a key: "exposed" and the tricks after it. */
enum { RANKS_A_KEY = 1 + MAX_HAND_SIZE };

typedef enum { ABOVE, BESIDE, BELOW } Side;

typedef struct Comment {
    RecordPlace place;
    Side side;
    long line;
    char *text;
} Comment;

static int rank_of(RecordKey key, int index)
{
    return 1 + (int)key * RANKS_A_KEY + index;
}

/* Moves on to a line that is not blank. */
static void track(RecordPlace *place, const Fields *fields)
{
    const RecordKey key = fields->key;
    const bool is_trick = key == NO_KEY && fields->play_count > 0;
    const bool is_outside_game = place->part == 0 || place->rank == rank_of(KEY_RESULT, 0);
    if (key == KEY_GAME || key == KEY_DEAL || ((key == KEY_HAND || is_trick) && is_outside_game))
        *place = (RecordPlace){.part = place->part + 1};
    Seat seat = 0;
    if (key == KEY_SEAT || key == KEY_NAME || key == KEY_HAND)
        fields_seat(fields, 1, MAX_SEATS, &seat, &(Error){0});
    if (is_trick)
        place->rank = rank_of(KEY_EXPOSED, ++place->tricks);
    else if (key == KEY_SEAT || key == KEY_NAME)
        place->rank = rank_of(KEY_SEAT, 2 * seat + (key == KEY_NAME));
    else if (key != NO_KEY)
        place->rank = rank_of(key == KEY_DEAL ? KEY_GAME : key, seat);
}

void comments_free(Comments *comments)
{
    for (size_t i = 0; i < comments->count; i++)
        free(comments->at[i].text);
    free(comments->at);
}

static void add(Comments *comments, const Fields *fields, const char *text)
{
    Comment *at = array_make_room(comments->at, comments->count, &comments->capacity, sizeof *at);
    char *copy = at != NULL ? strdup(text) : NULL;
    comments->at = at != NULL ? at : comments->at;
    comments->is_incomplete |= copy == NULL;
    if (copy != NULL)
        at[comments->count++] = (Comment){.line = fields->line.number, .text = copy};
}

static void place_waiting(Comments *comments, RecordPlace place, Side side)
{
    for (; comments->placed < comments->count; comments->placed++) {
        comments->at[comments->placed].place = place;
        comments->at[comments->placed].side = side;
    }
}

void comments_note_title(Comments *comments, const Fields *fields)
{
    if (comments == NULL)
        return;
    add(comments, fields, fields->line.text);
    place_waiting(comments, (RecordPlace){0}, ABOVE);
}

void comments_note_line(Comments *comments, const Fields *fields)
{
    if (comments == NULL)
        return;
    const char *comment = fields_comment(fields);
    if (fields->count > 0) {
        track(&comments->place, fields);
        place_waiting(comments, comments->place, ABOVE);
    }
    if (comment != NULL)
        add(comments, fields, comment);
    if (fields->count > 0 || comments->is_below_data)
        place_waiting(comments, comments->place, fields->count > 0 ? BESIDE : BELOW);
    comments->is_below_data = fields->count > 0 || (comments->is_below_data && comment != NULL);
}

static int compare_places(RecordPlace a, Side a_side, RecordPlace b, Side b_side)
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
    place_waiting(comments, comments->place, BELOW);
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

static bool is_due(const Pending *pending, RecordPlace place, Side side)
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

static void write_line(FILE *out, const char *line, RecordPlace *place, Pending *pending)
{
    Fields fields;
    fields_split(&fields, (Line){.text = line});
    if (fields.count > 0)
        track(place, &fields);
    while (fields.count > 0 && is_due(pending, *place, ABOVE))
        write_alone(out, pending);
    fputs(line, out);
    /* What was taken for a comment may be part of a player's path or command. */
    for (; fields.count > 0 && is_due(pending, *place, BESIDE); pending->next++)
        if (strstr(line, pending->next->text) == NULL)
            fputs(pending->next->text, out);
    putc('\n', out);
}

bool comments_write_part(const Comments *comments, FILE *out, const Record *record, size_t part)
{
    const size_t first = first_from(comments, part);
    const size_t end =
        part + 1 == record_part_count(record) ? comments->count : first_from(comments, part + 1);
    if (first == end) {
        record_write_part(out, record, part);
        return true;
    }
    Pending pending = {comments->at + first, comments->at + end};
    RecordPlace place = {.part = part > 0 ? part - 1 : 0};
    char *text = record_part_text(record, part);
    if (text == NULL)
        return false;
    for (char *rest = text; *rest != '\0';)
        write_line(out, strsep(&rest, "\n"), &place, &pending);
    while (pending.next < pending.end)
        write_alone(out, &pending);
    free(text);
    return true;
}
