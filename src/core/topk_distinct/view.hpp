// Reads a stored sketch_topk_distinct in place.
#pragma once

#include "core/hll/hll.hpp"
#include "core/topk_distinct/params.hpp"

namespace sketches::topk_distinct {

// Up to this many tokens are stored as a plain list, which is no longer than an HLL and quicker to
// read.
constexpr size_t max_listed_tokens = 32;

// A few bytes could stand for a whole matrix, and a sketch for thousands. So a stored matrix is
// padded to this size, which keeps memory in proportion to the input. A real one is larger anyway.
constexpr size_t least_matrix_bytes(int precision) { return size_t{1} << (precision - 5); }

struct StoredItem {
  Bytes value;
  uint64_t missed;  // at most so many of its distinct values are not in its set
  // The set is one of these two.
  Bytes tokens;
  Bytes hll_body;

  [[nodiscard]] size_t listed_tokens() const { return tokens.size() / sizeof(uint32_t); }
  [[nodiscard]] uint32_t token(size_t index) const {
    const auto token = load<uint32_t>(&tokens[index * sizeof(uint32_t)]);
    require_intact(hll::token_rank(token) <= hll::max_rank, "a rank is out of range");
    return token;
  }
};

class View {
 public:
  explicit View(const Source& body);

  [[nodiscard]] Params params() const { return params_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] size_t size() const { return size_; }
  // No item outside the sketch has more distinct values.
  [[nodiscard]] uint64_t offset() const { return offset_; }
  // How many times an item was dropped.
  [[nodiscard]] uint64_t drops() const { return drops_; }
  // Whether some item has so many values that their number is an estimate.
  [[nodiscard]] bool has_matrix() const;

  // Visits the items in the order of their bytes.
  template <class Visit>
  void for_each_item(Visit visit) const {
    Reader reader(items_);
    for (size_t i = 0; i < size_; ++i) {
      poll_interrupts(i);
      visit(read_item(reader));
    }
  }

  [[nodiscard]] std::optional<StoredItem> find(Bytes value) const;

  // The item must have an `hll_body`, not a list of tokens.
  [[nodiscard]] Hll::View hll_of(const StoredItem& item) const;
  // Nothing if its set is a matrix.
  [[nodiscard]] std::optional<uint64_t> token_count(const StoredItem& item) const;

  void verify() const;
  void describe(Info& info) const;

  [[nodiscard]] Bytes items() const { return items_; }

  // `reader` is at the start of one of the items.
  [[gnu::always_inline]] StoredItem read_item(Reader& reader) const {
    StoredItem item{};
    item.value = reader.take(reader.varint());
    item.missed = offset_ > 0 ? reader.varint() : 0;
    const uint64_t length = reader.varint();
    require_intact(item.missed <= offset_ && length > 0, "a count is out of range");
    if (length <= max_listed_tokens) {
      item.tokens = reader.take(length * sizeof(uint32_t));
    } else {
      item.hll_body = reader.take(length - max_listed_tokens);
    }
    return item;
  }

 private:
  Params params_;
  uint64_t offset_;
  uint64_t drops_;
  size_t size_;
  Bytes items_;
};

}  // namespace sketches::topk_distinct
