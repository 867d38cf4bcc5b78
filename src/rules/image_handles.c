// Texture and surface objects are one integer type in CUDA, so a program may keep one in a variable
// of the other's type. HIP's are distinct pointers: the variable gets the type that it is made as.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/operand.h"

#define TEXTURE "cudaTextureObject_t"
#define SURFACE "cudaSurfaceObject_t"

static bool is_made(const Summary *summary, Text name, bool as_texture) {
  array_each (const MadeImage, image, &summary->images) {
    if (image->is_texture == as_texture && text_equal(image->name, name)) {
      return true;
    }
  }
  return false;
}

static bool is_made_in_unit(RuleContext *context, Text name, bool as_texture) {
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    if (is_made(&(*file)->summary, name, as_texture)) {
      return true;
    }
  }
  return false;
}

static size_t count_members_named(RuleContext *context, Text name) {
  size_t count = 0;
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    const RecordMember *previous = NULL; // A record is listed under its tag and its typedef.
    array_each (const RecordType, record, &(*file)->summary.records) {
      array_each (const RecordMember, member, &record->members) {
        if (text_equal(member->name, name) && member != previous) {
          count++;
          previous = member;
        }
      }
    }
  }
  return count;
}

static bool member_is_made_as(RuleContext *context, Text name, bool as_texture) {
  return is_made_in_unit(context, name, as_texture) &&
         !is_made_in_unit(context, name, !as_texture) && count_members_named(context, name) == 1;
}

static bool variable_is_made_as(RuleContext *context, const Token *name, bool as_texture) {
  const Token *const end = declaration_at(context->source, name).last;
  for (const Token *made = name; (made = namesake_after(context->source, made, end));) {
    if (token_is(made - 3, as_texture ? "cudaCreateTextureObject" : "cudaCreateSurfaceObject") &&
        operand_type(context, (TokenRange){made, made + 1}) == name - 1) {
      return true;
    }
  }
  return false;
}

static void check_declaration(RuleContext *context, const Token *type) {
  const Token *const name = type + 1;
  if (name->kind != TOKEN_NAME || !token_symbol_in(name + 1, ";={[") ||
      !operand_choice(context, type).available) {
    return;
  }
  const bool as_texture = token_is(type, SURFACE);
  if (declaration_at(context->source, name).scope == SCOPE_RECORD
          ? member_is_made_as(context, token_text(name), as_texture)
          : variable_is_made_as(context, name, as_texture)) {
    const MappingEntry *const other =
        mapping_find(context->project->mappings, text_of(as_texture ? TEXTURE : SURFACE));
    rule_replace(context, type, type, rule_choose(context, other, -1).row->hip);
  }
}

const Rule IMAGE_HANDLES_RULE = {.words = TEXTURE " " SURFACE, .word = check_declaration};
