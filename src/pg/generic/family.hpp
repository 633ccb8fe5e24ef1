// Exports the functions that sql/install/templates/type.sql declares for every family.
#pragma once

#include "pg/generic/build.hpp"
#include "pg/generic/io.hpp"
#include "pg/generic/merge.hpp"

#define SKETCHES_FAMILY(name, S)                        \
  SKETCHES_EXPORT(name##_in, text_input<S>)             \
  SKETCHES_EXPORT(name##_recv, binary_input<S>)         \
  SKETCHES_EXPORT(name##_from_bytea, from_bytea<S>)     \
  SKETCHES_EXPORT(name##_info, info<S>)                 \
  SKETCHES_EXPORT(name##_new, new_sketch<S>)            \
  SKETCHES_EXPORT(name##_serialize, build_serialize<S>) \
  SKETCHES_EXPORT(name##_combine, build_combine<S>)     \
  SKETCHES_EXPORT(name##_final, build_final<S>)         \
  SKETCHES_EXPORT(name##_merge, merge_two<S>)           \
  SKETCHES_EXPORT(name##_merge_step, merge_step<S>)     \
  SKETCHES_EXPORT(name##_merge_final, merge_final<S>)   \
  SKETCHES_EXPORT(name##_frame_push, frame_push<S>)     \
  SKETCHES_EXPORT(name##_frame_pop, frame_pop<S>)       \
  SKETCHES_EXPORT(name##_frame_final, frame_final<S>)

// Export `<name>_step` for an aggregate, `<name>_add`, or both, for rows of these columns.
#define SKETCHES_STEP(name, S, ...) \
  SKETCHES_EXPORT(name##_step, build_step<S, Columns<__VA_ARGS__>>)
#define SKETCHES_ADD(name, S, ...) SKETCHES_EXPORT(name##_add, add_row<S, Columns<__VA_ARGS__>>)
#define SKETCHES_ROW(name, S, ...) \
  SKETCHES_STEP(name, S, __VA_ARGS__) SKETCHES_ADD(name, S, __VA_ARGS__)
