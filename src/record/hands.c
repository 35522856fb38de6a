#include "record/hands.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "record/fields.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* A title may name the four cards that can be exposed, but hardly more. */
enum { MOST_CARDS_IN_TITLE = 4 };

struct DealList {
    FILE *spool;
    int64_t count;
    Rng hash;
};

bool hands_deal_out(Pile *left, Pile cards, const Rules *rules, Error *error)
{
    const CardSet lacking = pile_minus(cards, *left).any;
    *left = pile_minus(*left, cards);
    if (lacking == 0)
        return true;
    const Card card = cards_lowest(lacking);
    if (!cards_have(rules_pack(rules).any, card))
        return error_set(error, _("%s is not in the pack for %d players"), card_name(card),
                         rules->seats);
    return error_set(error,
                     rules->decks == 1 ? _("%s is dealt twice") : _("%s is dealt three times"),
                     card_name(card));
}

static bool refuse_count(const Fields *fields, int from, int count, const Rules *rules,
                         Error *error)
{
    static const Rules SHAPES[] = {{.seats = 4, .decks = 1},
                                   {.seats = 3, .decks = 1},
                                   {.seats = 5, .decks = 1},
                                   {.seats = 4, .decks = 2}};
    Pile cards = {0};
    for (int i = from; i < fields->count; i++)
        cards = pile_plus(cards, play_pile(fields->at[i].play));
    for (const Rules *shape = SHAPES; shape < SHAPES + COUNT_OF(SHAPES); shape++)
        if (count == rules_pack_size(shape) && pile_equal(cards, rules_pack(shape)))
            return error_set(error,
                             _("expected %d cards, but there are %d: this is a deal for "
                               "seats=%d,decks=%d, and the rules have seats=%d,decks=%d"),
                             rules_pack_size(rules), count, shape->seats, shape->decks,
                             rules->seats, rules->decks);
    return error_set(error, _("expected %d cards, but there are %d"), rules_pack_size(rules),
                     count);
}

bool hands_parse_deal(const Fields *fields, int from, const Rules *rules, Deal *deal, Error *error)
{
    const int count = max_int(fields->count - from, 0);
    if (!fields_check_plays(fields, from, error))
        return false;
    if (count != rules_pack_size(rules))
        return refuse_count(fields, from, count, rules, error);
    *deal = (Deal){0};
    Pile left = rules_pack(rules);
    Error cause = {0};
    for (int i = 0; i < count; i++) {
        const Pile card = play_pile(fields->at[from + i].play);
        Pile *hand = &deal->hands[i / rules_hand_size(rules)];
        hands_deal_out(&left, card, rules, &cause);
        *hand = pile_plus(*hand, card);
    }
    if (left.any == 0 && cause.message[0] != '\0')
        return error_set(error, "%s", cause.message);
    return left.any == 0 || error_set(error, _("%s, and %s is missing"), cause.message,
                                      card_name(cards_lowest(left.any)));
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
        if (fields->at[i].play == NO_CARD &&
            ((strncasecmp(word, "No.", 3) == 0 && is_digits(word + 3)) ||
             (i > 0 && fields_match(fields, i - 1, "No") && is_digits(word))))
            return i + 1;
    }
    return 0;
}

static bool is_title(const Fields *fields, const Rules *rules)
{
    const int start = after_number(fields);
    const bool only_cards_follow = start + fields->play_count >= fields->count;
    const bool opens_list = strchr(fields->line.text, '[') != NULL || fields->play_count > 0;
    const bool is_misspelt_deal =
        fields->count - start >= rules_pack_size(rules) && (start > 0 || opens_list);
    return fields->play_count <= MOST_CARDS_IN_TITLE && !is_misspelt_deal &&
           !(start > 0 && only_cards_follow && opens_list);
}

static bool add_deal(DealList *list, const Fields *fields, const Rules *rules, Error *error)
{
    Deal deal = {0};
    int from = after_number(fields);
    if (from == 0)
        while (from < fields->count && fields->at[from].play == NO_CARD)
            from++;
    if (fields->play_count == 0)
        error_set(error, _("expected a deal such as No.0007: ['H4', 'DJ', ...], or a # comment"));
    if (fields->play_count == 0 || !hands_parse_deal(fields, from, rules, &deal, error))
        return !tokens_are_utf8(&fields->tokens) && lines_fail_not_utf8(error);
    fwrite(&deal, sizeof deal, 1, list->spool);
    FOR_EACH_SEAT (seat, rules->seats)
        list->hash = rng_branch(list->hash, deal.hands[seat].any + deal.hands[seat].both * 3);
    list->count++;
    return true;
}

static void warn_of_key(const Fields *fields, const char *file, Problems *warnings)
{
    Error warning;
    if (warnings == NULL || (!fields_mean_key(fields) && fields_disguised_key(fields) == NULL))
        return;
    error_set(&warning, _("skipped \"%.60s\": a hands file gives only the deals"),
              fields->line.text);
    problems_add(warnings, PROBLEM_WARNING, file, fields->line.number, &warning);
}

static bool read_deals(DealList *list, LineReader *lines, const Rules *rules, int64_t wanted,
                       Problems *warnings, Error *error)
{
    Fields fields;
    Line line;
    LineStatus status = LINE_END;
    int title_lines = 0;
    long garbled_line = 0;
    while ((wanted == 0 || list->count < wanted) &&
           (status = lines_next(lines, &line, error)) == LINE_READ) {
        fields_split(&fields, line);
        if (fields.count == 0)
            continue;
        const bool in_title = list->count == 0 && is_title(&fields, rules);
        if (!(in_title ? fields_check_title(&fields, ++title_lines, error)
                       : add_deal(list, &fields, rules, error)))
            return error_prefix(error, "%s:%ld: ", lines_name(lines), line.number);
        if (in_title)
            warn_of_key(&fields, lines_name(lines), warnings);
        if (in_title && garbled_line == 0 && !tokens_are_utf8(&fields.tokens))
            garbled_line = line.number;
    }
    if (status == LINE_FAILED || list->count > 0)
        return status != LINE_FAILED;
    error_set(error, _("expected a deal of %d cards on a line, but there is none"),
              rules_pack_size(rules));
    if (garbled_line != 0)
        lines_fail_not_utf8(error);
    return error_prefix(error, "%s:%ld: ", lines_name(lines), garbled_line != 0 ? garbled_line : 1);
}

static bool fail_spool(Error *error)
{
    return error_set(error, _("cannot keep the deals in a temporary file: %s"), strerror(errno));
}

/* The spool holds every hand, so an outside program must not inherit it. */
static bool fill(DealList *list, LineReader *lines, const Rules *rules, int64_t wanted,
                 Problems *warnings, Error *error)
{
    const bool has_spool = list != NULL && (list->spool = tmpfile()) != NULL &&
                           fcntl(fileno(list->spool), F_SETFD, FD_CLOEXEC) == 0;
    if (has_spool && !read_deals(list, lines, rules, wanted, warnings, error))
        return false;
    if (!has_spool || fflush(list->spool) != 0 || ferror(list->spool))
        fail_spool(error);
    else if (list->count < wanted)
        error_set(error, _("%lld deals are wanted, but the file has only %lld"), (long long)wanted,
                  (long long)list->count);
    else
        return true;
    return error_prefix(error, "%s: ", lines_name(lines));
}

DealList *deal_list_load(const char *path, const Rules *rules, int64_t wanted, Problems *warnings,
                         Error *error)
{
    LineReader *lines = lines_open(path, MAX_DATA_FILE_BYTES, error);
    DealList *list = calloc(1, sizeof *list);
    const bool loaded = lines != NULL && fill(list, lines, rules, wanted, warnings, error);
    lines_close(lines);
    if (loaded)
        return list;
    deal_list_free(list);
    return NULL;
}

void deal_list_free(DealList *list)
{
    if (list != NULL && list->spool != NULL)
        fclose(list->spool);
    free(list);
}

int64_t deal_list_count(const DealList *list)
{
    return list->count;
}

uint32_t deal_list_checksum(const DealList *list)
{
    Rng hash = list->hash;
    return 1 + rng_below(&hash, UINT32_MAX);
}

bool deal_list_get(const DealList *list, int64_t number, Deal *deal, Error *error)
{
    const off_t offset = (off_t)(number * (int64_t)sizeof *deal);
    return pread(fileno(list->spool), deal, sizeof *deal, offset) == (ssize_t)sizeof *deal ||
           fail_spool(error);
}

void hands_write(FILE *out, uint64_t number, const Deal *deal)
{
    const char *before = "['";
    fprintf(out, "No.%04" PRIu64 ": ", number);
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        Card cards[MAX_HAND_SIZE];
        for (int i = 0, count = pile_list(cards, deal->hands[seat]); i < count; i++) {
            fputs(before, out);
            fputs(card_name(cards[i]), out);
            before = "', '";
        }
    }
    fputs("']\n", out);
}
