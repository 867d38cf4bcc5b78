// This reads a release's number, and refuses anything but digits with dots between them.
#include "support/version.h"

#include <ctype.h>

Version version_parse(Text text) {
  unsigned parts[3] = {0};
  size_t part = 0;
  bool has_digit = false;
  for (size_t i = 0; i < text.length; i++) {
    if (isdigit((unsigned char)text.data[i]) && parts[part] < 100000) {
      parts[part] = parts[part] * 10 + (unsigned)(text.data[i] - '0');
      has_digit = true;
    } else if (text.data[i] == '.' && has_digit && part + 1 < countof(parts)) {
      part++;
      has_digit = false;
    } else {
      return 0;
    }
  }
  return has_digit && parts[0] < 100 && parts[1] < 100 ? VERSION(parts[0], parts[1]) : 0;
}
