// A family at run time, for code that learns from a query which families it has to deal with. Calls
// for a single row go through the templates beside this file instead.
#pragma once

#include "pg/server/spill.hpp"
#include "pg/value/value_reader.hpp"

namespace sketches::pg {

// The arguments of one row, after the sketch or the aggregate's state.
using Arguments = std::span<const NullableDatum>;
using ArgumentTypes = std::span<const ArgumentType>;

inline Arguments arguments_from(FunctionCallInfo fcinfo, int first) {
  return {fcinfo->args + first, static_cast<size_t>(PG_NARGS() - first)};
}

// The sketch of one group, while it is built. What else it holds, only its family knows.
struct BuildState {
  MemoryContext context = CurrentMemoryContext;
};

struct Operations {
  // An empty sketch. With no parameters, it takes the defaults.
  BuildState* (*create)(MemoryContext context, Arguments parameters);
  // Takes in a stored sketch with the same parameters. With no state, it starts one in `context`.
  BuildState* (*merge)(BuildState* state, Bytes stored, MemoryContext context,
                       const HashMemory& memory);
  void (*encode)(const BuildState& state, Buffer& out);
};

struct SqlFamily {
  Operations operations;
  // Optional: looks at each sketch that is returned to the user.
  void (*inspect_result)(Bytes stored) = nullptr;
  // Optional: subtracts the sketch of some rows from the sketch of all. Returns nothing unless the
  // result is sure to equal, byte for byte, a sketch built from the other rows.
  std::optional<Datum> (*subtract_exactly)(Datum whole, Datum part) = nullptr;
  // Optional: a sketch that, merged with `part`, answers for the rows of `whole`, which include
  // those of `part`. Nothing if there is none.
  std::optional<Datum> (*without_part)(Datum whole, Datum part) = nullptr;
};

// From the table of families.
const SqlFamily& sql_family(Family family);

// One argument of many rows.
struct ArgumentValues {
  const Datum* values;
  const bool* nulls;
};

// Adds arrays of values to sketches, for one call of a building aggregate.
class ArrayAdder {
 public:
  // How the rows' groups follow one another.
  enum class Order { one_group, in_runs, mixed };

  struct Rows {
    std::span<const ArgumentValues> arguments;
    std::span<const uint16_t> chosen;  // places in the arrays
    // `groups[row][place]` points to a row's BuildState. If it is null, add() starts one in
    // `context`.
    Datum* const* groups;
    Order order;
    size_t place;
    MemoryContext context;
    size_t limit;  // of that context's bytes
  };

  // Returns how many rows it has added: all, or fewer once it has passed the limit. Leaves what it
  // detoasts in the current memory context.
  virtual size_t add(const Rows& rows) = 0;

 protected:
  ~ArrayAdder() = default;
};

// The step function of some building aggregates. Making one enters it in the table of families.
struct BuildStep {
  using MakeAdder = ArrayAdder* (*)(ArgumentTypes types);

  BuildStep(PGFunction function, Family family, MakeAdder make_adder);

  PGFunction function;
  Family family;
  MakeAdder make_adder;  // in the current memory context
  const BuildStep* next;
};

// Nothing unless this is one of our building aggregates.
const BuildStep* find_build_step(Oid aggregate);

}  // namespace sketches::pg
