/* A framed page over the current screen. It fits itself to its text, and scrolls if need be. */
#ifndef GONGZHU_TUI_WIDGET_POPUP_H
#define GONGZHU_TUI_WIDGET_POPUP_H

#include "tui/widget/page.h"
#include "tui/widget/text_field.h"
#include "tui/widget/ui.h"

typedef struct {
    const char *title; /* translated */
    int width;         /* with the frame; less if the terminal is narrower */
    PageWriter write;  /* called at each redraw, so it may show a job's progress */
    void *context;
    /* NULL, or a list that ends with {0}. Each is chosen by Enter, by a click or by its action's
     * key, and the first has the focus. One without a label is only a key. */
    const KeyHint *buttons;
    bool from_end;      /* it opens scrolled to the bottom */
    bool keeps_colours; /* the screen below does not fade, since the text refers to it */
    bool is_help;
    bool is_sudden; /* nobody asked for it, so it takes no answer until it can have been seen */
    bool (*has_lapsed)(void *context); /* may be NULL; it closes the window, with ACTION_WAKE */
} Popup;

/* Returns the chosen button's action, ACTION_BACK or ACTION_QUIT. Without buttons, any key that
 * does not scroll closes it, and its action is returned. */
Action popup_run(Ui *ui, const Popup *popup);

/* Only draws it, for a floating layer that reads the keys itself. */
void popup_draw(const Popup *popup, Canvas *canvas);

/* The PageWriter of a pop-up whose context is a Text. */
void popup_write_text(void *text, Page *page);

/* A pop-up of one paragraph. */
Action popup_ask(Ui *ui, const char *title, const char *message, const KeyHint *buttons);
void popup_tell(Ui *ui, const char *title, Text message);
void popup_error(Ui *ui, const char *title, const Error *error);

/* Shows the message until the job is done, or the person will not wait; then it ends the job. */
void popup_await(Ui *ui, const char *title, Text message, Job *job);

/* Whether the person, offered "Keep it" first, presses the button `label`, marked with N_(). */
bool popup_confirm(Ui *ui, const char *title, const char *message, const char *label);

/* The keys of whatever is on top. */
void help_popup(Ui *ui);

/* Writes the field after a prompt, then `problem` unless it is empty, then whether it is full. */
void write_text_field(Page *page, const TextField *field, const char *problem);

/* A pop-up that edits `text`, of `size` bytes, and trims it. The title, the prompt and what was
 * wrong with the last answer are translated. If it is left without Enter, it returns false and the
 * text is as it was. */
bool text_popup(Ui *ui, const char *title, const char *prompt, const char *problem, char *text,
                size_t size);

#endif
