/* Whether a creature is still in the fight. */
#ifndef HD_MODEL_STATUS_H
#define HD_MODEL_STATUS_H

typedef enum { HD_STANDING, HD_DOWN, HD_DEAD, HD_FLED, HD_STATUS_COUNT } hd_combatant_status;

/* The status of one that a roll for the number appearing has left out. No result counts it. */
enum { HD_ABSENT = HD_STATUS_COUNT };

/* As files, reports and the journal spell them. Ends with NULL. */
extern const char *const hd_status_names[HD_STATUS_COUNT + 1];

#endif
