// printf in kernels. The compiler sends the format and then each argument, as a string or 64 bits.
#include "runtime.h"

#include <cstdio>
#include <cstring>
#include <deque>
#include <string>

namespace {

struct Argument {
  u64 bits;
  std::string text;
};

// The program's own constructors and destructors may launch kernels too.
[[clang::no_destroy, gnu::init_priority(101)]] std::deque<Argument> arguments;
[[clang::no_destroy, gnu::init_priority(101)]] std::string pending;

Argument next_argument() {
  if (arguments.empty()) {
    return {};
  }
  Argument first = std::move(arguments.front());
  arguments.pop_front();
  return first;
}

template <class T> std::string printed(const std::string &format, T value) {
  std::string text(snprintf(nullptr, 0, format.c_str(), value), '\0');
  snprintf(text.data(), text.size() + 1, format.c_str(), value);
  return text;
}

std::string convert(std::string conversion) {
  for (size_t star; (star = conversion.find('*')) != std::string::npos;) {
    conversion.replace(star, 1, std::to_string(static_cast<int>(next_argument().bits)));
  }
  if (conversion.back() == '%') {
    return "%";
  }
  const Argument argument = next_argument();
  if (conversion.back() == 's') {
    return printed(conversion, argument.text.c_str());
  }
  if (strchr("aAeEfFgG", conversion.back())) {
    return printed(conversion, __builtin_bit_cast(double, argument.bits));
  }
  return printed(conversion, argument.bits);
}

} // namespace

void model_print_number(u64 bits) {
  arguments.push_back({bits, {}});
}
void model_print_string(const char *text) {
  arguments.push_back({0, text ? text : "(null)"});
}

u64 model_print_end(bool to_stderr) {
  const std::string format = next_argument().text;
  std::string text;
  for (size_t at = 0; at < format.size(); at++) {
    const size_t end =
        format[at] == '%' ? format.find_first_of("%aAcdeEfFgGiopsuxX", at + 1) : std::string::npos;
    if (end == std::string::npos) {
      text += format[at];
    } else {
      text += convert(format.substr(at, end + 1 - at));
      at = end;
    }
  }
  arguments.clear();
  if (to_stderr) {
    fputs(text.c_str(), stderr);
  } else {
    pending += text;
  }
  return text.size();
}

__attribute__((destructor)) hipError_t print_flush() {
  if (!pending.empty()) {
    fwrite(pending.data(), 1, pending.size(), stdout);
    pending.clear();
  }
  return hipSuccess;
}
