/* A command line as words and NAME=VALUE options, each with its place. */
#ifndef HD_PLAY_SENTENCE_H
#define HD_PLAY_SENTENCE_H

#include "document/node.h"

typedef struct {
  const hd_node **words;   /* the first is the command */
  const hd_node **options; /* each name and then its value */
  size_t word_count, option_count;
} hd_sentence;

/* Quotes, straight or curly, keep spaces in a word; so do brackets, and commas. */
bool hd_sentence_read(hd_arena *arena, const hd_source *source, hd_sentence *sentence,
                      hd_error *error);

/* Its value, or NULL. */
const hd_node *hd_sentence_option(const hd_sentence *sentence, const char *name);

#endif
