// The canonical bytes of jsonb: UTF-8 JSON with no spaces, numbers with no exponent or trailing
// zero, and keys sorted by their bytes. jsonb's own order of keys depends on the server's encoding.
#include "pg/value/scalar.hpp"

extern "C" {
#include <utils/json.h>
#include <utils/jsonb.h>
#include <utils/numeric.h>
}

namespace sketches::pg {
namespace {

constexpr int max_json_nesting = 256;

void append_json(const JsonbValue& value, int depth, Buffer& out);

std::string_view json_text(const JsonbValue& string) {
  return {string.val.string.val, static_cast<size_t>(string.val.string.len)};
}

void append_quoted(std::string_view text, Buffer& out) {
  StringInfoData quoted;
  guarded([&] {
    initStringInfo(&quoted);
    escape_json(&quoted, pnstrdup(text.data(), text.size()));
  });
  append_utf8(quoted.data, out);
  pfree(quoted.data);
}

struct Member {
  Text utf8_key;
  std::string_view key;
  JsonbValue value;
};

Vector<Member> members_of(JsonbContainer* container) {
  Vector<Member> members;
  members.reserve(JsonContainerSize(container));
  Buffer utf8;
  JsonbIterator* iterator = guarded([=] { return JsonbIteratorInit(container); });
  JsonbValue item{};
  std::string_view key;
  while (const auto token = guarded([&] { return JsonbIteratorNext(&iterator, &item, true); })) {
    poll_interrupts(members.size());
    if (token == WJB_KEY) {
      key = json_text(item);
      utf8.truncate(0);
      append_utf8(key, utf8);
    } else if (token == WJB_VALUE || token == WJB_ELEM) {
      members.push_back({Text(text_of(utf8.bytes())), key, item});
    }
  }
  return members;
}

void append_container(JsonbContainer* container, int depth, Buffer& out) {
  if (depth >= max_json_nesting) {
    fail(Cause::limit, "jsonb values may be nested at most %d deep", max_json_nesting);
  }
  Vector<Member> members = members_of(container);
  if (JsonContainerIsScalar(container)) return append_json(members.at(0).value, depth, out);

  const bool is_object = JsonContainerIsObject(container);
  if (is_object) {
    std::sort(members.begin(), members.end(),
              [](const Member& a, const Member& b) { return a.utf8_key < b.utf8_key; });
  }
  out.put<char>(is_object ? '{' : '[');
  for (const Member& member : members) {
    host::check_interrupts();
    if (&member != members.data()) out.put<char>(',');
    if (is_object) {
      append_quoted(member.key, out);
      out.put<char>(':');
    }
    append_json(member.value, depth + 1, out);
    require_storable(out.size());  // 1e100000 takes few bytes in jsonb, and many here
  }
  out.put<char>(is_object ? '}' : ']');
}

void append_json(const JsonbValue& value, int depth, Buffer& out) {
  switch (value.type) {
    case jbvNull: return out.append("null");
    case jbvBool: return out.append(value.val.boolean ? "true" : "false");
    case jbvString: return append_quoted(json_text(value), out);
    case jbvNumeric:
      return out.append(guarded([&] { return numeric_normalize(value.val.numeric); }));
    default: return append_container(value.val.binary.data, depth, out);
  }
}

}  // namespace

void append_jsonb(Datum value, Buffer& out) {
  append_container(&reinterpret_cast<Jsonb*>(unpacked(value))->root, 0, out);
}

}  // namespace sketches::pg
