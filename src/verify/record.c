// This reads and writes the two files of a record. The output is stored as it is, and the rest as
// JSON.
#include "verify/record.h"

#include "support/encoding.h"
#include "support/file.h"
#include "support/path.h"

#include <errno.h>
#include <jansson.h>

#define RECORD_FORMAT "cu2hip-record"
enum { RECORD_VERSION = 1, LARGEST_OUTPUT = 1 << 30, FILE_MODE = 0644 };

static const char *read_details(Arena *arena, json_t *json, Record *record) {
  const char *format = "";
  const char *arguments = "";
  int version = 0;
  if (json_unpack(json, "{s:s, s:i}", "format", &format, "version", &version) != 0 ||
      !string_is(format, RECORD_FORMAT)) {
    return "not a record of cu2hip verify";
  }
  if (version > RECORD_VERSION) {
    return string_format(arena, "version %d needs a newer cu2hip; this one reads %d", version,
                         RECORD_VERSION);
  }
  if (json_is_true(json_object_get(json, "unfinished"))) {
    return "the recording was interrupted; use --record again";
  }
  if (json_unpack(json, "{s:i, s?s}", "exit_status", &record->exit_status, "arguments",
                  &arguments) != 0) {
    return "exit_status must be a number, and arguments a string";
  }
  record->arguments = string_copy(arena, arguments);
  return NULL;
}

const char *record_read(Arena *arena, const char *folder, Record *record) {
  *record = (Record){0};
  const char *path = path_join(arena, folder, RECORD_OUTPUT_FILE);
  int error = file_read(arena, path, LARGEST_OUTPUT, &record->output);
  if (error) {
    return error == ENOENT ? NULL : string_format(arena, "%s: %s", path, strerror(error));
  }
  path = path_join(arena, folder, RECORD_FILE);
  Text details;
  error = file_read(arena, path, LARGEST_OUTPUT, &details);
  if (error) {
    return error == ENOENT ? NULL : string_format(arena, "%s: %s", path, strerror(error));
  }
  details = encoding_plain(arena, details);
  json_error_t syntax;
  json_t *const json = json_loadb(details.data, details.length, 0, &syntax);
  const char *const problem = json ? read_details(arena, json, record) : syntax.text;
  json_decref(json);
  return problem ? string_format(arena, "%s: %s", path, problem) : NULL;
}

static int write_details(Arena *arena, const char *path, const json_t *json) {
  char *const details = json_dumps(json, JSON_INDENT(2));
  const int error =
      details ? file_write(path, text_of(string_format(arena, "%s\n", details)), FILE_MODE)
              : EILSEQ;
  free(details);
  return error;
}

const char *record_write(Arena *arena, const char *folder, const Record *record) {
  json_t *const json =
      json_pack("{s:s, s:i, s:i, s:s, s:s*, s:s*, s:s*, s:s, s:s}", "format", RECORD_FORMAT,
                "version", RECORD_VERSION, "exit_status", record->exit_status, "arguments",
                record->arguments, "gpu", record->gpu, "driver", record->driver, "launcher",
                record->launcher, "toolkit", record->toolkit, "architecture", record->architecture);
  // Until both files are new the details say so, lest they be taken to describe the old output.
  const char *const details = path_join(arena, folder, RECORD_FILE);
  json_object_set_new(json, "unfinished", json_true());
  int error = write_details(arena, details, json);
  error = error
              ? error
              : file_write(path_join(arena, folder, RECORD_OUTPUT_FILE), record->output, FILE_MODE);
  json_object_del(json, "unfinished");
  error = error ? error : write_details(arena, details, json);
  json_decref(json);
  return error ? string_format(arena, "cannot write the record in %s: %s", folder, strerror(error))
               : NULL;
}
