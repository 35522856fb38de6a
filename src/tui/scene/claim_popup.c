#include "tui/scene/claim_popup.h"

#include "base/i18n.h"
#include "text/game/company.h"
#include "tui/widget/popup.h"

#include <string.h>

enum { CLAIM_WIDTH = 56 };

typedef struct {
    Remote *remote;
    Company asked; /* as it was when the window opened */
} Claim;

static void write_claim(void *context, Page *page)
{
    const Claim *claim = context;
    page_text(page, phrase_claim(&claim->asked.room));
}

static bool is_withdrawn(void *context)
{
    const Claim *claim = context;
    Company now;
    remote_look(claim->remote, &now);
    return !company_asks_owner(&now) ||
           !gatherings_share_claim(&now.room.gathering, &claim->asked.room.gathering);
}

bool claim_popup(Ui *ui, Remote *remote, bool may_wait)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_ACCEPT, N_("Later"), N_("answer on the seats screen")},
        {ACTION_BACK, N_("No"), N_("turn this person away")},
        {ACTION_PLAY, N_("Let them in"), N_("give this person what they ask for")},
        {0},
    };
    Claim claim = {.remote = remote};
    remote_look(remote, &claim.asked);
    const Action action = popup_run(ui, &(Popup){_("Someone at the door"), CLAIM_WIDTH, write_claim,
                                                 &claim, may_wait ? BUTTONS : BUTTONS + 1,
                                                 .is_sudden = true, .has_lapsed = is_withdrawn});
    if (action != ACTION_PLAY && action != ACTION_BACK)
        return action != ACTION_ACCEPT;
    RoomRequest answer = request_of(action == ACTION_PLAY ? ROOM_ADMIT : ROOM_REFUSE);
    Error refusal;
    memcpy(answer.name, claim.asked.room.gathering.claimant, sizeof answer.name);
    if (!remote_ask(remote, answer, &refusal))
        popup_error(ui, _("Someone at the door"), &refusal);
    return true;
}
