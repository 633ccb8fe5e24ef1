#include "pg/scan/run/row_spill.hpp"

#include "core/base/hash.hpp"
#include "pg/server/varlena.hpp"

extern "C" {
#include <storage/buffile.h>
#include <utils/datum.h>
}

namespace sketches::pg::scan {
namespace {

// A record is its length, and then each value as datumSerialize() writes it.
using RecordLength = uint32_t;

void read_exactly(BufFile* file, void* to, size_t size) {
  if (BufFileRead(file, to, size) != size) {
    ereport(ERROR, errcode_for_file_access(),
            errmsg("could not read from the temporary file of a batch scan"));
  }
}

void close(BufFile* file) {
  if (file != nullptr) guarded([=] { BufFileClose(file); });
}

}  // namespace

RowSpill::RowSpill(const Scope& scope, size_t limit)
    : block_memory_(make_context("SketchAgg spilled rows")),
      scope_(scope),
      most_partitions_(std::clamp<size_t>(limit / 8 / BLCKSZ, 4, 256)),
      record_(static_cast<char*>(host::allocate(record_capacity_))) {}

void RowSpill::add_column(const Column** place, int16 length, bool by_value) {
  fields_.push_back({place, length, by_value, {}});
}

// The input's length is unknown, so it gets the most partitions. When a partition is split again,
// the rows read from it so far show about how many fit in memory.
size_t RowSpill::partitions_wanted() const {
  if (!is_reading()) return most_partitions_;
  return std::clamp<size_t>(3 * reading_.rows / (2 * rows_read_), 2, most_partitions_);
}

void RowSpill::write(Selection rows, const uint64_t* hashes) {
  if (rows.empty()) return;
  const MemoryScope in_own_memory(context_);
  if (writing_.empty()) writing_.resize(partitions_wanted(), {.depth = reading_.depth + 1});
  guarded([&] {
    // Each depth hashes anew, or the rows of a partition would all stay together.
    for (const uint16_t row : rows)
      write_row(writing_[split_mix(hashes[row], reading_.depth) % writing_.size()], row);
  });
  rows_written_ += std::ssize(rows);
}

// This and write_row() raise the server's errors.
char* RowSpill::room_for_record(size_t size) {
  if (size > record_capacity_) {
    record_ = static_cast<char*>(repalloc_huge(record_, size));
    record_capacity_ = size;
  }
  return record_;
}

void RowSpill::write_row(Partition& partition, uint16_t row) {
  size_t size = sizeof(RecordLength);
  for (const Field& field : fields_) {
    const Column& column = **field.place;
    size += datumEstimateSpace(column.values[row], column.nulls[row], field.by_value, field.length);
  }
  char* end = room_for_record(size);
  const RecordLength length = size - sizeof(RecordLength);
  std::memcpy(std::exchange(end, end + sizeof length), &length, sizeof length);
  for (const Field& field : fields_) {
    const Column& column = **field.place;
    datumSerialize(column.values[row], column.nulls[row], field.by_value, field.length, &end);
  }
  Assert(end == record_ + size);
  if (partition.file == nullptr) partition.file = BufFileCreateTemp(false);
  BufFileWrite(partition.file, record_, size);
  ++partition.rows;
}

bool RowSpill::start_next_partition() {
  Assert(rows_read_ == reading_.rows && batch_end_ == block_size_);
  const MemoryScope in_own_memory(context_);
  close(std::exchange(reading_, {}).file);
  rows_read_ = block_size_ = batch_start_ = batch_end_ = 0;
  std::ranges::copy_if(writing_, std::back_inserter(waiting_),
                       [](const Partition& partition) { return partition.rows > 0; });
  writing_.clear();
  if (waiting_.empty()) return false;
  reading_ = waiting_.back();
  waiting_.pop_back();
  guarded([this] {
    if (BufFileSeek(reading_.file, 0, 0, SEEK_SET) != 0) {
      ereport(ERROR, errcode_for_file_access(),
              errmsg("could not rewind the temporary file of a batch scan"));
    }
  });
  // The first rows show how large the sketches are, before many groups have been let in.
  batch_size_.start_over();
  return true;
}

Selection RowSpill::next() {
  Assert(is_reading());
  host::check_interrupts();
  batch_size_.end_batch(scope_);
  if (batch_end_ == block_size_) read_block();
  batch_start_ = batch_end_;
  batch_end_ = std::min(block_size_, batch_start_ + batch_size_.most_rows());
  for (Field& field : fields_) *field.place = &field.column;
  return consecutive(batch_start_, batch_end_ - batch_start_);
}

void RowSpill::repeat_smaller() {
  batch_size_.start_over();
  batch_end_ = batch_start_;
}

void RowSpill::read_block() {
  block_size_ = batch_end_ = 0;
  MemoryContextReset(block_memory_);
  const MemoryScope in_block(block_memory_);
  guarded([this] {
    const size_t most = std::min(batch_rows, reading_.rows - rows_read_);
    for (bool has_room = true; has_room && block_size_ < most;) has_room = read_row(block_size_++);
  });
  rows_read_ += block_size_;
}

// False if the block is now full. A toasted value fills it, since that could be of any size. Raises
// the server's errors.
bool RowSpill::read_row(size_t row) {
  RecordLength length = 0;
  read_exactly(reading_.file, &length, sizeof length);
  char* from = room_for_record(length);
  read_exactly(reading_.file, from, length);
  bool is_in_place = true;
  for (Field& field : fields_) {
    const Datum value = field.column.values[row] = datumRestore(&from, &field.column.nulls[row]);
    if (field.length == -1 && !field.column.nulls[row])
      is_in_place = is_in_place && is_readable_in_place(varlena_of(value));
  }
  Assert(from == record_ + length);
  constexpr size_t block_bytes = size_t{32} * 1024;
  return is_in_place && block_memory_->mem_allocated <= block_bytes;
}

void RowSpill::clear() {
  close(std::exchange(reading_, {}).file);
  for (Vector<Partition>* partitions : {&writing_, &waiting_}) {
    for (const Partition& partition : *partitions) close(partition.file);
    partitions->clear();
  }
  rows_read_ = block_size_ = batch_start_ = batch_end_ = 0;
}

}  // namespace sketches::pg::scan
