// The libFuzzer target of every type, which --type=sketch_hll and the like choose between.
//
// An input is a stored sketch, or two with `separator` between them.
#include <ctime>

#include "../core/host.hpp"
#include "classic_calls.hpp"
#include "set_calls.hpp"
#include "sliding_calls.hpp"
#include "theta_calls.hpp"
#include "topk_distinct_calls.hpp"

namespace sketches::fuzz {
namespace {

using Blob = std::vector<uint8_t>;

constexpr std::string_view separator = "|and|";

// The few bytes of a full HLL stand for a matrix of up to 1.5 MB, of which a call holds several.
constexpr size_t memory_for_any_input = size_t{16} << 20;
constexpr size_t memory_for_each_byte = 512;
constexpr clock_t time_for_any_input = 2 * CLOCKS_PER_SEC;

template <Summary S>
bool is_valid(Bytes bytes) {
  try {
    validate<S>(bytes);
    return true;
  } catch (const Error&) {
    return false;
  }
}

// Mutation can't guess a checksum, and seldom keeps to the canonical form. So mend the one, and
// add what the bytes encode to once read: that is often valid where they are not.
template <Summary S>
std::vector<Blob> candidates(Bytes input) {
  Blob bytes(input.begin(), input.end());
  if (bytes.size() >= checksum_bytes) {
    const size_t covered = bytes.size() - checksum_bytes;
    store<uint32_t>(&bytes[covered], static_cast<uint32_t>(hash_bytes({bytes.data(), covered})));
  }
  std::vector<Blob> found{bytes};
  Trial(false, input).attempt([&] {
    const Buffer again = Sketch<S>(Stored<S>(Bytes(bytes))).encoded();
    if (!same_bytes(again.bytes(), bytes) && is_valid<S>(again.bytes())) {
      found.emplace_back(again.bytes().begin(), again.bytes().end());
    }
  });
  return found;
}

template <Summary S>
void store_and_ask(Trial& trial, const Sketch<S>& result) {
  const Buffer bytes = trial.stored(result);
  ask(trial, Stored<S>(bytes.bytes()).body);
}

template <class S>
concept Trims = requires(S body) {
  body.trim(sliding::Moment{});
};
static_assert(Trims<sliding::Sum> && Trims<sliding::MinMax> && Trims<sliding::Distinct> &&
              Trims<sliding::Frequency>);

template <Summary S>
void try_one(Trial& trial, Bytes bytes) {
  trial.attempt([&] { describe<S>(bytes); });
  trial.attempt([&] { ask(trial, Stored<S>(bytes).body); });
  trial.attempt([&] {
    Sketch<S> sketch{Stored<S>(bytes)};
    const KindView number = scalar_kind(KindCode::number);
    if constexpr (S::traits.holds_pairs) {
      if (Stored<S>(bytes).body.empty()) sketch.kind = pair_kind(number, number);
    } else if (!FixedKind<S> && code_of(sketch.kind) == KindCode::none) {
      sketch.kind = number;
    }
    for (uint64_t left = 1 + trial.any() % 4; left > 0; --left) add(trial, sketch.body);
    store_and_ask(trial, sketch);
  });
  if constexpr (Trims<S>) {
    trial.attempt([&] {
      Sketch<S> sketch{Stored<S>(bytes)};
      sketch.body.trim(any_moment(trial));
      store_and_ask(trial, sketch);
    });
  }
}

template <Summary S>
void try_pair(Trial& trial, Bytes a, Bytes b) {
  trial.attempt([&] {
    Sketch<S> both{Stored<S>(a)};
    both.merge(Stored<S>(b));
    store_and_ask(trial, both);
  });
  trial.attempt([&] { combine(trial, Stored<S>(a), Stored<S>(b)); });
}

template <Summary S>
void try_input(Bytes input) {
  const size_t split = text_of(input).find(separator);
  const bool is_pair = split != std::string_view::npos;
  const Blob other =
      is_pair ? candidates<S>(input.subspan(split + separator.size())).back() : Blob();
  for (const Blob& one : candidates<S>(is_pair ? input.first(split) : input)) {
    Trial trial(is_valid<S>(one) && (!is_pair || is_valid<S>(other)), input);
    if (is_pair) {
      try_pair<S>(trial, one, other);
      try_pair<S>(trial, other, one);
    } else {
      try_one<S>(trial, one);
      try_pair<S>(trial, one, one);
    }
  }
}

// Whatever the importer accepts must be a valid sketch, which comes back from its export.
template <Summary S, S (*import_bytes)(Bytes)>
void try_import(Bytes input) {
  std::optional<Sketch<S>> imported;
  Trial(false, input).attempt([&] {
    imported.emplace(import_bytes(input), scalar_kind(KindCode::none));
  });
  if (!imported) return;
  Trial trial(true, input);
  const Buffer bytes = trial.stored(*imported);
  try_one<S>(trial, bytes.bytes());
}

using Target = void (*)(Bytes);
Target target = nullptr;

template <Summary... S>
Target target_named(std::string_view name) {
  Target found = nullptr;
  ((found = name == type_name(S::traits.family) ? try_input<S> : found), ...);
  return found;
}

void choose_target(std::span<char*> arguments) {
  constexpr std::string_view option = "--type=";
  for (const std::string_view argument : arguments) {
    if (!argument.starts_with(option)) continue;
    target = target_named<Hll, Cms, Bloom, TopK, TopKDistinct, Quantile, Theta, ClassicHll, Set,
                          sliding::Sum, sliding::MinMax, sliding::Distinct, sliding::Frequency>(
        argument.substr(option.size()));
    if (argument.ends_with("theta_import")) target = try_import<Theta, theta::import_compact>;
    if (argument.ends_with("classic_hll_import"))
      target = try_import<ClassicHll, classic::import_spec>;
  }
  if (target == nullptr) report("name a type, as in --type=sketch_hll");
}

void run_within_budget(Bytes input) {
  test::host_state = {};
  const clock_t start = std::clock();
  target(input);
  if (test::host_state.peak_bytes > memory_for_any_input + memory_for_each_byte * input.size()) {
    report("memory out of proportion to the input");
  }
  if (std::clock() - start > time_for_any_input) report("time out of proportion to the input");
}

}  // namespace
}  // namespace sketches::fuzz

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  sketches::fuzz::choose_target({*arguments, static_cast<size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  sketches::fuzz::run_within_budget({data, size});
  return 0;
}
