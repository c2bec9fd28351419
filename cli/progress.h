/* A progress bar on standard error, if that is a terminal and the input turns out to be long. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "input.h"

void progress_start(const input *from);
void progress_advance(size_t len);

/* Takes the bar away, if there is one. */
void progress_erase(void);

#endif
