// Tells the server's own aggregates from a user's of the same name.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "pg/server/postgres.hpp"

extern "C" {
#include <access/transam.h>
#include <nodes/primnodes.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg {

inline bool is_builtin(const Aggref* aggregate, std::initializer_list<std::string_view> names) {
  return aggregate->aggfnoid < FirstGenbkiObjectId &&
         std::ranges::count(names, std::string_view(get_func_name(aggregate->aggfnoid))) > 0;
}

}  // namespace sketches::pg
