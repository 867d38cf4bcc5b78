// A survey says what a port will take. It is counted from a finished run, and has the figures that
// every form of `cu2hip report` shows. It borrows from the port.
#ifndef CU2HIP_REPORT_SURVEY_H
#define CU2HIP_REPORT_SURVEY_H

#include "report/results.h"

// Uses of CUDA names and headers, by what becomes of them.
typedef struct {
  size_t automatic;
  size_t differing; // translated, but it may behave differently
  size_t unmapped;
} Tally;

typedef struct {
  const MappingLibrary *library;
  size_t files;
  Tally uses;
} LibrarySurvey;

typedef struct {
  const MappingRow *row;
  bool available;
  size_t files;
  size_t uses;
} NameSurvey;

typedef struct {
  ProjectFile *file;
  Tally uses;
  size_t findings[SEVERITY_ERROR + 1];
  StringList libraries; // their titles
} FileSurvey;

typedef struct {
  const char *rule;
  Severity severity;
  size_t count;
  size_t files;
  const ProjectFile *last_file;
} RuleSurvey;

typedef struct {
  Version rocm;
  size_t missing_uses; // of names that it lacks, and that some other release has
  StringList missing;
} ReleaseSurvey;

// What hipcc has made of the translation.
typedef struct {
  const char *release; // NULL: it was not run
  StringList architectures;
  size_t units;
  size_t passed;
} Compilation;

typedef struct {
  const char *subject; // the paths, as they were named
  Version rocm;
  Results results;
  Compilation compilation;
  size_t sources;
  ARRAY(FileSurvey) files;        // those with a use, an edit or a finding
  ARRAY(LibrarySurvey) libraries; // these three have the most used first
  ARRAY(NameSurvey) names;
  ARRAY(RuleSurvey) rules; // errors before warnings
  Tally uses;
  size_t findings[SEVERITY_ERROR + 1];
  size_t hand_work_files;
  StringList packages;
  StringList links;              // without -l
  ARRAY(ReleaseSurvey) releases; // the oldest supported one, and each later one that changes things
  Version oldest_rocm;           // the first of those that lacks the least
} Survey;

Survey survey_make(Arena *arena, const Port *port, Compilation compilation);

size_t tally_total(Tally tally);
void tally_add(Tally *tally, const Use *use);
// Translated uses as a share of those and the errors, in tenths of a percent, rounded down.
unsigned survey_automatic_share(const Survey *survey);
// That share as "83.3%". NULL where it would be 100% and hipcc has not compiled every unit.
const char *survey_automatic_text(Arena *arena, const Survey *survey);
// Says how many units hipcc has compiled, or that none was tried.
const char *compilation_text(Arena *arena, const Compilation *compilation);
// "automatic", "differs" or "unmapped".
const char *survey_name_status(const NameSurvey *name);
// "a, b, c and 4 more", for at most `limit` items.
const char *survey_join(Arena *arena, const StringList *items, const char *separator, size_t limit);
// Why no older release than oldest_rocm will do, as a sentence. "" where there is none older.
const char *survey_oldest_reason(Arena *arena, const Survey *survey);

#endif
