// One run of the translator: find files, lex, index, parse, apply the rules, place includes.
// It writes nothing. Every command is this run and a last step of its own.
#ifndef CU2HIP_PORT_PORT_H
#define CU2HIP_PORT_PORT_H

#include "index/index.h"

typedef struct {
  size_t sources; // selected C, C++ and CUDA files
  size_t changed;
  size_t copied;
  size_t failed;
  size_t edits;
  size_t findings[SEVERITY_ERROR + 1];
} PortTotals;

typedef struct {
  // Its selected files have their finished changes. project.errors holds what is about no one file.
  Project project;
  Index index;
  ARRAY(Arena *) arenas; // one a job, for what lasts
  bool uses_torch;       // set by keep_begin
} Port;

// Never NULL. The request must outlive the port.
Port *port_run(const ProjectRequest *request);
void port_destroy(Port *port);

// The file's changes with its text loaded into `arena` if need be. False if it has failed.
// Several threads may call this and port_output on different files.
bool port_changes(const Port *port, ProjectFile *file, Arena *arena, Changes *changes);
// The bytes to write for a file, in its own encoding.
bool port_output(const Port *port, ProjectFile *file, Arena *arena, Text *output);

PortTotals port_totals(const Port *port);
// 2 if something could not be read or written, 1 if something needs hand work, else 0.
int port_exit_status(const Port *port);

#endif
