// Plans the parses in rounds, since each round shows what the ones before it have not reached.
#include "sema/sema.h"

#include "project/graph.h"

// Branches of one conditional need a round each.
enum { MOST_FORCED_ROUNDS = 4 };
// A header that more units than this include is read whole by the first few alone.
enum { MANY_UNITS = 8, WHOLE_READINGS = 2 };
// Parsing a unit of this many nodes again takes too long for a faint cue.
enum { LARGE_UNIT = 100000 };

typedef struct {
  const Project *project;
  const Candidates *candidates;
  Facts facts;
  Arena *scratch;
  Units round;
  Unit **planned;       // by the number of its root: the unit of this round
  ProjectFile **askers; // by the same: the selected file that the unit is parsed for
  Bodies *emptied;      // by the number of their file
  Map tried;            // the forks that have been forced, by their bytes
} Plan;

static bool is_wanted(const ProjectFile *file) {
  return file_is_translated(file) && !file->failed;
}

static Unit *unit_for(Plan *plan, ProjectFile *root, ProjectFile *asker) {
  Unit **const unit = &plan->planned[root->number];
  if (!*unit) {
    *unit = arena_new(plan->project->arena, Unit, 1);
    **unit = (Unit){.root = root, .emptied = plan->emptied};
    plan->askers[root->number] = asker;
    array_push(plan->project->arena, &plan->round, *unit);
  }
  return *unit;
}

static void share_tree(Plan *plan, const Unit *unit) {
  const FileList files = graph_included(plan->scratch, plan->project, unit->root);
  array_each (ProjectFile *const, file, &files) {
    const TreeFile *const part =
        is_wanted(*file) ? tree_file(unit->tree, tree_file_id((*file)->absolute)) : NULL;
    FileFacts *const facts = &plan->facts.files[(*file)->number];
    if (part) {
      Views *const views = unit->follows_calls    ? &facts->library_calls
                           : unit->is_device_pass ? &facts->device_passes
                                                  : &facts->views;
      array_push(plan->project->arena, views, (View){unit, part});
    }
  }
  arena_reset(plan->scratch);
}

// False if there was nothing to parse.
static bool run_round(Plan *plan) {
  if (plan->round.count == 0) {
    return false;
  }
  plan->facts.parser = plan->facts.parser ? plan->facts.parser : parser_open(plan->project);
  parser_run(plan->facts.parser, &plan->round);
  array_each (Unit *const, unit, &plan->round) {
    plan->planned[(*unit)->root->number] = NULL;
    if ((*unit)->tree) {
      share_tree(plan, *unit);
    } else {
      plan->facts.files[plan->askers[(*unit)->root->number]->number].failure = (*unit)->failure;
    }
  }
  plan->round.count = 0;
  return true;
}

// Runs those units of the round first that must read the much-used headers whole.
static void run_in_two_waves(Plan *plan) {
  Arena *const arena = plan->project->arena;
  const FileList *const files = &plan->project->files;
  size_t *const users = arena_new(arena, size_t, files->count);
  // A macro can mark a function for the device in CUDA units alone, so they are counted apart.
  size_t *const readers = arena_new(arena, size_t, 2 * files->count);
  const Units all = plan->round;
  Units later = {0};
  FileList *const included = arena_new(arena, FileList, all.count);
  for (size_t i = 0; i < all.count; i++) {
    const FileList found = graph_included(plan->scratch, plan->project, all.items[i]->root);
    array_each (ProjectFile *const, file, &found) {
      users[(*file)->number]++;
      array_push(arena, &included[i], *file);
    }
    arena_reset(plan->scratch);
  }
  plan->round = (Units){0};
  for (size_t i = 0; i < all.count; i++) {
    bool is_early = false;
    array_each (ProjectFile *const, file, &included[i]) {
      is_early |= users[(*file)->number] > MANY_UNITS &&
                  readers[2 * (*file)->number + unit_is_cuda(all.items[i])]++ < WHOLE_READINGS;
    }
    Units *const wave = is_early ? &plan->round : &later;
    array_push(arena, wave, all.items[i]);
  }
  run_round(plan);
  for (size_t i = 0; i < files->count; i++) {
    const View *whole = NULL;
    array_each (const View, view, &plan->facts.files[i].views) {
      whole = !whole || unit_is_cuda(view->unit) ? view : whole;
    }
    if (users[i] > MANY_UNITS && whole) {
      plan->emptied[i] = bodies_find(arena, whole->file);
    }
  }
  plan->round = later;
  run_round(plan);
}

static bool is_root(const ProjectFile *file) {
  return file->role <= ROLE_HOST_UNIT && file->includers.count == 0 && !file->failed;
}

static bool has_cuda(const Plan *plan, ProjectFile *root) {
  bool found = root->role == ROLE_CUDA_UNIT;
  const FileList files = found ? (FileList){0} : graph_included(plan->scratch, plan->project, root);
  array_each (ProjectFile *const, file, &files) {
    found |= (*file)->summary.has_cuda;
    array_each (const Include, include, &(*file)->summary.includes) {
      found |= include->toolkit && !include->target;
    }
  }
  arena_reset(plan->scratch);
  return found;
}

static bool lacks_facts(const Plan *plan, ProjectFile *file) {
  const FileFacts *const facts = &plan->facts.files[file->number];
  return is_wanted(file) && facts->views.count == 0 && !facts->failure &&
         (plan->candidates[file->number].has_clear ||
          (plan->project->options->parse == PARSE_ALL && has_cuda(plan, file)));
}

// A unit that is planned already is best, and then the nearest.
static void plan_through_includer(Plan *plan, ProjectFile *header) {
  const FileList including = graph_including(plan->scratch, plan->project, header);
  ProjectFile *best = NULL;
  array_each (ProjectFile *const, file, &including) {
    if (is_root(*file) && (!best || plan->planned[(*file)->number])) {
      best = *file;
    }
  }
  if (best) {
    unit_for(plan, best, header);
  }
  arena_reset(plan->scratch);
}

static bool is_included_by_lone(const Plan *plan, const ProjectFile *header, const bool *is_lone) {
  array_each (ProjectFile *const, includer, &header->includers) {
    if (is_lone[(*includer)->number] && !plan->facts.files[(*includer)->number].failure) {
      return true;
    }
  }
  return false;
}

// A header that another of these includes waits for that one's parse, in which it may have more of
// the declarations that it needs.
static void plan_lone_files(Plan *plan, bool waits) {
  const FileList *const files = &plan->project->files;
  bool *const is_lone = arena_new(plan->project->arena, bool, files->count);
  for (size_t i = 0; i < files->count; i++) {
    // A file that is included inside braces is no code by itself.
    is_lone[i] = !files->items[i]->is_nested && lacks_facts(plan, files->items[i]);
  }
  for (size_t i = 0; i < files->count; i++) {
    if (is_lone[i] && !(waits && is_included_by_lone(plan, files->items[i], is_lone))) {
      unit_for(plan, files->items[i], files->items[i]);
    }
  }
}

static bool is_reached(const Plan *plan, const Fork *fork) {
  array_each (const View, view, &plan->facts.files[fork->file->number].views) {
    const size_t place = tree_file_seek(view->file, fork->code);
    const Node *const node =
        place < view->file->spelled_count ? link_item(&view->file->nodes, place) : NULL;
    if (node && node->at < fork->end && view_counts(view, node)) {
      return true;
    }
  }
  return false;
}

static bool was_forced(const Plan *plan, const Fork *fork) {
  return map_get(&plan->tried, (Text){(const char *)fork, sizeof *fork}) != NULL;
}

// The forced branch of the same conditional, or NULL.
static const Fork *choice_beside(const Unit *unit, const Fork *fork) {
  array_each (const Fork *const, chosen, &unit->forced) {
    if ((*chosen)->first == fork->first) {
      return *chosen;
    }
  }
  return NULL;
}

// With the branches around it that the unit's own flags do not take. It waits for a later round if
// another branch of one of those conditionals is forced in this one.
static void force(Plan *plan, Unit *unit, const Fork *innermost) {
  Forks chain = {0};
  for (const Fork *fork = innermost; fork; fork = fork->outer) {
    const Fork *const chosen = choice_beside(unit, fork);
    if (chosen && chosen != fork) {
      return;
    }
    if (!chosen && (was_forced(plan, fork) || !is_reached(plan, fork))) {
      array_push(plan->scratch, &chain, fork);
    }
  }
  array_each (const Fork *const, fork, &chain) {
    array_push(plan->project->arena, &unit->forced, *fork);
    *map_slot(plan->project->arena, &plan->tried, (Text){(const char *)*fork, sizeof **fork}) =
        plan;
  }
}

static void plan_forced(Plan *plan, ProjectFile *file) {
  const FileFacts *const facts = &plan->facts.files[file->number];
  const Unit *const unit =
      facts->views.count > 0 && !facts->failure ? facts->views.items[0].unit : NULL;
  array_each (const Fork *const, fork, &plan->candidates[file->number].forks) {
    if (unit && ((*fork)->has_clear || unit->tree->node_count < LARGE_UNIT) &&
        !is_reached(plan, *fork) && !was_forced(plan, *fork)) {
      force(plan, unit_for(plan, unit->root, file), *fork);
    }
  }
  arena_reset(plan->scratch);
}

static bool tests_for_device(const Plan *plan, ProjectFile *root) {
  const FileList files = graph_included(plan->scratch, plan->project, root);
  bool found = false;
  array_each (ProjectFile *const, file, &files) {
    array_each (const MappingEntry *const, entry, &(*file)->summary.spelled) {
      found |= text_is((*entry)->name, "__CUDA_ARCH__");
    }
  }
  arena_reset(plan->scratch);
  return found;
}

// hipcc reads a unit once more for the device, host code included. That can show other errors only
// where the unit's text depends on the pass.
static void plan_device_pass(Plan *plan, ProjectFile *file) {
  const FileFacts *const facts = &plan->facts.files[file->number];
  if (plan->project->options->parse == PARSE_ALL && is_root(file) && facts->views.count > 0 &&
      unit_is_cuda(facts->views.items[0].unit) && tests_for_device(plan, file)) {
    unit_for(plan, file, file)->is_device_pass = true;
  }
}

// Whether its device code calls a function that another library marks for the device.
static bool calls_device_library(const Plan *plan, const Unit *unit) {
  const FileList files = graph_included(plan->scratch, plan->project, unit->root);
  bool has_bundled = false;
  array_each (ProjectFile *const, file, &files) {
    has_bundled |= (*file)->is_untouched;
  }
  arena_reset(plan->scratch);
  const Node *const first = tree_first_node(unit->tree);
  for (const Node *node = first; node < first + unit->tree->node_count; node++) {
    const Entity *const callee = node_entity(node);
    if (node->side == SIDE_DEVICE && (node->kind == NODE_CALL || node->kind == NODE_CONSTRUCT) &&
        callee->marks == (MARK_HOST | MARK_DEVICE) &&
        (callee->owner == OWNER_SYSTEM || (has_bundled && callee->owner == OWNER_PROJECT))) {
      return true;
    }
  }
  return false;
}

static void plan_library_calls(Plan *plan, ProjectFile *file) {
  const Views *const views = &plan->facts.files[file->number].views;
  if (plan->project->options->parse == PARSE_ALL && is_root(file) && views->count > 0 &&
      unit_is_cuda(views->items[0].unit) && calls_device_library(plan, views->items[0].unit)) {
    unit_for(plan, file, file)->follows_calls = true;
  }
}

Facts sema_run(const Project *project, const Candidates *candidates) {
  const FileList *const files = &project->files;
  Plan plan = {.project = project,
               .candidates = candidates,
               .facts = {.files = arena_new(project->arena, FileFacts, files->count)},
               .scratch = arena_create(),
               .planned = arena_new(project->arena, Unit *, files->count),
               .emptied = arena_new(project->arena, Bodies, files->count),
               .askers = arena_new(project->arena, ProjectFile *, files->count)};
  array_each (ProjectFile *const, file, files) {
    if (is_root(*file) && lacks_facts(&plan, *file)) {
      unit_for(&plan, *file, *file);
    }
  }
  array_each (ProjectFile *const, file, files) {
    if (!is_root(*file) && lacks_facts(&plan, *file)) {
      plan_through_includer(&plan, *file);
    }
  }
  run_in_two_waves(&plan);
  plan_lone_files(&plan, true);
  run_round(&plan);
  plan_lone_files(&plan, false);
  run_round(&plan);
  for (unsigned round = 0; round < MOST_FORCED_ROUNDS; round++) {
    array_each (ProjectFile *const, file, files) {
      plan_forced(&plan, *file);
    }
    if (!run_round(&plan)) {
      break;
    }
  }
  array_each (ProjectFile *const, file, files) {
    plan_device_pass(&plan, *file);
  }
  run_round(&plan);
  array_each (ProjectFile *const, file, files) {
    plan_library_calls(&plan, *file);
  }
  run_round(&plan);
  arena_destroy(plan.scratch);
  return plan.facts;
}

void sema_close(Facts *facts) {
  if (facts->parser) {
    parser_close(facts->parser);
  }
}

bool view_counts(const View *view, const Node *node) {
  array_each (const Fork *const, forced, &view->unit->forced) {
    const Fork *const fork = *forced;
    if ((node->file == fork->file_id && node->at >= fork->code && node->at < fork->end) ||
        (node->range_file == fork->file_id && node->start >= fork->code &&
         node->start < fork->end)) {
      return true;
    }
  }
  return view->unit->forced.count == 0;
}
