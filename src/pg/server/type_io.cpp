#include "pg/server/type_io.hpp"

extern "C" {
#include <utils/array.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg {
namespace {

class ArrayNullsOn {
 public:
  ArrayNullsOn() = default;
  ArrayNullsOn(const ArrayNullsOn&) = delete;
  ArrayNullsOn& operator=(const ArrayNullsOn&) = delete;
  ~ArrayNullsOn() { Array_nulls = outer_; }

 private:
  bool outer_ = std::exchange(Array_nulls, true);
};

}  // namespace

Datum parse_as(Oid type, const char* text, int32 typmod) {
  const ArrayNullsOn array_nulls;
  return guarded([=] {
    Oid input = InvalidOid;
    Oid io_parameter = InvalidOid;
    getTypeInputInfo(type, &input, &io_parameter);
    return OidInputFunctionCall(input, const_cast<char*>(text), io_parameter, typmod);
  });
}

const char* printed(Oid type, Datum value) {
  return guarded([=] {
    Oid output = InvalidOid;
    bool is_varlena = false;
    getTypeOutputInfo(type, &output, &is_varlena);
    return OidOutputFunctionCall(output, value);
  });
}

}  // namespace sketches::pg
