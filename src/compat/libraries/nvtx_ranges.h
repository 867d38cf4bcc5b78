// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// NVTX's C++ ranges and marks, on the C calls of nvtx.h.
#ifndef CU2HIP_COMPAT_NVTX_RANGES_H
#define CU2HIP_COMPAT_NVTX_RANGES_H

#include "nvtx.h"

#ifdef __cplusplus
#include <string>

namespace cu2hip_nvtx3 {

class domain {
public:
  struct global {};

  template <class Tag = global> static const domain &get() noexcept {
    static const domain only;
    return only;
  }
  operator cu2hipNvtxDomainHandle_t() const noexcept { return nullptr; }
};

struct rgb {
  constexpr rgb(uint8_t r, uint8_t g, uint8_t b) noexcept : red(r), green(g), blue(b) {}
  uint8_t red, green, blue;
};

struct argb : rgb {
  constexpr argb(uint8_t a, uint8_t r, uint8_t g, uint8_t b) noexcept : rgb(r, g, b), alpha(a) {}
  uint8_t alpha;
};

class color {
public:
  constexpr color(uint32_t code) noexcept : code_(code) {}
  constexpr color(argb parts) noexcept
      : code_(uint32_t{parts.alpha} << 24 | uint32_t{parts.red} << 16 | uint32_t{parts.green} << 8 |
              parts.blue) {}
  constexpr color(rgb parts) noexcept : color(argb(255, parts.red, parts.green, parts.blue)) {}
  constexpr uint32_t get_value() const noexcept { return code_; }

private:
  uint32_t code_;
};

class category {
public:
  constexpr explicit category(uint32_t id) noexcept : id_(id) {}
  constexpr uint32_t get_id() const noexcept { return id_; }

private:
  uint32_t id_;
};

template <class Domain = domain::global> class named_category_in : public category {
public:
  template <class Character>
  named_category_in(uint32_t id, const Character *) noexcept : category(id) {}

  template <class Tag> static const named_category_in &get() noexcept {
    static const named_category_in only(Tag::id, Tag::name);
    return only;
  }
};

struct payload {
  template <class Number> constexpr explicit payload(Number) noexcept {}
};

template <class Domain = domain::global> class registered_string_in {
public:
  explicit registered_string_in(const char *text) noexcept
      : handle_(cu2hipNvtxDomainRegisterStringA(nullptr, text)) {}
  explicit registered_string_in(const wchar_t *text) noexcept
      : handle_(cu2hipNvtxDomainRegisterStringW(nullptr, text)) {}
  template <class Character>
  explicit registered_string_in(const std::basic_string<Character> &text) noexcept
      : registered_string_in(text.c_str()) {}

  template <class Tag> static const registered_string_in &get() noexcept {
    static const registered_string_in only(Tag::message);
    return only;
  }
  cu2hipNvtxStringHandle_t get_handle() const noexcept { return handle_; }

private:
  cu2hipNvtxStringHandle_t handle_;
};

// Borrows its text.
struct message {
  message(const char *text) noexcept : type(CU2HIP_NVTX_MESSAGE_TYPE_ASCII) { value.ascii = text; }
  message(const wchar_t *text) noexcept : type(CU2HIP_NVTX_MESSAGE_TYPE_UNICODE) {
    value.unicode = text;
  }
  template <class Character>
  message(const std::basic_string<Character> &text) noexcept : message(text.c_str()) {}
  template <class Domain>
  message(const registered_string_in<Domain> &text) noexcept : message(text.get_handle()) {}
  message(cu2hipNvtxStringHandle_t text) noexcept : type(CU2HIP_NVTX_MESSAGE_TYPE_REGISTERED) {
    value.registered = text;
  }

  cu2hipNvtxMessageType_t type;
  cu2hipNvtxMessageValue_t value;
};

// Made of any attributes in any order. Of several messages, the first counts.
class event_attributes {
public:
  event_attributes() noexcept : event_() {}
  template <class First, class... Rest>
  explicit event_attributes(const First &first, const Rest &...rest) noexcept
      : event_attributes(rest...) {
    take(first);
  }
  const cu2hipNvtxEventAttributes_t *get() const noexcept { return &event_; }

private:
  void take(const message &text) noexcept {
    event_.messageType = text.type;
    event_.message = text.value;
  }
  void take(const color &) noexcept {}
  void take(const category &) noexcept {}
  void take(const payload &) noexcept {}

  cu2hipNvtxEventAttributes_t event_;
};

template <class Domain = domain::global> class scoped_range_in {
public:
  template <class... Attributes>
  explicit scoped_range_in(const Attributes &...attributes) noexcept {
    cu2hipNvtxRangePushEx(event_attributes(attributes...).get());
  }
  scoped_range_in(const scoped_range_in &) = delete;
  scoped_range_in &operator=(const scoped_range_in &) = delete;
  ~scoped_range_in() { cu2hipNvtxRangePop(); }
};

class range_handle {
public:
  constexpr range_handle() noexcept : id_(0) {}
  constexpr range_handle(decltype(nullptr)) noexcept : id_(0) {}
  constexpr explicit range_handle(cu2hipNvtxRangeId_t id) noexcept : id_(id) {}
  constexpr explicit operator bool() const noexcept { return id_ != 0; }
  constexpr cu2hipNvtxRangeId_t get_value() const noexcept { return id_; }
  constexpr bool operator==(range_handle other) const noexcept { return id_ == other.id_; }
  constexpr bool operator!=(range_handle other) const noexcept { return id_ != other.id_; }

private:
  cu2hipNvtxRangeId_t id_;
};

template <class Domain = domain::global, class... Attributes>
range_handle start_range_in(const Attributes &...attributes) noexcept {
  return range_handle(cu2hipNvtxRangeStartEx(event_attributes(attributes...).get()));
}

template <class Domain = domain::global> void end_range_in(range_handle range) noexcept {
  cu2hipNvtxRangeEnd(range.get_value());
}

template <class Domain = domain::global, class... Attributes>
void mark_in(const Attributes &...attributes) noexcept {
  cu2hipNvtxMarkEx(event_attributes(attributes...).get());
}

template <class Domain = domain::global> class unique_range_in {
public:
  template <class... Attributes>
  explicit unique_range_in(const Attributes &...attributes) noexcept
      : range_(start_range_in(attributes...)), is_open_(true) {}
  unique_range_in(unique_range_in &&other) noexcept
      : range_(other.range_), is_open_(other.is_open_) {
    other.is_open_ = false;
  }
  unique_range_in &operator=(unique_range_in &&other) noexcept {
    if (this != &other) {
      close();
      range_ = other.range_;
      is_open_ = other.is_open_;
      other.is_open_ = false;
    }
    return *this;
  }
  ~unique_range_in() { close(); }

private:
  void close() noexcept {
    if (is_open_) {
      end_range_in(range_);
    }
  }

  range_handle range_;
  bool is_open_;
};

using named_category = named_category_in<>;
using registered_string = registered_string_in<>;
using scoped_range = scoped_range_in<>;
using unique_range = unique_range_in<>;

template <class... Attributes> range_handle start_range(const Attributes &...attributes) noexcept {
  return start_range_in(attributes...);
}

inline void end_range(range_handle range) noexcept {
  end_range_in(range);
}

template <class... Attributes> void mark(const Attributes &...attributes) noexcept {
  mark_in(attributes...);
}

// The range of a whole function, if it is wanted.
class function_range {
public:
  function_range(bool is_wanted, const char *name) noexcept : is_open_(is_wanted) {
    if (is_open_) {
      cu2hipNvtxRangePushA(name);
    }
  }
  function_range(const function_range &) = delete;
  function_range &operator=(const function_range &) = delete;
  ~function_range() {
    if (is_open_) {
      cu2hipNvtxRangePop();
    }
  }

private:
  bool is_open_;
};

} // namespace cu2hip_nvtx3

#define CU2HIP_NVTX3_FUNC_RANGE_IF(condition)                                                      \
  const ::cu2hip_nvtx3::function_range cu2hip_function_range(static_cast<bool>(condition),         \
                                                             __func__);
#define CU2HIP_NVTX3_FUNC_RANGE_IF_IN(domain, condition) CU2HIP_NVTX3_FUNC_RANGE_IF(condition)
#define CU2HIP_NVTX3_FUNC_RANGE_IN(domain) CU2HIP_NVTX3_FUNC_RANGE_IF(true)
#define CU2HIP_NVTX3_FUNC_RANGE() CU2HIP_NVTX3_FUNC_RANGE_IF(true)

#endif

#endif
