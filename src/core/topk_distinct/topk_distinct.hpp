// sketch_topk_distinct: the items with the most distinct values, such as pages by visitors.
//
// It is Misra-Gries with an HLL in place of each counter. README.md says why its bounds hold.
#pragma once

#include "core/topk/topk.hpp"
#include "core/topk_distinct/selection.hpp"
#include "core/topk_distinct/view.hpp"

namespace sketches {

class TopKDistinct {
 public:
  static constexpr Traits traits{.family = Family::topk_distinct,
                                 .format_version = 1,
                                 .holds_pairs = true,
                                 .reports_memory = true};
  using Hash = Xxh3;
  using Params = topk_distinct::Params;
  using View = topk_distinct::View;

  explicit TopKDistinct(Params params) : params_(params) {}

  [[nodiscard]] Params params() const { return params_; }
  // An estimate: each set is taken to be as large as a short list of tokens.
  [[nodiscard]] size_t memory_bytes() const { return table_.memory_bytes() + sets_.size() * 256; }

  // `hash` is that of the value.
  void add(Bytes item, uint64_t hash) {
    if (item.size() > TopK::max_value_bytes) [[unlikely]] {
      TopK::refuse_long_value(item.size());
    }
    Entry& entry = table_.entry_of(item);
    if (entry.has_set()) {
      Set& set = set_of(entry);
      set.values.add(hash);
      ++set.unmeasured;
    } else {
      add_token(entry, hll::token_of(hash));
      purge_if_full();
    }
  }

  void merge(const View& other);
  void encode(Buffer& out) const;

  // Nothing if the new parameters need items or precision that the stored sketch has lost.
  static std::optional<TopKDistinct> resized(const View& stored, Params params);

 private:
  // Most items have very few values and are soon dropped, so their tokens stand in the table.
  struct Entry {
    topk::Key key;
    uint64_t spared;      // the offset, less the most values of this item that were missed
    uint32_t set_number;  // from 1, once the tokens have outgrown the entry
    uint32_t token_count;
    std::array<uint32_t, 8> tokens;

    [[nodiscard]] bool has_set() const { return set_number != 0; }
  };

  struct Size {
    uint64_t count;
    uint64_t ceiling;  // the set is as good as certain to be no larger
    uint32_t room;
  };

  struct Set {
    static constexpr uint64_t unknown = max_count;

    Hll values;
    // Measuring a matrix takes as long as adding a hundred values, so a purge mostly goes by the
    // last measure and the number of values that were added since.
    Size size{};
    uint64_t unmeasured = unknown;
  };

  Set& set_of(const Entry& entry) { return sets_[entry.set_number - 1]; }
  [[nodiscard]] const Set& set_of(const Entry& entry) const { return sets_[entry.set_number - 1]; }
  Set& move_to_set(Entry& entry);

  [[gnu::always_inline]] void add_token(Entry& entry, uint32_t token) {
    if (!entry.has_set()) {
      const std::span known(entry.tokens.data(), entry.token_count);
      if (std::ranges::any_of(known, [token](uint32_t own) { return own == token; })) return;
      if (entry.token_count < entry.tokens.size()) {
        entry.tokens[entry.token_count++] = token;
        return;
      }
      move_to_set(entry);
    }
    Set& set = set_of(entry);
    set.values.add_token(token);
    ++set.unmeasured;
  }

  // Each purge raises the offset, so far more items are followed than will be stored.
  static constexpr size_t followed_per_stored = 8;

  void purge_if_full() {
    constexpr Params largest{.k = static_cast<int>(Params::ranges[0].max)};
    static_assert((followed_per_stored + 1) * largest.small_items() <
                  1U << topk::ValueTable<Entry>::place_bits);
    if (table_.entries().size() >= followed_per_stored * params_.small_items()) [[unlikely]] {
      purge();
    }
  }

  void purge();
  void set_params(Params params);
  [[nodiscard]] Size measure(const Hll& values) const;
  template <class SizeOfSet>
  UnsetVector<topk_distinct::Candidate> candidates(SizeOfSet size_of) const;
  void encode_set(const Entry& entry, std::optional<Buffer>& scratch, Buffer& out) const;

  Params params_;
  uint64_t offset_ = 0;
  uint64_t drops_ = 0;
  topk::ValueTable<Entry> table_;
  Vector<Set> sets_;
};

}  // namespace sketches
