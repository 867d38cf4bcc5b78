// This writes the page from top to bottom: the figures, the libraries, the rules, and then each
// file with its findings and its diff.
#include "report/html.h"

#include "changes/catalog.h"
#include "report/diff.h"
#include "report/escape.h"
#include "report/text.h"
#include "support/embedded.h"

enum { LISTED_NAMES = 3 };

// Adds `before`, the string as text, and `after`. Only `before` and `after` may hold markup.
static void add_between(Buffer *out, const char *before, const char *string, const char *after) {
  buffer_add_string(out, before);
  escape_add_html(out, text_of(string));
  buffer_add_string(out, after);
}

// Shows what stands in backticks as code.
static void add_prose(Buffer *out, Text prose) {
  for (Text part; text_split(&prose, '`', &part);) {
    escape_add_html(out, part);
    if (text_split(&prose, '`', &part)) {
      buffer_add_string(out, "<code>");
      escape_add_html(out, part);
      buffer_add_string(out, "</code>");
    }
  }
}

static void add_asset(Buffer *out, const char *element, const char *extension) {
  const EmbeddedFile *const asset = embedded_find("report/assets", text_of("report"), extension);
  buffer_format(out, "<%s>\n%s</%s>\n", element, asset ? asset->content.data : "", element);
}

static void add_count(Buffer *out, size_t count, const char *style) {
  buffer_format(out, "<td class=\"count %s\">%zu", count ? style : "zero", count);
}

static void add_figure(Buffer *out, const char *value, const char *label, const char *detail) {
  add_between(out, "<div><b>", value, "</b>");
  add_between(out, "<span>", label, "</span>");
  add_between(out, "<small>", detail, "</small></div>\n");
}

static void add_figures(Buffer *out, const Survey *survey) {
  Arena *const arena = out->arena;
  const char *const share = survey_automatic_text(arena, survey);
  buffer_add_string(out, "<section class=\"figures\">\n");
  add_figure(out, share ? share : "All", share ? "automatic" : "that was checked is automatic",
             text_report_count(arena, tally_total(survey->uses), "CUDA use"));
  add_figure(out,
             string_format(arena, "%zu of %zu", survey->files.count - survey->hand_work_files,
                           survey->files.count),
             "files need no hand work",
             string_format(arena, "%s read", text_report_count(arena, survey->sources, "source")));
  add_figure(
      out, text_report_count(arena, survey->findings[SEVERITY_ERROR], "place"), "to port by hand",
      string_format(arena, "%s to review",
                    text_report_count(arena, survey->findings[SEVERITY_WARNING], "warning")));
  add_figure(out, string_format(arena, "ROCm %u.%u", VERSION_ARGS(survey->oldest_rocm)),
             "is the oldest that serves", survey_oldest_reason(arena, survey));
  buffer_add_string(out, "</section>\n");
  add_between(out, "<p class=\"quiet\">Checked: ", compilation_text(arena, &survey->compilation),
              ".</p>\n");
  array_each (const char *, error, &survey->results.errors) {
    add_between(out, "<p class=\"error\">", *error, "</p>\n");
  }
}

static void add_bar_part(Buffer *out, const char *style, size_t count) {
  if (count > 0) {
    buffer_format(out, "<i class=\"%s\" style=\"flex-grow:%zu\" title=\"%zu %s\"></i>", style,
                  count, count, style);
  }
}

static void add_libraries(Buffer *out, const Survey *survey) {
  buffer_add_string(
      out, "<h2>Uses by library</h2>\n<p class=\"legend\"><i class=\"automatic\"></i>automatic"
           "<i class=\"differs\"></i>translated, may behave differently"
           "<i class=\"unmapped\"></i>unmapped</p>\n"
           "<table class=\"libraries\"><thead><tr><th>Library<th>On AMD<th class=\"chart\">"
           "<th class=\"count\">Uses<th class=\"count\">Differs<th class=\"count\">Unmapped"
           "<th class=\"count\">Files</thead>\n");
  const double most = (double)tally_total(survey->libraries.items[0].uses);
  array_each (const LibrarySurvey, entry, &survey->libraries) {
    add_between(out, "<tr><td>", entry->library->title, "");
    add_between(out, "<td class=\"quiet\">", entry->library->amd, "");
    buffer_format(out, "<td class=\"chart\"><div class=\"bar\" style=\"width:%.2f%%\">",
                  100 * (double)tally_total(entry->uses) / most);
    add_bar_part(out, "automatic", entry->uses.automatic);
    add_bar_part(out, "differs", entry->uses.differing);
    add_bar_part(out, "unmapped", entry->uses.unmapped);
    buffer_add_string(out, "</div>");
    add_count(out, tally_total(entry->uses), "");
    add_count(out, entry->uses.differing, "warning");
    add_count(out, entry->uses.unmapped, "error");
    add_count(out, entry->files, "");
    buffer_add_char(out, '\n');
  }
  buffer_add_string(out, "</table>\n");
}

static void add_needs(Buffer *out, const Survey *survey) {
  Arena *const arena = out->arena;
  buffer_add_string(out, "<h2>ROCm</h2>\n<dl>\n");
  if (survey->packages.count > 0) {
    add_between(out, "<dt>Packages<dd><code>", survey_join(arena, &survey->packages, " ", SIZE_MAX),
                "</code>\n");
  }
  if (survey->links.count > 0) {
    add_between(out, "<dt>Link with<dd><code>-l",
                survey_join(arena, &survey->links, " -l", SIZE_MAX), "</code>\n");
  }
  array_each (const ReleaseSurvey, release, &survey->releases) {
    buffer_format(out, "<dt>From %u.%u<dd>", VERSION_ARGS(release->rocm));
    if (release->missing.count > 0) {
      buffer_format(out,
                    "%s more by hand: ", text_report_count(arena, release->missing_uses, "use"));
      add_between(out, "", survey_join(arena, &release->missing, ", ", LISTED_NAMES), "\n");
    } else {
      buffer_add_string(out, "the least hand work\n");
    }
  }
  buffer_add_string(out, "</dl>\n");
}

static void add_rules(Buffer *out, const Survey *survey) {
  buffer_add_string(out, "<h2>Findings by rule</h2>\n<table><thead><tr><th>Rule<th>Severity"
                         "<th>What it finds<th class=\"count\">Places<th class=\"count\">Files"
                         "</thead>\n");
  array_each (const RuleSurvey, entry, &survey->rules) {
    const char *const severity = severity_name(entry->severity);
    add_between(out, "<tr><td><a class=\"rule\" href=\"#files\">", entry->rule, "</a>");
    buffer_format(out, "<td class=\"%s\">%s<td>", severity, severity);
    add_prose(out, catalog_summary(text_of(entry->rule)));
    add_count(out, entry->count, "");
    add_count(out, entry->files, "");
    buffer_add_char(out, '\n');
  }
  buffer_add_string(out, "</table>\n");
}

static void add_finding(Buffer *out, const Finding *finding) {
  const char *const severity = severity_name(finding->severity);
  buffer_format(out, "<li><b class=\"%s\">%s</b> ", severity, severity);
  if (finding->line) {
    buffer_format(out, "line %u: ", finding->line);
  }
  add_between(out, "", finding->message, "");
  add_between(out, " <span class=\"quiet\">[", finding->rule, "]</span>");
  if (finding->line) {
    const Text line = finding->excerpt;
    const Text subject = finding_subject(finding);
    const size_t start = (size_t)(subject.data - line.data);
    const size_t indent = strspn(line.data, " \t");
    buffer_add_string(out, "<pre>");
    escape_add_html(out, text_slice(line, indent < start ? indent : start, start));
    buffer_add_string(out, "<mark>");
    escape_add_html(out, subject);
    buffer_add_string(out, "</mark>");
    escape_add_html(out, text_slice(line, start + subject.length, line.length));
    buffer_add_string(out, "</pre>");
  }
  buffer_add_string(out, "<p>");
  add_prose(out, text_of(finding->advice));
  buffer_add_char(out, '\n');
}

static void add_diff(Buffer *out, Arena *scratch, const Changes *changes) {
  Buffer hunks = {.arena = scratch};
  diff_add_hunks(&hunks, changes);
  Text rest = buffer_text(&hunks);
  buffer_add_string(out, "<pre class=\"diff\">");
  for (Text line; text_split(&rest, '\n', &line);) {
    const char *const element = text_starts_with(line, "+")   ? "ins"
                                : text_starts_with(line, "-") ? "del"
                                : text_starts_with(line, " ") ? NULL
                                                              : "small";
    line.length -= text_ends_with(line, "\r");
    if (element) {
      buffer_format(out, "<%s>", element);
    }
    escape_add_html(out, line);
    buffer_add_char(out, '\n');
    if (element) {
      buffer_format(out, "</%s>", element);
    }
  }
  buffer_add_string(out, "</pre>");
}

// A file is a tbody of two rows: its counts, and what opens below them.
static void add_file(Buffer *out, Arena *scratch, const Port *port, const FileSurvey *entry) {
  ProjectFile *const file = entry->file;
  StringList rules = {0};
  array_each (const Finding, finding, &file->changes.findings) {
    string_list_add(scratch, &rules, finding->rule);
  }
  add_between(out, "<tbody data-rules=\"", survey_join(scratch, &rules, " ", SIZE_MAX), "\">");
  add_between(out, "<tr class=\"file\"><td><button aria-expanded=\"false\">",
              file->relative ? file->relative : file->path, "</button>");
  add_between(out, "<td class=\"quiet\">", survey_join(scratch, &entry->libraries, ", ", SIZE_MAX),
              "");
  add_count(out, tally_total(entry->uses), "");
  add_count(out, file->changes.edits.count, "");
  add_count(out, entry->findings[SEVERITY_ERROR], "error");
  add_count(out, entry->findings[SEVERITY_WARNING], "warning");
  buffer_add_string(out, "\n<tr class=\"detail\"><td colspan=\"6\"><ul>\n");
  array_each (const Finding, finding, &file->changes.findings) {
    add_finding(out, finding);
  }
  buffer_add_string(out, "</ul>");
  Changes changes;
  if (file->changes.edits.count > 0 && port_changes(port, file, scratch, &changes)) {
    add_diff(out, scratch, &changes);
  } else {
    buffer_add_string(out, "<p class=\"quiet\">Nothing in this file is rewritten.");
  }
  buffer_add_string(out, "</tbody>\n");
}

static void add_files(Buffer *out, const Port *port, const Survey *survey) {
  buffer_add_string(
      out, "<h2 id=\"files\">Files</h2>\n<p class=\"filter\"><input type=\"search\" id=\"filter\" "
           "aria-label=\"Filter\" placeholder=\"Filter by path, library or rule\"> "
           "<span id=\"shown\" class=\"quiet\"></span></p>\n<table class=\"files\"><thead><tr>"
           "<th><button>File</button><th><button>Libraries</button>"
           "<th class=\"count\"><button>Uses</button><th class=\"count\"><button>Edits</button>"
           "<th class=\"count\" id=\"errors\"><button>Errors</button>"
           "<th class=\"count\"><button>Warnings</button></thead>\n");
  Arena *const scratch = arena_create();
  array_each (const FileSurvey, entry, &survey->files) {
    add_file(out, scratch, port, entry);
    arena_reset(scratch);
  }
  arena_destroy(scratch);
  buffer_add_string(out, "</table>\n");
}

void html_add_report(Buffer *out, const Port *port, const Survey *survey) {
  const char *const title = string_format(out->arena, "Porting %s to ROCm %u.%u", survey->subject,
                                          VERSION_ARGS(survey->rocm));
  buffer_add_string(out,
                    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                    "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
  add_between(out, "<title>", title, "</title>\n");
  add_asset(out, "style", ".css");
  add_between(out, "<h1>", title, "</h1>\n");
  add_figures(out, survey);
  if (survey->libraries.count > 0) {
    add_libraries(out, survey);
    add_needs(out, survey);
  }
  if (survey->rules.count > 0) {
    add_rules(out, survey);
  }
  add_files(out, port, survey);
  buffer_add_string(out, "<footer>Made by cu2hip " CU2HIP_VERSION "</footer>\n");
  add_asset(out, "script", ".js");
  buffer_add_string(out, "</html>\n");
}
