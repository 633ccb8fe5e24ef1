#include "pg/value/portable_text.hpp"

#include "pg/server/varlena.hpp"

extern "C" {
#include <catalog/pg_collation.h>
#include <utils/fmgrprotos.h>
}

namespace sketches::pg {
namespace {

// A regular expression, for the kinds from date to interval.
Text portable_form(KindCode kind) {
  const Text day = R"(\d{4,}-\d\d?-\d\d?)";
  const Text time = R"(\d\d?:\d\d(:\d\d(\.\d*)?)?(\s*[ap]m)?)";
  const Text offset = R"(\s*(z|utc|[+-]\d[\d:]*))";
  const Text zone = "(" + offset + R"(|\s+[a-z]+/[\w/+-]+))";
  const auto moment = [&](const Text& after_day) {
    return "[+-]?infinity|epoch|" + day + after_day + R"((\s+bc)?)";
  };
  switch (kind) {
    case KindCode::date:
    case KindCode::timestamp: return moment(R"(((t|\s+))" + time + zone + "?)?");
    case KindCode::timestamptz: return moment(R"((t|\s+))" + time + zone);
    case KindCode::time: return time + "(" + offset + ")?";
    case KindCode::timetz: return time + offset;
    // IntervalStyle decides whether a leading minus covers the later fields, if none has a sign.
    default: return R"([^-\w]*([\w+].*|-.*\s[+-].*|-\s*[\d.:-]*\D*))";
  }
}

}  // namespace

void require_portable(std::string_view text, KindCode kind) {
  if (kind < KindCode::date || kind > KindCode::interval) return;
  const Datum pattern = varlena_datum(bytes_of(R"(^\s*()" + portable_form(kind) + R"()\s*$)"));
  const Datum subject = varlena_datum(bytes_of(text));
  if (DatumGetBool(guarded([=] {
        return DirectFunctionCall2Coll(texticregexeq, C_COLLATION_OID, subject, pattern);
      }))) {
    return;
  }
  fail_with_hint(Cause::invalid_parameter,
                 "Cast it to its type, or write it in ISO 8601, with the offset if it has a zone.",
                 "text for a value of type %s must not depend on the session's settings",
                 kind_name(scalar_kind(kind)).c_str());
}

}  // namespace sketches::pg
