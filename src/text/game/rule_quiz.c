#include "text/game/rule_quiz.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "core/score.h"

enum { MAX_ANSWERS = 7 };

typedef struct {
    const char *options; /* as rules_parse() reads them; NULL if it changes none */
    const char *words;   /* if NULL, the answer is its target */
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
    bool (*applies)(const Rules *rules); /* NULL if always */
} Question;

static bool keeps_pig_with_all_hearts(const Rules *rules)
{
    return rules->all_hearts && rules->pig_turns == PIG_TURNS_NEVER;
}

static bool turns_pig_with_all_hearts(const Rules *rules)
{
    return rules->pig_turns == PIG_TURNS_HEARTS;
}

static bool has_exposing(const Rules *rules)
{
    return rules->exposing;
}

#define HEART(rank) CARD_BIT(CARD(HEARTS, rank))

/* clang-format off */
static const Question QUESTIONS[] = {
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
    {N_("You took all 13 hearts, and the pig. What do you write down?"),
     {{"all_hearts=true", .words = N_("the hearts turn good, but not the pig")},
      {"pig_turns=hearts", .words = N_("the hearts and the pig turn good")},
      {"all_hearts=false", .words = N_("nothing turns good")}},
     .example = {.yours = ALL_HEARTS | CARD_BIT(PIG)}},
    {N_("You took all 16 scoring cards: the hearts, the pig, the sheep and the transformer. "
        "What do you write down?"),
     {{"pig_turns=slam", .words = N_("now the pig turns good too")},
      {"pig_turns=never", .words = N_("the pig still counts against me")}},
     {.yours = SCORING_CARDS}, keeps_pig_with_all_hearts},
    {N_("You took all 13 hearts, and J♦ (the sheep). What do you write down?"),
     {{"pig_turns=hearts", .words = N_("the sheep stays good")},
      {"pig_turns=swap", .words = N_("the sheep turns bad")}},
     {.yours = ALL_HEARTS | CARD_BIT(SHEEP)}, turns_pig_with_all_hearts},
    {N_("Before play, another player laid the pig face up on the table. You took it. "
        "What do you write down?"),
     {{"exposing=true", .words = N_("an exposed pig counts double")},
      {"exposing=true,selling=true", .words = N_("four times face up, and double face down")},
      {"exposing=false", .words = N_("we never show cards before play")}},
     .example = {CARD_BIT(PIG), .shown = CARD_BIT(PIG)}},
    {N_("The cards are dealt for the first game of the evening. Who leads?"),
     .answers = {
      {"opening=C2", .words = N_("The holder of 2♣ leads that card")},
      {"opening=C2,opening_card=free", .words = N_("The holder of 2♣ leads any card")},
      {"opening=S2,opening_card=led", .words = N_("The holder of 2♠ leads that card")},
      {"opening=S2", .words = N_("The holder of 2♠ leads any card")},
      {"opening=S3,opening_card=led", .words = N_("The holder of 3♠ leads that card")},
      {"opening=S3", .words = N_("The holder of 3♠ leads any card")},
      {"opening=rotate", .words = N_("The first seat, whatever it holds")}}},
    {N_("You led to the first game, and the player opposite took the pig. Who leads to the "
        "second?"),
     .answers = {
      {"next_lead=pig", .words = N_("The player opposite, for taking the pig")},
      {"next_lead=rotate", .words = N_("The player after me, in turn")}}},
    {N_("In a match to 1000, you reach +1040 while the lowest total is -620. Is the match over?"),
     .answers = {
      {"ends=both", .words = N_("Yes: plus or minus 1000 ends it")},
      {"ends=low", .words = N_("No: only minus 1000 ends it")}}},
    {N_("That is the usual list. Has your table finer points: a target other than 1000, shared "
        "wins, or more rules for exposing?"),
     .answers = {
      {.words = N_("No, that is all"), .is_last = true},
      {.words = N_("Yes, ask me about those")}}},
    {N_("What total do you play to?"),
     .answers = {
      {.options = "target=1000"}, {.options = "target=500"}, {.options = "target=1500"},
      {.options = "target=2000"}, {.options = "target=3000"}, {.options = "target=5000"}}},
    {N_("The match reaches its end with two sides level at the top, on +120 each. What then?"),
     .answers = {
      {"tie=play_on", .words = N_("We play another game")},
      {"tie=share", .words = N_("They are joint winners")}}},
    {N_("The first leader exposes the sheep. May you wait to see that, before you decide about "
        "your pig?"),
     {{"expose_order=together", .words = N_("No: we all decide at once")},
      {"expose_order=turns", .words = N_("Yes: we go round the table")}},
     .applies = has_exposing},
    {N_("You held three spades and laid the pig face up, and then took it yourself. What do you "
        "write down?"),
     {{"own_pig=false", .words = N_("the same as anyone would")},
      {"own_pig=true", .words = N_("my own pig doubles again")}},
     {CARD_BIT(PIG), .shown = CARD_BIT(PIG), .is_own_pig = true}, has_exposing},
    {N_("The pig, the sheep and A♥ were exposed, but the holder of 10♣ kept quiet. You took "
        "10♣ and nothing else. What do you write down?"),
     {{"fourth_follows=false", .words = N_("it was not exposed")},
      {"fourth_follows=true", .words = N_("the fourth card follows the other three")}},
     {CARD_BIT(TRANSFORMER), .shown = EXPOSABLE_CARDS & ~CARD_BIT(TRANSFORMER)}, has_exposing},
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

int quiz_answer_count(const Quiz *quiz)
{
    const Answer *answers = QUESTIONS[quiz->question].answers;
    int count = 0;
    while (count < MAX_ANSWERS && (answers[count].options != NULL || answers[count].words != NULL))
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
    const Pile taken[MAX_SEATS] = {[0] = pile_of(example->yours), [2] = pile_of(example->opposite)};
    int scores[MAX_SEATS];
    score_seats(rules, taken, stakes, scores);
    return scores[0] + (rules->teams ? scores[seat_partner(0)] : 0);
}

Text phrase_quiz_answer(const Quiz *quiz, int answer)
{
    const Question *question = &QUESTIONS[quiz->question];
    const char *words = question->answers[answer].words;
    const Rules rules = quiz_answered(quiz, answer).rules;
    if (question->example.yours != 0)
        return text_join("", text_points(work_out(&question->example, &rules)),
                         text_format(PLAIN, _(" (%s)"), _(words)));
    return words != NULL ? text_of(PLAIN, _(words)) : text_format(PLAIN, "%d", rules.target);
}

static bool is_passed_over(const Quiz *quiz)
{
    return !quiz_is_over(quiz) && QUESTIONS[quiz->question].applies != NULL &&
           !QUESTIONS[quiz->question].applies(&quiz->rules);
}

Quiz quiz_answered(const Quiz *quiz, int answer)
{
    const Answer *given = &QUESTIONS[quiz->question].answers[answer];
    Quiz next = {quiz->rules, given->is_last ? COUNT_OF(QUESTIONS) : quiz->question + 1};
    Error unused; /* a test gives every answer */
    if (given->options != NULL)
        rules_parse(&next.rules, given->options, &unused);
    while (is_passed_over(&next))
        next.question++;
    return next;
}
