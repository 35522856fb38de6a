#include "record/hands.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "record/record_keys.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A title may name the four cards that can be exposed, but hardly more. */
enum { MOST_CARDS_IN_TITLE = 4 };

struct HandsReader {
    LineReader *lines;
    Problems *problems; /* NULL if nobody listens */
    FILE *spool;        /* the deals, once they have been counted */
    int title_lines;
    bool begun; /* the title is over */
    Fields fields;
};

HandsReader *hands_open(const char *path, Problems *warnings, Error *error)
{
    HandsReader *reader = calloc(1, sizeof *reader);
    if (reader == NULL) {
        error_no_memory(error);
        return NULL;
    }
    reader->problems = warnings;
    reader->lines = lines_open(path, MAX_DATA_FILE_BYTES, error);
    if (reader->lines != NULL)
        return reader;
    free(reader);
    return NULL;
}

void hands_close(HandsReader *reader)
{
    if (reader == NULL)
        return;
    if (reader->spool != NULL)
        fclose(reader->spool);
    lines_close(reader->lines);
    free(reader);
}

bool hands_parse_deal(const Fields *fields, int from, Deal *deal, Error *error)
{
    Card cards[MAX_TOKENS];
    const int count = fields_cards(fields, from, cards, error);
    if (count < 0)
        return false;
    if (count != DECK_SIZE)
        return error_set(error, _("expected 52 cards, but there are %d"), count);
    *deal = (Deal){0};
    CardSet seen = 0;
    Card twice = NO_CARD;
    for (int i = 0; i < DECK_SIZE; i++) {
        twice = cards_have(seen, cards[i]) ? cards[i] : twice;
        seen |= card_bit(cards[i]);
        deal->hands[i / HAND_SIZE].any |= card_bit(cards[i]);
    }
    return twice == NO_CARD ||
           error_set(error, _("%s is dealt twice, and %s is missing"), card_name(twice),
                     card_name(cards_lowest(ALL_CARDS & ~seen)));
}

static bool is_digits(const char *word)
{
    return *word != '\0' && word[strspn(word, "0123456789")] == '\0';
}

/* The index after the last "No.0007" or "No. 7", or 0 if there is none. */
static int after_number(const Fields *fields)
{
    for (int i = fields->count - 1; i >= 0; i--) {
        const char *word = fields->at[i].word;
        if (strncasecmp(word, "No.", 3) == 0 && is_digits(word + 3))
            return i + 1;
        if (i > 0 && fields_match(fields, i - 1, "No") && is_digits(word))
            return i + 1;
    }
    return 0;
}

static int first_card(const Fields *fields)
{
    int index = after_number(fields);
    if (index == 0)
        while (index < fields->count && fields->at[index].card == NO_CARD)
            index++;
    return index;
}

static bool is_title(const Fields *fields, const Line *line)
{
    const int start = after_number(fields);
    const bool only_cards_follow = start + fields->card_count >= fields->count;
    const bool opens_list = strchr(line->text, '[') != NULL || fields->card_count > 0;
    const bool is_misspelt_deal = fields->count - start >= DECK_SIZE && (start > 0 || opens_list);
    return fields->card_count <= MOST_CARDS_IN_TITLE && !is_misspelt_deal &&
           !(start > 0 && only_cards_follow && opens_list);
}

static HandsStatus wrong_at(HandsReader *reader, long line, Error *error)
{
    reader->begun = true;
    error_prefix(error, "%s:%ld: ", lines_name(reader->lines), line);
    return HANDS_WRONG;
}

static HandsStatus parse_line(HandsReader *reader, const Line *line, Deal *deal, Error *error)
{
    const Fields *fields = &reader->fields;
    reader->begun = true;
    if (fields->card_count == 0)
        error_set(error, _("expected a deal such as No.0007: ['H4', 'DJ', ...], or a # comment"));
    else if (hands_parse_deal(fields, first_card(fields), deal, error))
        return HANDS_DEAL;
    if (!tokens_are_utf8(&fields->tokens))
        lines_fail_not_utf8(error);
    return wrong_at(reader, line->number, error);
}

static HandsStatus refuse_file_without_deals(HandsReader *reader, Error *error)
{
    error_set(error, _("expected a deal of 52 cards on a line, but there is none"));
    return wrong_at(reader, 1, error);
}

static bool pass_title_line(HandsReader *reader, const Line *line, Error *error)
{
    const Fields *fields = &reader->fields;
    if (!tokens_are_utf8(&fields->tokens))
        return lines_fail_not_utf8(error);
    if (reader->problems != NULL &&
        (record_key_is_meant(fields, line) || record_key_is_disguised(fields, line, error))) {
        error_set(error, _("skipped \"%.60s\": a hands file gives only the deals"), line->text);
        problems_add(reader->problems, PROBLEM_WARNING, lines_name(reader->lines), line->number,
                     error);
    }
    return ++reader->title_lines <= MAX_TITLE_LINES || lines_fail_long_title(error);
}

static HandsStatus read_deal(HandsReader *reader, Deal *deal, Error *error)
{
    Line line;
    LineStatus status = LINE_END;
    while ((status = lines_next(reader->lines, &line, error)) == LINE_READ) {
        fields_split(&reader->fields, line.text);
        if (reader->fields.count == 0)
            continue;
        if (reader->begun || !is_title(&reader->fields, &line))
            return parse_line(reader, &line, deal, error);
        if (!pass_title_line(reader, &line, error))
            return wrong_at(reader, line.number, error);
    }
    if (status == LINE_END)
        return reader->begun ? HANDS_END : refuse_file_without_deals(reader, error);
    reader->begun = true;
    return HANDS_WRONG;
}

static bool fail_to_spool(const HandsReader *reader, Error *error)
{
    return error_set(error, _("%s: cannot keep its deals in a temporary file: %s"),
                     lines_name(reader->lines), strerror(errno));
}

HandsStatus hands_next(HandsReader *reader, Deal *deal, Error *error)
{
    if (reader->spool == NULL)
        return read_deal(reader, deal, error);
    if (fread(deal, sizeof *deal, 1, reader->spool) == 1)
        return HANDS_DEAL;
    if (!ferror(reader->spool))
        return HANDS_END;
    fail_to_spool(reader, error);
    return HANDS_WRONG;
}

bool hands_count(HandsReader *reader, size_t *count, Error *error)
{
    reader->spool = tmpfile();
    if (reader->spool == NULL)
        return fail_to_spool(reader, error);
    Deal deal;
    HandsStatus status = HANDS_END;
    for (*count = 0; (status = read_deal(reader, &deal, error)) == HANDS_DEAL; ++*count)
        if (fwrite(&deal, sizeof deal, 1, reader->spool) != 1)
            return fail_to_spool(reader, error);
    if (status == HANDS_WRONG)
        return false;
    return fseek(reader->spool, 0, SEEK_SET) == 0 || fail_to_spool(reader, error);
}

void hands_write(FILE *out, uint64_t number, const Deal *deal)
{
    const char *before = "['";
    fprintf(out, "No.%04" PRIu64 ": ", number);
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        FOR_EACH_CARD (card, deal->hands[seat].any) {
            fputs(before, out);
            fputs(card_name(card), out);
            before = "', '";
        }
    }
    fputs("']\n", out);
}
