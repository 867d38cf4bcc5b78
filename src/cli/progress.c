// Draws a bar on the terminal once a step has taken long enough to be noticed.
#include "cli/progress.h"

#include "support/process.h"

#include <stdio.h>
#include <unistd.h>

enum { FRAME_MS = 50, BAR_WIDTH = 30 };

static int64_t next_frame;
static bool is_shown;

static void draw(const char *step, size_t done, size_t total) {
  static const char FULL[BAR_WIDTH + 1] = "##############################";
  const int64_t now = process_clock_ms();
  if (now >= next_frame && total > 0) {
    fprintf(stderr, "\r%-11s [%-*.*s] %zu/%zu\033[K", step, BAR_WIDTH,
            (int)(done * BAR_WIDTH / total), FULL, done, total);
    next_frame = now + FRAME_MS;
    is_shown = true;
  }
}

void progress_start(ProjectRequest *request) {
  const char *const terminal = getenv("TERM");
  if (isatty(STDERR_FILENO) && !request->options->quiet &&
      !(terminal && string_is(terminal, "dumb"))) {
    request->progress = draw;
    next_frame = process_clock_ms() + FRAME_MS;
  }
}

void progress_stop(void) {
  if (is_shown) {
    fputs("\r\033[K", stderr);
    is_shown = false;
  }
}
