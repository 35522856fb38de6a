#include "text/game/rule_quiz.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "core/score.h"
#include "text/game/cards.h"

enum { MAX_ANSWERS = 9 };

typedef struct {
    const char *options; /* as rules_parse() reads them; NULL if it changes none */
    const char *words;   /* if NULL, the question's `describe` finds them */
    bool is_last;        /* no more is asked */
} Answer;

/* The cards that a question speaks of. */
typedef struct {
    CardSet yours, opposite; /* taken by you, and by the player opposite */
    CardSet shown;           /* before play, if the rules allow it */
    bool is_own_pig;
} Example;

typedef struct {
    const char *words;
    Answer answers[MAX_ANSWERS];
    Example example;
    bool (*applies)(const Rules *rules); /* NULL if whenever two answers make sense */
    Text (*describe)(const Rules *rules);
} Question;

static bool keeps_pig_with_all_hearts(const Rules *rules)
{
    return rules->all_hearts && rules->pig_turns == PIG_TURNS_NEVER;
}

static bool turns_pig_with_all_hearts(const Rules *rules)
{
    return rules->pig_turns == PIG_TURNS_HEARTS;
}

static Text describe_opening(const Rules *rules)
{
    return text_format(PLAIN,
                       rules_forced_lead(rules) != NO_CARD ? _("The holder of %s leads that card")
                                                           : _("The holder of %s leads any card"),
                       card_label(rules_opening_card(rules)).text);
}

static Text describe_target(const Rules *rules)
{
    return text_format(PLAIN, "%d", rules->target);
}

#define HEART(rank) CARD_BIT(CARD(HEARTS, rank))

/* clang-format off */
static const Question QUESTIONS[] = {
    {N_("How many of you play, and with how many decks?"),
     .answers = {
      {"seats=4", .words = N_("Four, with one deck")},
      {"seats=3", .words = N_("Three, with one deck")},
      {"seats=5", .words = N_("Five, with one deck")},
      {"decks=2", .words = N_("Four, with two decks and a higher target")}}},
    {N_("A pair of diamonds is led, and you follow with K♦ and A♦. Do you take the trick?"),
     .answers = {
      {"odd_cards=but_diamonds", .words = N_("No: odd cards beat a pair, but not in diamonds")},
      {"odd_cards=always", .words = N_("Yes: odd cards beat a pair in every suit")}}},
    {N_("You took Q♠ (the pig) and the player opposite took 10♣ (the transformer), and "
        "nothing else. What do you write down?"),
     {{"teams=false", .words = N_("for me: everyone plays alone")},
      {"teams=true", .words = N_("for our team: the two scores are added")},
      {"teams=true,pooling=true", .words = N_("for our team: our cards are one pile")}},
     .example = {CARD_BIT(PIG), .opposite = CARD_BIT(TRANSFORMER)}},
    {N_("You took A♥, Q♥ and 4♥. What do you write down?"),
     {{"hearts=graded", .words = N_("ace 50, queen 30, four nothing")},
      {"hearts=pips", .words = N_("ace 50, queen 30, four 10")},
      {"hearts=face", .words = N_("ace 1, queen 12, four 4")}},
     .example = {.yours = HEART(RANK_ACE) | HEART(RANK_QUEEN) | HEART(RANK_4)}},
    {N_("You took all the hearts, and the pig. What do you write down?"),
     {{"all_hearts=true", .words = N_("the hearts turn good, but not the pig")},
      {"pig_turns=hearts", .words = N_("the hearts and the pig turn good")},
      {"all_hearts=false", .words = N_("nothing turns good")}},
     .example = {.yours = ALL_HEARTS | CARD_BIT(PIG)}},
    {N_("You took every scoring card. What do you write down?"),
     {{"pig_turns=slam", .words = N_("now the pig turns good too")},
      {"pig_turns=never", .words = N_("the pig still counts against me")}},
     .example = {.yours = SCORING_CARDS}, keeps_pig_with_all_hearts},
    {N_("You took all the hearts, and J♦ (the sheep). What do you write down?"),
     {{"pig_turns=hearts", .words = N_("the sheep stays good")},
      {"pig_turns=swap", .words = N_("the sheep turns bad")}},
     .example = {.yours = ALL_HEARTS | CARD_BIT(SHEEP)}, turns_pig_with_all_hearts},
    {N_("Before play, another player laid the pig face up on the table. You took it. "
        "What do you write down?"),
     {{"exposing=true", .words = N_("an exposed pig counts double")},
      {"exposing=true,selling=true", .words = N_("four times face up, and double face down")},
      {"exposing=false", .words = N_("we never show cards before play")}},
     .example = {CARD_BIT(PIG), .shown = CARD_BIT(PIG)}},
    {N_("The cards are dealt for the first game of the evening. Who leads?"),
     .answers = {
      {.options = "opening=C2"}, {.options = "opening=C2,opening_card=free"},
      {.options = "opening=S2,opening_card=led"}, {.options = "opening=S2"},
      {.options = "opening=S3,opening_card=led"}, {.options = "opening=S3"},
      {.options = "opening=S7,opening_card=led"}, {.options = "opening=S7"},
      {"opening=rotate", .words = N_("The first seat, whatever it holds")}},
     .describe = describe_opening},
    {N_("You led to the first game, and another player took the pig. Who leads to the second?"),
     .answers = {
      {"next_lead=pig", .words = N_("That player, for taking the pig")},
      {"next_lead=rotate", .words = N_("The player after me, in turn")}}},
    {N_("In a match to 1000, you reach +1040 while the lowest total is -620. Is the match over?"),
     .answers = {
      {"ends=both", .words = N_("Yes: plus or minus 1000 ends it")},
      {"ends=low", .words = N_("No: only minus 1000 ends it")}}},
    {N_("That is the usual list. Has your table finer points: another target, shared "
        "wins, or more rules for exposing?"),
     .answers = {
      {.words = N_("No, that is all"), .is_last = true},
      {.words = N_("Yes, ask me about those")}}},
    {N_("What total do you play to?"),
     .answers = {
      {.options = "target=1000"}, {.options = "target=500"}, {.options = "target=1500"},
      {.options = "target=2000"}, {.options = "target=3000"}, {.options = "target=5000"},
      {.options = "target=10000"}},
     .describe = describe_target},
    {N_("The match reaches its end with two sides level at the top, on +120 each. What then?"),
     .answers = {
      {"tie=play_on", .words = N_("We play another game")},
      {"tie=share", .words = N_("They are joint winners")}}},
    {N_("The first leader exposes the sheep. May you wait to see that, before you decide about "
        "your pig?"),
     .answers = {
      {"expose_order=together", .words = N_("No: we all decide at once")},
      {"expose_order=turns", .words = N_("Yes: we go round the table")}}},
    {N_("You held three spades and laid the pig face up, and then took it yourself. What do you "
        "write down?"),
     {{"own_pig=false", .words = N_("the same as anyone would")},
      {"own_pig=true", .words = N_("my own pig doubles again")}},
     .example = {CARD_BIT(PIG), .shown = CARD_BIT(PIG), .is_own_pig = true}},
    {N_("The pig, the sheep and A♥ were exposed, but the holder of 10♣ kept quiet. You took "
        "10♣ and nothing else. What do you write down?"),
     {{"fourth_follows=false", .words = N_("it was not exposed")},
      {"fourth_follows=true", .words = N_("the fourth card follows the other three")}},
     .example = {CARD_BIT(TRANSFORMER), .shown = EXPOSABLE_CARDS & ~CARD_BIT(TRANSFORMER)}},
};
/* clang-format on */

_Static_assert(COUNT_OF(QUESTIONS) <= MAX_QUIZ_QUESTIONS, "callers keep a Quiz for each question");

Quiz quiz_start(void)
{
    return (Quiz){.rules = rules_standard()};
}

bool quiz_is_over(const Quiz *quiz)
{
    return quiz->question == COUNT_OF(QUESTIONS);
}

const char *quiz_question(const Quiz *quiz)
{
    return _(QUESTIONS[quiz->question].words);
}

/* Of the answers that make sense after the earlier ones, the one with this index, and the rules
 * that it leads to. NULL past the last. */
static const Answer *answer_at(const Quiz *quiz, int index, Rules *rules)
{
    const Answer *answers = QUESTIONS[quiz->question].answers;
    for (const Answer *answer = answers; answer < answers + MAX_ANSWERS; answer++) {
        Error unused;
        *rules = quiz->rules;
        const bool makes_sense = answer->options != NULL
                                     ? rules_parse(rules, answer->options, &unused)
                                     : answer->words != NULL;
        if (makes_sense && index-- == 0)
            return answer;
    }
    return NULL;
}

int quiz_answer_count(const Quiz *quiz)
{
    int count = 0;
    for (Rules rules; answer_at(quiz, count, &rules) != NULL;)
        count++;
    return count;
}

/* What your side scores. */
static int work_out(const Example *example, const Rules *rules)
{
    const CardSet shown = rules->exposing ? example->shown : 0;
    Exposure stakes = exposure_completed(rules, rules->selling ? exposure_face_up(shown) : shown);
    if (example->is_own_pig && rules->own_pig)
        stakes |= OWN_PIG_MARK;
    /* With two decks, "all" of a kind is both copies of each. */
    const CardSet all = example->yours == SCORING_CARDS               ? SCORING_CARDS
                        : (example->yours & ALL_HEARTS) == ALL_HEARTS ? ALL_HEARTS
                                                                      : 0;
    const Pile taken[MAX_SEATS] = {
        [0] = {example->yours, all & rules_pack(rules).both}, [2] = pile_of(example->opposite)};
    int scores[MAX_SEATS];
    score_seats(rules, taken, stakes, scores);
    return scores[0] + (rules->teams ? scores[seat_partner(0)] : 0);
}

Text phrase_quiz_answer(const Quiz *quiz, int answer)
{
    const Question *question = &QUESTIONS[quiz->question];
    Rules rules;
    const char *words = answer_at(quiz, answer, &rules)->words;
    if (question->example.yours != 0)
        return text_join("", text_points(work_out(&question->example, &rules)),
                         text_format(PLAIN, _(" (%s)"), _(words)));
    return words != NULL ? text_of(PLAIN, _(words)) : question->describe(&rules);
}

static bool is_worth_asking(const Quiz *quiz)
{
    const Question *question = &QUESTIONS[quiz->question];
    return quiz_answer_count(quiz) > 1 &&
           (question->applies == NULL || question->applies(&quiz->rules));
}

Quiz quiz_answered(const Quiz *quiz, int answer)
{
    Quiz next = {.question = quiz->question + 1};
    if (answer_at(quiz, answer, &next.rules)->is_last)
        next.question = COUNT_OF(QUESTIONS);
    if (next.rules.decks != quiz->rules.decks)
        rules_fit_target(&next.rules);
    while (!quiz_is_over(&next) && !is_worth_asking(&next))
        next.question++;
    return next;
}
