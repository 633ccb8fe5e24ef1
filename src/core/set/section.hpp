// The stored values of one kind of block: the blocks, and then where each but the first starts.
#pragma once

#include "core/base/bisect.hpp"
#include "core/set/block.hpp"

namespace sketches::set {

// What the header of a set says of a section.
struct Extent {
  uint64_t values = 0;
  uint64_t bytes = 0;
};

template <Block B>
class Section {
 public:
  using Value = typename B::Value;

  Section() = default;
  Section(const Source& stored, size_t values) : size_(values) {
    if (values == 0) return;
    const size_t index_bytes = (blocks() - 1) * sizeof(uint32_t);
    require_intact(index_bytes < stored.size(), "it is cut short");
    blocks_ = stored.part(0, stored.size() - index_bytes);
    starts_ = stored.after(blocks_.size());
  }

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] size_t stored_bytes() const { return blocks_.size() + starts_.size(); }
  [[nodiscard]] size_t blocks() const { return size_ == 0 ? 0 : (size_ - 1) / B::capacity + 1; }

  [[nodiscard]] size_t values_in(size_t block) const {
    return std::min(B::capacity, size_ - block * B::capacity);
  }

  [[nodiscard]] Bytes stored(size_t block) const {
    const size_t start = block == 0 ? 0 : starts_.element<uint32_t>(block - 1);
    const size_t end = block + 1 == blocks() ? blocks_.size() : starts_.element<uint32_t>(block);
    return blocks_.read(start, end - start);
  }

  void decode(size_t block, B& values) const {
    host::check_interrupts();
    values.decode(stored(block), values_in(block));
  }

  // Calls `visit` with each value, in rising order.
  template <class Visit>
  void for_each(Visit visit) const {
    B values;
    for (size_t block = 0; block < blocks(); ++block) {
      decode(block, values);
      for (size_t i = 0; i < values.size(); ++i) visit(values[i]);
    }
  }

  [[nodiscard]] bool contains(Value value) const {
    const int64_t after = least_enough(0, static_cast<int64_t>(blocks()), [&](int64_t block) {
      return value < B::first(stored(block));
    });
    return after > 0 && B::holds(stored(after - 1), values_in(after - 1), value);
  }

  void verify_order() const {
    B values;
    for (size_t block = 0; block < blocks(); ++block) {
      decode(block, values);
      bool rises = block + 1 == blocks() || values[values.size() - 1] < B::first(stored(block + 1));
      for (size_t i = 1; i < values.size(); ++i) rises &= values[i - 1] < values[i];
      require_intact(rises, "its values are out of order");
    }
  }

 private:
  size_t size_ = 0;
  Source blocks_;
  Source starts_;
};

// Goes through a section's values, in rising order.
template <Block B>
class Cursor {
 public:
  explicit Cursor(const Section<B>& section) : section_(section) { next_block(); }

  [[nodiscard]] bool is_done() const { return place_ == values_.size(); }
  // The value is valid until the cursor moves.
  [[nodiscard]] typename B::Value value() const { return values_[place_]; }

  void advance() {
    if (++place_ == values_.size()) [[unlikely]] {
      next_block();
    }
  }

 private:
  [[gnu::noinline]] void next_block() {
    if (block_ == section_.blocks()) return;
    section_.decode(block_++, values_);
    place_ = 0;
  }

  Section<B> section_;
  size_t block_ = 0;
  size_t place_ = 0;
  B values_;
};

// Appends a section to a buffer.
template <Block B>
class SectionWriter {
 public:
  explicit SectionWriter(Buffer& out) : out_(out), start_(out.size()) {}

  // Each value must be above the last.
  void add(typename B::Value value) {
    values_.push(value);
    if (values_.size() == B::capacity) [[unlikely]] {
      write_block();
    }
  }

  Extent finish() {
    if (values_.size() > 0) write_block();
    for (const uint32_t start : starts_) out_.put<uint32_t>(start);
    return {written_, out_.size() - start_};
  }

 private:
  [[gnu::noinline]] void write_block() {
    host::check_interrupts();
    require_within_limit(plain_bytes_ += values_.plain_bytes());
    if (written_ > 0) starts_.push_back(out_.size() - start_);
    values_.encode(out_);
    require_storable(out_.size() - start_);  // one wide gap widens all of its block
    written_ += values_.size();
    values_.clear();
  }

  Buffer& out_;
  size_t start_;
  size_t written_ = 0;
  size_t plain_bytes_ = 0;
  Vector<uint32_t> starts_;
  B values_;
};

}  // namespace sketches::set
