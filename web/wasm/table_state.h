/* The table as the page shows it. web/src/table/engine.ts is the other end. */
#ifndef HD_WEB_TABLE_STATE_H
#define HD_WEB_TABLE_STATE_H

#include "cli.h"
#include "play/session.h"

/* Adds the key "state" to the object that is open, from the session's latest reply. */
bool add_table_state(call *c, const hd_session *session);

#endif
