#include "tui/term/terminal.h"

#include "base/i18n.h"
#include "text/glyphs.h"
#include "tui/term/input.h"
#include "tui/term/theme.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25, CONTROL_L = 12, DELETE_CHARACTER = 0x7F };
enum { DIRECT_COLOURS = 1 << 24 };

struct Terminal {
    SCREEN *screen;
    EventWait wait;
    InputSource source;
    InputQueue queue;
    ColourDepth depth; /* the most that it can do */
    Palette palette;
    Charset charset;
    bool letters;
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value != NULL && value[0] != '\0';
}

static ColourDepth start_colours(void)
{
    if (is_set("NO_COLOR") || !has_colors() || start_color() == ERR)
        return DEPTH_MONOCHROME;
    /* Where the terminal's own colours cannot be named, it gets white on black. */
    use_default_colors();
    return COLORS == 256 || COLORS == DIRECT_COLOURS ? DEPTH_256
           : COLORS >= 8                             ? DEPTH_8
                                                     : DEPTH_MONOCHROME;
}

static int translate_code(int code)
{
    static const int CODES[][2] = {
        {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT},
        {KEY_UP, PRESS_UP},
        {KEY_DOWN, PRESS_DOWN},
        {KEY_HOME, PRESS_HOME},
        {KEY_END, PRESS_END},
        {KEY_PPAGE, PRESS_PAGE_UP},
        {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_ENTER, PRESS_ENTER},
        {'\b', PRESS_BACKSPACE},
        {KEY_BACKSPACE, PRESS_BACKSPACE},
        {DELETE_CHARACTER, PRESS_BACKSPACE},
        {KEY_DC, PRESS_DELETE},
        {KEY_F(1), PRESS_F1},
        {KEY_RESIZE, CODE_REPAINT},
        {CONTROL_L, CODE_REPAINT},
        {ERR, CODE_NONE},
    };
    for (int i = 0; i < COUNT_OF(CODES); i++)
        if (CODES[i][0] == code)
            return CODES[i][1];
    return code <= UINT8_MAX ? code : PRESS_OTHER;
}

static bool is_ansi_sequence(const char *string)
{
    return string != NULL && string[0] == PRESS_ESCAPE && (string[1] == '[' || string[1] == 'O');
}

/* terminfo names the keypad's keys by their places, not their characters. So a key that means
 * nothing by its name is put back as the bytes that it came as, for input.c to read. */
static bool put_back_as_bytes(int code)
{
    char *sequence = keybound(code, 0);
    const bool is_readable = is_ansi_sequence(sequence);
    for (size_t i = is_readable ? strlen(sequence) : 0; i > 0; i--)
        ungetch((unsigned char)sequence[i - 1]);
    free(sequence);
    return is_readable;
}

static int next_code(void *context, int patience_ms)
{
    (void)context;
    timeout(patience_ms);
    const int code = getch();
    const bool is_put_back = translate_code(code) == PRESS_OTHER && put_back_as_bytes(code);
    return translate_code(is_put_back ? getch() : code);
}

/* Few terminfo entries mention it, and an ANSI terminal ignores a mode that it does not know. */
static void bracket_pastes(bool on)
{
    if (is_ansi_sequence(tigetstr("cup"))) {
        fputs(on ? "\033[?2004h" : "\033[?2004l", stdout);
        fflush(stdout);
    }
}

/* What is still unread was meant for the game, and the shell would run it. */
static void give_back_screen(void)
{
    bracket_pastes(false);
    flushinp();
    endwin();
}

static bool start_curses(Terminal *terminal, Error *error)
{
    const char *type = is_set("TERM") ? getenv("TERM") : "";
    terminal->screen = newterm(NULL, stdout, stdin);
    if (terminal->screen == NULL)
        return error_set(error,
                         _("unknown terminal type \"%s\": set TERM to a type such as xterm, or "
                           "use \"gongzhu play --plain\""),
                         type);
    if (tigetstr("cup") == NULL) {
        endwin();
        delscreen(terminal->screen);
        return error_set(error,
                         _("a \"%s\" terminal cannot draw the table: use \"gongzhu play --plain\""),
                         type);
    }
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    bracket_pastes(true);
    if (!is_set("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    terminal->source = (InputSource){next_code, .escape_delay = get_escdelay()};
    terminal->depth = start_colours();
    return true;
}

Terminal *terminal_open(Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, _("the screens need a terminal; without one, use \"gongzhu play "
                           "--plain\" or \"gongzhu replay --print\""));
        return NULL;
    }
    Terminal *terminal = calloc(1, sizeof *terminal);
    if (terminal == NULL) {
        error_no_memory(error);
        return NULL;
    }
    /* The signals come first, since ncurses leaves alone the signals that are already handled. */
    if (event_wait_open(&terminal->wait, error)) {
        if (start_curses(terminal, error))
            return terminal;
        event_wait_close(&terminal->wait);
    }
    free(terminal);
    return NULL;
}

void terminal_close(Terminal *terminal)
{
    if (!isendwin())
        give_back_screen();
    delscreen(terminal->screen);
    event_wait_close(&terminal->wait);
    free(terminal);
}

static Charset best_charset(void)
{
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        return CHARSET_LINES;
    return strncmp(termname(), "linux", strlen("linux")) == 0 ? CHARSET_CONSOLE : CHARSET_UNICODE;
}

void terminal_set_display(Terminal *terminal, const Display *display)
{
    terminal->palette.depth =
        display->theme == THEME_MONOCHROME ? DEPTH_MONOCHROME : terminal->depth;
    terminal->palette.four_colour = display->theme == THEME_FOUR_COLOUR;
    terminal->charset = display->ascii ? CHARSET_ASCII : best_charset();
    terminal->letters = display->suits == SUITS_LETTERS || terminal->charset >= CHARSET_LINES;
    mousemask(display->mouse ? BUTTON1_PRESSED : 0, NULL);
    define_key(NULL, KEY_MOUSE); /* ncurses asks for the mouse's reports, and input.c reads them */
}

void terminal_prepare(const Terminal *terminal, Canvas *canvas)
{
    const ColourDepth depth = terminal->palette.depth;
    canvas->look = (Look){.letters = terminal->letters,
                          .blocks = terminal->charset < CHARSET_LINES,
                          .shaded = depth == DEPTH_256 && terminal->charset < CHARSET_LINES,
                          .tinted = depth == DEPTH_256};
    canvas_reset(canvas, COLS, LINES);
}

/* A direct-colour terminal reads any number past the basic colours as red, green and blue. */
static int colour_number(int colour)
{
    return COLORS == DIRECT_COLOURS && colour > COLOR_WHITE ? colour_rgb(colour) : colour;
}

static short colour_pair(Paint paint)
{
    const int foreground = colour_number(paint.foreground);
    const int background = colour_number(paint.background);
    if (foreground == TERMINAL_COLOUR && background == TERMINAL_COLOUR)
        return 0;
    int pair = alloc_pair(foreground, background);
    if (pair < 0)
        pair = alloc_pair(foreground == TERMINAL_COLOUR ? COLOR_WHITE : foreground,
                          background == TERMINAL_COLOUR ? COLOR_BLACK : background);
    return (short)max_int(pair, 0);
}

static attr_t attributes_of(EmphasisSet emphasis)
{
    return ((emphasis & BOLD) != 0 ? A_BOLD : 0) | ((emphasis & DIM) != 0 ? A_DIM : 0) |
           ((emphasis & UNDERLINE) != 0 ? A_UNDERLINE : 0) |
           ((emphasis & REVERSE) != 0 ? A_REVERSE : 0);
}

/* A joiner with nothing to join would catch whatever is sent next, wherever that is. */
static void show_glyph(const Terminal *terminal, const Glyph *glyph, int x, int y, bool joins_next)
{
    const Palette palette =
        glyph->style.paper == PAPER_CODE ? (Palette){.depth = terminal->depth} : terminal->palette;
    const Paint paint = theme_paint(palette, glyph->style);
    const Substitute shown =
        charset_substitute(terminal->charset, terminal->letters, glyph->character);
    attr_set(attributes_of(paint.emphasis), colour_pair(paint), NULL);
    if (shown.is_line) {
        mvaddch(y, x, NCURSES_ACS(shown.character));
        return;
    }
    /* As a string, a mark would go to the second cell of a wide character, and be lost there. */
    wchar_t characters[MAX_MARKS + 2] = {shown.character};
    cchar_t cell;
    for (int i = 0; glyph_mark(glyph, i) != 0 && (joins_next || glyph_mark(glyph, i) != JOINER);
         i++)
        characters[i + 1] = glyph_mark(glyph, i);
    setcchar(&cell, characters, A_NORMAL, 0, NULL);
    mvadd_wch(y, x, &cell);
}

static bool needs_showing(const Glyph *cell)
{
    const bool blank = cell->character == L' ' && cell->style.paper == PAPER_TERMINAL &&
                       (cell->style.emphasis & (UNDERLINE | REVERSE)) == 0;
    return cell->character != 0 && !blank;
}

/* An input method shows what is being composed at the cursor, so that goes to the caret. Without
 * one it is hidden in the corner, which also tells a reader of the screen that the frame
 * is whole. */
static void refresh_with_cursor(const Canvas *canvas)
{
    int caret = canvas->width * canvas->height - 1;
    while (caret > 0 && (canvas->cells[caret].character == 0 ||
                         (canvas->cells[caret].style.emphasis & CARET) == 0))
        caret--;
    move(caret > 0 ? caret / canvas->width : 0, caret > 0 ? caret % canvas->width : 0);
    curs_set(0);
    refresh();
    curs_set(caret > 0);
}

/* Where the emoji of several characters that starts at `x` ends; `x` if there is none. */
static int end_of_emoji(const Canvas *canvas, int x, int y)
{
    const Glyph *row = canvas_cell(canvas, 0, y);
    int last = x;
    while (last + row[last].width < canvas->width &&
           glyphs_are_joined(&row[last], &row[last + row[last].width]))
        last += row[last].width;
    return last > x || glyph_mark(&row[x], 0) == EMOJI_SELECTOR ? last + row[last].width : x;
}

/* Leaves such emoji blank, and returns whether there are any. */
static bool show_all_but_emoji(const Terminal *terminal, const Canvas *canvas)
{
    bool has_emoji = false;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0, blank_until = 0; x < canvas->width; x++) {
            const Glyph *cell = canvas_cell(canvas, x, y);
            if (x >= blank_until && needs_showing(cell))
                blank_until = end_of_emoji(canvas, x, y);
            has_emoji |= x < blank_until;
            if (x < blank_until)
                show_glyph(terminal, &(Glyph){L' ', .style = cell->style}, x, y, false);
            else if (needs_showing(cell))
                show_glyph(terminal, cell, x, y, false);
        }
    return has_emoji;
}

/* Terminals disagree on how far such an emoji moves the cursor. So each goes out by itself, and the
 * cursor is put back in its place before it can shift anything else. */
static void show_emoji(const Terminal *terminal, const Canvas *canvas)
{
    curs_set(0);
    refresh();
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width;) {
            const int end =
                needs_showing(canvas_cell(canvas, x, y)) ? end_of_emoji(canvas, x, y) : x;
            if (end == x) {
                x++;
                continue;
            }
            for (const Glyph *part; x < end; x += part->width) {
                part = canvas_cell(canvas, x, y);
                show_glyph(terminal, part, x, y, x + part->width < end);
            }
            refresh();
            mvcur(-1, -1, getcury(stdscr), getcurx(stdscr));
            fflush(stdout);
        }
}

void terminal_show(Terminal *terminal, const Canvas *canvas)
{
    if (event_wait_has_ended(&terminal->wait))
        return;
    erase();
    if (show_all_but_emoji(terminal, canvas))
        show_emoji(terminal, canvas);
    attr_set(A_NORMAL, 0, NULL);
    refresh_with_cursor(canvas);
}

static Input suspend(EventWait *wait)
{
    give_back_screen();
    event_wait_stop(wait);
    /* Killed while stopped, it is in the background, where a touch of the terminal stops it. */
    if (event_wait_has_ended(wait))
        return (Input){.kind = INPUT_END};
    refresh(); /* which also learns the window's size, in case that has changed */
    bracket_pastes(true);
    return (Input){.kind = INPUT_RESIZE};
}

static bool take_input(Terminal *terminal, Input *input)
{
    if (input_queue_take(&terminal->queue, input))
        return true;
    input_queue_fill(&terminal->queue, &terminal->source);
    return input_queue_take(&terminal->queue, input);
}

static Input wait_for_input(Terminal *terminal, Time deadline)
{
    EventWait *wait = &terminal->wait;
    Input input;
    while (!event_wait_has_ended(wait)) {
        if (event_wait_should_stop())
            return suspend(wait);
        if (take_input(terminal, &input))
            return input;
        const WaitResult result = event_wait_sleep(wait, deadline);
        if (result != WAIT_INPUT)
            return (Input){.kind = result == WAIT_WOKEN ? INPUT_WAKE : INPUT_TIMEOUT};
    }
    return (Input){.kind = INPUT_END};
}

Input terminal_read(Terminal *terminal, Time deadline)
{
    event_wait_hold_signals(&terminal->wait);
    const Input input = wait_for_input(terminal, deadline);
    event_wait_release_signals(&terminal->wait);
    if (input.kind == INPUT_RESIZE)
        clearok(curscr, TRUE);
    return input;
}

void terminal_mark_early_input(Terminal *terminal)
{
    input_queue_fill(&terminal->queue, &terminal->source);
    input_queue_mark_early(&terminal->queue);
}

void terminal_leave_note(Terminal *terminal, const char *lines)
{
    if (event_wait_has_ended(&terminal->wait))
        return;
    endwin();
    puts(lines);
    fflush(stdout);
    refresh();
}

void terminal_step_aside(void)
{
    give_back_screen();
}

void terminal_come_back(void)
{
    refresh();
    bracket_pastes(true);
}

void terminal_ring(void)
{
    beep();
}

EventWait *terminal_event_wait(Terminal *terminal)
{
    return &terminal->wait;
}
