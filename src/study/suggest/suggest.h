/* Searches a bestiary for groups of monsters that give a party a wanted verdict. */
#ifndef HD_STUDY_SUGGEST_SUGGEST_H
#define HD_STUDY_SUGGEST_SUGGEST_H

#include "read/file.h"
#include "study/scenario.h"

enum { HD_MOST_PROPOSALS = 5 };

typedef enum { HD_ANY_NUMBER, HD_BOSS, HD_FEW, HD_HORDE, HD_LEADER, HD_COUNTED } hd_number;

typedef struct {
  const char *foes;        /* as `sim` takes them: "1 ogre, 4 classic goblins" */
  const char *title;       /* for people: "1 ogre and 4 goblins", safe for a terminal */
  hd_encounter *encounter; /* with them in it */
  hd_summary summary;
} hd_proposal;

typedef struct {
  /* What is wanted. */
  hd_grade grade;
  const char *kind; /* or NULL */
  hd_number number;
  int32_t fewest, most; /* under HD_COUNTED */
  hd_edition edition;   /* if it is either, it becomes that of the rules */

  hd_arena arena;
  hd_encounter *party; /* by itself */
  hd_proposal proposals[HD_MOST_PROPOSALS];
  int proposal_count;
  hd_proposal easier, harder; /* the nearest, if there is no proposal; either may have no `foes` */
  int groups_tried;
  int unhurt, unplaced; /* groups that the party could not hurt, and that could not be set up */
  bool interrupted;
  uint64_t seed, trials;
} hd_suggestions;

/* Zero it and say what is wanted first, and free it even if this fails. The run's trials are those
 * that confirm a proposal, and are played with the run's seed. */
bool hd_suggest(hd_suggestions *suggestions, const hd_file *file, const hd_run *run,
                hd_error *error);
void hd_suggestions_free(hd_suggestions *suggestions);

/* The encounter whose name, rules and warnings stand for all. */
const hd_encounter *hd_suggested_setting(const hd_suggestions *suggestions);

#endif
