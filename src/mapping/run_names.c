// Reads the embedded copy of mappings/run-names.txt, which has one name on each line.
#include "mapping/run_names.h"

#include "support/embedded.h"

bool run_names_cover(const MappingRow *row) {
  return (row->kind == KIND_FUNCTION || row->kind == KIND_CONSTANT) &&
         text_among(text_of(row->library->name), "runtime driver");
}

bool run_names_have(const char *name) {
  Text rest = embedded_find("../mappings", text_of("run-names"), ".txt")->content;
  for (Text line; text_split(&rest, '\n', &line);) {
    if (text_equal(line, text_of(name))) {
      return true;
    }
  }
  return false;
}
