// Stored bytes that are either in memory or fetched slice by slice, so that one lookup in a large
// sketch reads only what it needs.
#pragma once

#include "core/base/bytes.hpp"

namespace sketches {

class SliceFetcher {
 public:
  // The result stays valid until the current call from the host returns.
  [[nodiscard]] virtual Bytes fetch(size_t offset, size_t count) const = 0;

 protected:
  ~SliceFetcher() = default;
};

class Source {
 public:
  Source() = default;
  Source(Bytes bytes) : data_(bytes.data()), size_(bytes.size()) {}  // NOLINT(google-explicit-*)
  Source(const SliceFetcher& fetcher, size_t size) : fetcher_(&fetcher), size_(size) {}

  [[nodiscard]] size_t size() const { return size_; }

  [[nodiscard]] Source part(size_t offset, size_t count) const {
    require_intact(offset <= size_ && count <= size_ - offset, "it is cut short");
    Source part = *this;
    part.start_ += offset;
    part.size_ = count;
    return part;
  }

  [[nodiscard]] Source after(size_t offset) const { return part(offset, size_ - offset); }

  [[nodiscard]] Bytes all() const {
    if (fetcher_ != nullptr) [[unlikely]] {
      return fetcher_->fetch(start_, size_);
    }
    return {data_ + start_, size_};
  }

  [[nodiscard]] Bytes read(size_t offset, size_t count) const { return part(offset, count).all(); }

  // The first `count` bytes, or as many as there are.
  [[nodiscard]] Bytes head(size_t count) const { return read(0, std::min(count, size_)); }

  template <class T>
  [[nodiscard]] T element(size_t index) const {
    return load<T>(read(index * sizeof(T), sizeof(T)).data());
  }

 private:
  const uint8_t* data_ = nullptr;
  const SliceFetcher* fetcher_ = nullptr;
  size_t start_ = 0;
  size_t size_ = 0;
};

}  // namespace sketches
