#include "net/passes.h"

#include "base/words.h"
#include "io/line_store.h"
#include "io/names.h"

#include <ctype.h>

enum { PASSES_KEPT = 100, MAX_FILE_BYTES = 64 * 1024 };
enum { CODE_WORD, TOKEN_WORD, LINE_SIZE = CODE_SIZE + TOKEN_SIZE + PERSON_NAME_SIZE + 1 };

static const LineStore STORE = {FOLDER_STATE,          "passes",
                                .version = 1,          .max_bytes = MAX_FILE_BYTES,
                                .is_disposable = true, .is_newest_first = true};

typedef struct {
    const char *wanted; /* a token to drop, or a code to look for */
    Pass *found;
    int count;
} Search;

static EntryVerdict keep_others(void *context, const StoreEntry *entry, Error *error)
{
    (void)error;
    Search *search = context;
    const bool is_other = entry->tokens.count > TOKEN_WORD &&
                          !code_equal(entry->tokens.words[TOKEN_WORD], search->wanted);
    return is_other && ++search->count < PASSES_KEPT ? ENTRY_KEPT : ENTRY_DROPPED;
}

void passes_keep(const char *code, const Pass *pass)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "%.*s %s %s\n", CODE_SIZE - 1, code, pass->token, pass->name);
    store_change(&STORE, keep_others, &(Search){.wanted = pass->token}, line, &(Error){0});
}

/* The name is the user's own text, so it comes from the line and not from its folded words. */
static void read_pass(Pass *pass, const StoreEntry *entry)
{
    char line[LINE_SIZE] = "";
    char *rest = line;
    text_copy_harmless(pass->token, TOKEN_SIZE, entry->tokens.words[TOKEN_WORD]);
    for (char *letter = pass->token; *letter != '\0'; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    name_tidy(line, sizeof line, entry->line.text, &(Error){0});
    for (int word = CODE_WORD; word <= TOKEN_WORD; word++)
        word_split(&rest, " ");
    text_copy_harmless(pass->name, PERSON_NAME_SIZE, rest != NULL ? rest : "");
}

static EntryVerdict find(void *context, const StoreEntry *entry, Error *error)
{
    (void)error;
    Search *search = context;
    if (search->count < MAX_SEATS && entry->tokens.count > TOKEN_WORD &&
        code_equal(entry->tokens.words[CODE_WORD], search->wanted))
        read_pass(&search->found[search->count++], entry);
    return ENTRY_KEPT;
}

void passes_find(const char *code, Pass passes[MAX_SEATS])
{
    store_read(&STORE, find, &(Search){code, .found = passes}, &(Error){0});
}
