#include "plain/pad_dialogue.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/rules_text.h"
#include "plain/answers.h"
#include "text/game/notices.h"
#include "text/game/pad.h"

typedef struct {
    PadStore *store;
    const Settings *settings;
    PadEntry entry;
    bool has_entry; /* there is none when the match is over, until the players go on */
    bool has_answers;
    int named; /* the game that a command is about */
    bool quitting;
} Dialogue;

typedef struct {
    const char *name;
    const char *help;
    bool takes_game; /* a game's number may follow; by default it is the last */
    void (*run)(Dialogue *dialogue);
    void (*tell)(const Pad *pad); /* instead */
} PadCommand;

static const char PROMPT[] = ">";

static void say_error(const Error *error)
{
    say(NOTICE_SORRY, error->message);
}

void say_pad_sheet(const Pad *pad)
{
    for (int line = 0; line < pad_sheet_line_count(pad); line++)
        say_text(phrase_pad_sheet_line(pad, line));
}

static void say_standing(const Pad *pad)
{
    if (pad->game_count > 0)
        say_text(phrase_pad_sheet_line(pad, pad_sheet_line_count(pad) - 2));
    say_text(phrase_pad_outlook(pad));
}

static void say_game(const Pad *pad, int index)
{
    const PadGame *game = &pad->games[index];
    if (game->kind != PAD_CARDS) {
        say_text(phrase_pad_sheet_line(pad, index + 1));
        return;
    }
    if (game->exposed != 0)
        say("%s %s", _("Exposed:"), phrase_pad_exposure(pad, game).string);
    FOR_EACH_SEAT (seat, score_pile_count(&pad->rules))
        say("%s%s%s%s%s", phrase_pad_pile_owner(pad, seat).string, _(" took: "),
            speak_by_suit(score_pile(&pad->rules, game->taken, seat), NULL).string, _(". Score: "),
            phrase_pad_sum(pad, game, seat).string);
}

static void drop_entry(Dialogue *dialogue)
{
    if (dialogue->has_answers)
        say(_("The answers for game %d were not complete, and are dropped."),
            dialogue->entry.index + 1);
    dialogue->has_entry = dialogue->has_answers = false;
}

static void start_entry(Dialogue *dialogue, int index, PadKind kind)
{
    const Pad *pad = &dialogue->store->pad;
    Error error;
    drop_entry(dialogue);
    dialogue->has_entry = entry_start(&dialogue->entry, pad, index, kind, &error);
    if (!dialogue->has_entry)
        say_error(&error);
    else
        say("%s%s", phrase_pad_row(kind, index).string, _("."));
}

static void go_on(Dialogue *dialogue)
{
    const Pad *pad = &dialogue->store->pad;
    drop_entry(dialogue);
    say_standing(pad);
    if (!pad_standing(pad).over)
        start_entry(dialogue, pad->game_count, PAD_CARDS);
}

static void save_and_go_on(Dialogue *dialogue)
{
    Error news;
    if (!pad_store_save(dialogue->store, &news))
        say("%s", news.message);
    go_on(dialogue);
}

/* The names have told how many play, so a preset does not make them four again. */
static bool take_rules(Pad *pad, const Settings *settings, const char *line, Error *error)
{
    const uint8_t seats = pad->rules.seats;
    if (!rule_sets_parse(&settings->rule_sets, &pad->rules, line, error))
        return false;
    if (pad->rules.seats == USUAL_SEATS)
        pad->rules.seats = seats;
    return rules_conclude(&pad->rules, false, error);
}

/* Asks until the answer will do, or is empty. Returns false if the user leaves. */
static bool ask_for_setup(const Dialogue *dialogue, Pad *pad, bool is_rules)
{
    char line[TYPED_LINE_SIZE];
    while (hear_line(PROMPT, line) && !word_equal_translated(line, N_("quit"))) {
        Pad changed = *pad;
        Error error;
        if (*line == '\0' || ((is_rules ? take_rules(&changed, dialogue->settings, line, &error)
                                        : pad_set_names(&changed, line, &error)) &&
                              pad_check(&changed, &error))) {
            *pad = changed;
            return true;
        }
        say_error(&error);
    }
    return false;
}

static bool ask_names(const Dialogue *dialogue, Pad *pad)
{
    say(_("Who plays? Type three to five names in order of play, or Enter for %s."),
        phrase_pad_names(pad).string);
    return ask_for_setup(dialogue, pad, false);
}

static bool ask_rules(const Dialogue *dialogue, Pad *pad)
{
    char rules[RULES_TEXT_SIZE];
    say(_("Which rules? Type them as in mainland,target=500, or Enter for %s."),
        rules_format(rules, &pad->rules));
    return ask_for_setup(dialogue, pad, true);
}

static void back(Dialogue *dialogue)
{
    if (!dialogue->has_entry || !entry_back(&dialogue->entry))
        say("%s", _("There is no question to go back to. To change a game, type correct."));
}

static void show(Dialogue *dialogue)
{
    say_game(&dialogue->store->pad, dialogue->named);
}

static void correct(Dialogue *dialogue)
{
    drop_entry(dialogue);
    entry_start_correction(&dialogue->entry, &dialogue->store->pad, dialogue->named);
    dialogue->has_entry = true;
    say(_("Correcting game %d. Enter keeps an answer, and \"none\" empties it."),
        dialogue->named + 1);
}

static void insert(Dialogue *dialogue)
{
    start_entry(dialogue, dialogue->named, PAD_CARDS);
}

static void penalty(Dialogue *dialogue)
{
    start_entry(dialogue, dialogue->store->pad.game_count, PAD_PENALTY);
}

static void carry(Dialogue *dialogue)
{
    start_entry(dialogue, 0, PAD_CARRIED);
}

/* The game is read out as it goes, so that a slip can be typed back. */
static void delete_game(Dialogue *dialogue)
{
    say_game(&dialogue->store->pad, dialogue->named);
    pad_remove_game(&dialogue->store->pad, dialogue->named);
    say(_("Game %d is deleted."), dialogue->named + 1);
    save_and_go_on(dialogue);
}

static void more(Dialogue *dialogue)
{
    start_entry(dialogue, dialogue->store->pad.game_count, PAD_CARDS);
}

static void change_setup(Dialogue *dialogue)
{
    Pad *pad = &dialogue->store->pad;
    dialogue->quitting = !ask_names(dialogue, pad) || !ask_rules(dialogue, pad);
    save_and_go_on(dialogue);
}

static void new_match(Dialogue *dialogue)
{
    Error error;
    if (pad_store_begin(dialogue->store, &dialogue->store->pad, &error))
        go_on(dialogue);
    else
        say_error(&error);
}

static void quit(Dialogue *dialogue)
{
    dialogue->quitting = true;
}

static void help(Dialogue *dialogue);

static const PadCommand COMMANDS[] = {
    {N_("back"), N_("the question before"), .run = back},
    {N_("cancel"), FOR_PAD_CANCEL, .run = go_on},
    {N_("show"), N_("the cards and sums of the last game, or of the one numbered"), true,
     .run = show},
    {N_("correct"), N_("change the last game, or the one numbered, as in correct 2"), true,
     .run = correct},
    {N_("delete"), N_("strike out the last game, or the one numbered"), true, .run = delete_game},
    {N_("insert"), N_("put a forgotten game before the last, or before the one numbered"), true,
     .run = insert},
    {N_("penalty"), N_("add points that come from no game"), false, .run = penalty},
    {N_("carry"), N_("begin the pad with totals from paper"), false, .run = carry},
    {N_("totals"), N_("the totals, who leads next and who is the pig"), .tell = say_standing},
    {N_("sheet"), FOR_PAD_SHEET, .tell = say_pad_sheet},
    {N_("setup"), FOR_PAD_SETUP, .run = change_setup},
    {N_("more"), N_("play on, though the match is over"), .run = more},
    {N_("new"), N_("start a new pad for the same players"), .run = new_match},
    {N_("help"), N_("this list"), .run = help},
    {N_("quit"), N_("leave; every game is saved as it is entered"), .run = quit},
};

static void help(Dialogue *dialogue)
{
    (void)dialogue;
    say("%s", _("Type cards as in pig sheep AK5, where bare ranks are hearts. Short forms: p the "
                "pig, y the sheep, x the transformer, 0 the ten of hearts. Enter alone is no card. "
                "The last player gets what is left, or the one for whom you type rest. "
                "Without the cards, type points with their sign, as in -200. "
                "You can also type:"));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        say_command(COMMANDS[i].name, COMMANDS[i].help);
}

static void run_command(Dialogue *dialogue, const PadCommand *command, const char *operand)
{
    const int count = dialogue->store->pad.game_count;
    long long number = count;
    const bool is_numbered = *operand == '\0' || word_to_integer(operand, 1, count, &number);
    dialogue->named = (int)number - 1;
    if (command->takes_game && count == 0)
        say("%s", _("No game has been entered yet."));
    else if (!is_numbered)
        say(_("The games are numbered from 1 to %d."), count);
    else if (command->tell != NULL)
        command->tell(&dialogue->store->pad);
    else
        command->run(dialogue);
}

static bool obey(Dialogue *dialogue, const char *line)
{
    line = without_alias(line);
    for (const PadCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++) {
        const char *operand = after_command(line, command->name);
        if (operand != NULL && (command->takes_game || *operand == '\0')) {
            run_command(dialogue, command, operand);
            return true;
        }
    }
    return false;
}

static void ask(const Dialogue *dialogue)
{
    if (!dialogue->has_entry) {
        say("%s", _("Type new for a new match, more to play on, or correct, sheet or quit."));
        return;
    }
    char present[SHORTHAND_SIZE];
    Text text = phrase_pad_question(&dialogue->entry);
    if (*entry_present_answer(present, &dialogue->entry) != '\0')
        text_add(&text, PLAIN, " [%s]", present);
    say_text(text);
}

static void answer(Dialogue *dialogue, const char *line)
{
    PadEntry *entry = &dialogue->entry;
    char present[SHORTHAND_SIZE];
    Error error;
    if (!entry_answer(entry, *line != '\0' ? line : entry_present_answer(present, entry), &error)) {
        say_error(&error);
        return;
    }
    dialogue->has_answers = entry->question != ASK_NOTHING;
    if (dialogue->has_answers)
        return;
    entry_commit(entry, &dialogue->store->pad);
    say_game(&dialogue->store->pad, entry->index);
    save_and_go_on(dialogue);
}

static void converse(Dialogue *dialogue)
{
    const Pad *pad = &dialogue->store->pad;
    char rules[RULES_TEXT_SIZE];
    say(_("%s play by the rules %s."), phrase_pad_names(pad).string,
        rules_format(rules, &pad->rules));
    go_on(dialogue);
    for (char line[TYPED_LINE_SIZE]; !dialogue->quitting;) {
        ask(dialogue);
        if (!hear_line(PROMPT, line))
            break;
        if (!obey(dialogue, line) && dialogue->has_entry)
            answer(dialogue, line);
    }
    drop_entry(dialogue);
    if (!dialogue->store->is_unsaved)
        say(NOTICE_PAD_SAVED, kept_file_path(dialogue->store->file));
}

bool plain_keep_score(PadStore *store, const Settings *settings, bool asks_rules, Error *error)
{
    Dialogue dialogue = {store, .settings = settings};
    say("%s", _("Score pad. Type help at any question of a game, or quit to leave."));
    if (store->file == NULL) {
        if (!ask_names(&dialogue, &store->pad) ||
            (asks_rules && !ask_rules(&dialogue, &store->pad)))
            return true;
        if (!pad_store_begin(store, &store->pad, error))
            return false;
    }
    converse(&dialogue);
    return true;
}
