#include "pg/rollup/history/mapping.hpp"

#include "pg/rollup/history/input_types.hpp"

namespace sketches::pg::rollup {
namespace {

using Columns = std::span<const Label::Column>;

PlainArray<int> places_in(Columns former, Columns present) {
  PlainArray<int> places;
  for (const Label::Column& column : present) {
    int place = 0;
    while (place < std::ssize(former) && (strcmp(former[place].meaning, column.meaning) != 0 ||
                                          std::ranges::count(places, place) > 0))
      ++place;
    places.push_back(place < std::ssize(former) ? place : -1);
  }
  return places;
}

template <class Visit>
void for_each_lost(Columns former, std::span<const int> places, const Visit& visit) {
  for (int place = 0; place < std::ssize(former); ++place) {
    if (std::ranges::count(places, place) == 0) visit(former[place]);
  }
}

// A column that keeps its name and changes its meaning is more likely a slip than a wish to lose
// its history.
const char* changed_column(Columns former, Columns present, std::span<const int> places) {
  const char* change = nullptr;
  for_each_lost(former, places, [&](const Label::Column& lost) {
    for (size_t i = 0; i < present.size() && change == nullptr; ++i) {
      if (places[i] >= 0 || lost.shown_as == nullptr || present[i].shown_as == nullptr ||
          strcmp(lost.shown_as, present[i].shown_as) != 0)
        continue;
      change = psprintf("Column \"%s\" was %s, and is now %s.", lost.shown_as, lost.meaning,
                        present[i].meaning);
    }
  });
  return change;
}

bool is_in_order(std::span<const int> places) { return std::ranges::is_sorted(places); }

}  // namespace

Mapping::Mapping(const Label& former, const Label& present)
    : keys(places_in(former.keys, present.keys)),
      partials(places_in(former.partials, present.partials)),
      former_(former),
      present_(present) {}

const char* Mapping::obstacle() const {
  if (strcmp(former_.condition, present_.condition) != 0) {
    return *former_.condition == '\0'
               ? "The query had no WHERE, and has one now."
               : psprintf("The query had another WHERE: %s.", former_.condition);
  }
  for (size_t i = 0; i < partials.size(); ++i) {
    if (partials[i] < 0) continue;
    const Label::Column& former = former_.partials[partials[i]];
    if (const char* type = rounded_input(former.input_types, present_.partials[i].input_types))
      return psprintf("It has %s, from values of type %s, which the new type rounds.",
                      former.meaning, type);
  }
  if (const char* change = changed_column(former_.keys, present_.keys, keys)) return change;
  return changed_column(former_.partials, present_.partials, partials);
}

const char* Mapping::losses() const {
  const char* names = nullptr;
  const char* last = "";
  const auto add = [&](const char* name) {
    if (name == nullptr || strcmp(std::exchange(last, name), name) == 0) return;
    names = names == nullptr ? name : psprintf("%s, %s", names, name);
  };
  for_each_lost(former_.keys, keys, [&](const Label::Column& key) {
    add(key.shown_as != nullptr ? key.shown_as : key.meaning);
  });
  for_each_lost(former_.partials, partials, [&](const Label::Column& one) { add(one.shown_as); });
  return names;
}

bool Mapping::is_complete() const {
  return obstacle() == nullptr && keys.size() == former_.keys.size() &&
         partials.size() == former_.partials.size() && std::ranges::count(keys, -1) == 0 &&
         std::ranges::count(partials, -1) == 0;
}

bool Mapping::is_identity() const {
  return is_complete() && is_in_order(keys) && is_in_order(partials);
}

}  // namespace sketches::pg::rollup
