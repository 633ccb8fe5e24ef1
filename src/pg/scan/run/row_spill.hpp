// Rows whose groups have no room in memory. They wait in temporary files, split by the hash of
// their keys, and come back one partition at a time. Each group's rows keep their order.
#pragma once

#include "pg/scan/run/batch.hpp"

struct BufFile;

namespace sketches::pg::scan {

class RowSpill {
 public:
  // Its buffers take a small share of `limit` bytes.
  RowSpill(const Scope& scope, size_t limit);

  // Call this before the first row. write() takes values from the column that `*place` points to,
  // and next() points `*place` at the values that it has read back.
  void add_column(const Column** place, int16 length, bool by_value);

  // `hashes` is indexed by row.
  void write(Selection rows, const uint64_t* hashes);

  // Call this at the end of the input and of each partition. False if no rows wait.
  bool start_next_partition();
  [[nodiscard]] bool is_reading() const { return reading_.file != nullptr; }
  // How often the current partition's rows have been split, or 0.
  [[nodiscard]] uint64_t depth() const { return reading_.depth; }

  // These two work like Input's, on the current partition.
  Selection next();
  void repeat_smaller();

  // Drops all rows, and closes the files.
  void clear();

  [[nodiscard]] int64_t rows_written() const { return rows_written_; }

 private:
  struct Field {
    const Column** place;
    int16 length;
    bool by_value;
    Column column;
  };

  struct Partition {
    BufFile* file = nullptr;
    size_t rows = 0;
    uint64_t depth = 0;
  };

  [[nodiscard]] size_t partitions_wanted() const;
  void write_row(Partition& partition, uint16_t row);
  void read_block();
  bool read_row(size_t row);
  char* room_for_record(size_t size);

  MemoryContext context_ = CurrentMemoryContext;
  MemoryContext block_memory_;
  const Scope& scope_;
  size_t most_partitions_;
  Vector<Field> fields_;
  size_t record_capacity_ = 256;
  char* record_;

  Vector<Partition> writing_;
  Vector<Partition> waiting_;  // the deepest last, so that few files are open at a time
  Partition reading_;
  size_t rows_read_ = 0;
  int64_t rows_written_ = 0;

  // A block is the rows read at one time. A batch is part of it.
  size_t block_size_ = 0;
  size_t batch_start_ = 0;
  size_t batch_end_ = 0;
  BatchSize batch_size_;
};

}  // namespace sketches::pg::scan
