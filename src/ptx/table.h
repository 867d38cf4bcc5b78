// The rows that src/ptx/forms.c searches. Private to src/ptx.
#ifndef CU2HIP_PTX_TABLE_H
#define CU2HIP_PTX_TABLE_H

#include "ptx/forms.h"

// The forms whose functions one compat header holds.
typedef struct {
  const char *header;
  const Form *forms;
  size_t count;
} FormGroup;

extern const FormGroup FORM_GROUPS[];
extern const size_t FORM_GROUP_COUNT;

#endif
