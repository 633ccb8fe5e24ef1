#include "pg/server/type_io.hpp"

extern "C" {
#include <utils/lsyscache.h>
}

namespace sketches::pg {

Datum parse_as(Oid type, const char* text, int32 typmod) {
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
