// Keeps a hashed GROUP BY within its memory. The server checks work_mem only when it admits a
// group, so sketches that grow later escape it. Once they have, each group sets its further input
// aside in a temporary file, and takes it in when its turn comes to be finished.
#pragma once

#include "pg/server/call.hpp"

extern "C" {
#include <nodes/memnodes.h>
}

struct ExprContext;

namespace sketches::pg {

class SpillFile;

// The bytes that an aggregate's states may take before they use a temporary file.
size_t spill_threshold();

// The file for the group that an aggregate's step is called for. It lasts as long as the group.
SpillFile& spill_file_of_group(FunctionCallInfo fcinfo);

// The memory of the hash table that calls an aggregate's support function, if one does.
class HashMemory {
 public:
  HashMemory() = default;
  explicit HashMemory(FunctionCallInfo fcinfo);

  // Whether a group whose state is in `context` is in the hash table, and that is over its limit.
  [[nodiscard]] bool is_full(MemoryContext context) const {
    return context == context_ && context->mem_allocated > limit_;
  }

  // All groups share one file, which lasts as long as they do.
  [[nodiscard]] SpillFile& file() const;

 private:
  ExprContext* owner_ = nullptr;
  MemoryContext context_ = nullptr;
  size_t limit_ = 0;
};

// The records that one group has set aside. It lives in the group's memory context.
class Spill {
 public:
  explicit Spill(SpillFile& file);

  [[gnu::always_inline]] void append(Bytes record) {
    unwritten_.varint(record.size());
    constexpr size_t longest_varint = 10;
    if (unwritten_.size() + record.size() + longest_varint > chunk_bytes_) [[unlikely]] {
      return write(record);
    }
    unwritten_.append(record);
  }

  // Visits the records in no particular order.
  template <class Visit>
  void for_each(Visit visit) const {
    const auto visit_all = [&](Bytes records) {
      for (Reader reader(records); !reader.rest().empty();) visit(reader.take(reader.varint()));
    };
    visit_all(unwritten_.bytes());
    Buffer records;
    for (Chunk chunk = last_; chunk.size > 0; visit_all(records.bytes()))
      chunk = read(chunk, records);
  }

  // Some records in the file. They follow the Chunk that the group wrote before.
  struct Chunk {
    int64_t segment = 0;
    int64_t offset = 0;
    size_t size = 0;
  };

 private:
  // Writes the unwritten records and then this one, as one chunk.
  void write(Bytes record);
  // Reads the chunk into `records`, and returns the chunk that was written before it.
  Chunk read(Chunk chunk, Buffer& records) const;

  SpillFile& file_;
  const size_t& chunk_bytes_;
  Buffer unwritten_;
  Chunk last_;
};

// Several lists of records in a temporary file of their own.
class Partitions {
 public:
  Partitions(size_t count, size_t memory_limit);
  // If the query fails first, the server closes the file.
  void close();

  [[nodiscard]] size_t size() const { return lists_.size(); }
  Spill& operator[](size_t place) { return lists_[place]; }

 private:
  SpillFile* file_;
  Vector<Spill> lists_;
};

}  // namespace sketches::pg
