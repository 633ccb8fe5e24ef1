#include "pg/server/spill.hpp"

extern "C" {
#include <executor/executor.h>
#include <miscadmin.h>
#include <nodes/execnodes.h>
#include <storage/buffile.h>
}

namespace sketches::pg {

class SpillFile {
 public:
  using Chunk = Spill::Chunk;

  explicit SpillFile(size_t limit)
      : file_(guarded([] { return BufFileCreateTemp(false); })), limit_(limit) {}

  // An ExprContext callback. If the query fails, the server skips it and closes the file itself.
  static void close(Datum self) { BufFileClose(reinterpret_cast<SpillFile*>(self)->file_); }

  // Chunks shrink as groups are added, so that unwritten records add little on top of the limit.
  void count_group() {
    chunk_bytes_ =
        std::clamp<size_t>(std::bit_floor(limit_ / ++groups_) / 8, 256, size_t{64} * 1024);
  }

  [[nodiscard]] const size_t& chunk_bytes() const { return chunk_bytes_; }

  Chunk write(Chunk previous, Bytes first, Bytes second) {
    const Chunk chunk{end_.segment, end_.offset, first.size() + second.size()};
    guarded([&] {
      seek(end_);
      BufFileWrite(file_, &previous, sizeof previous);
      for (const Bytes part : {first, second}) {
        BufFileWrite(file_, const_cast<uint8_t*>(part.data()), part.size());
      }
      int segment = 0;
      off_t offset = 0;
      BufFileTell(file_, &segment, &offset);
      end_ = {segment, offset};
    });
    return chunk;
  }

  Chunk read(Chunk chunk, uint8_t* records) {
    return guarded([&] {
      Chunk previous;
      seek(chunk);
      if (BufFileRead(file_, &previous, sizeof previous) != sizeof previous ||
          BufFileRead(file_, records, chunk.size) != chunk.size) {
        elog(ERROR, "could not read from the temporary file of a sketch");
      }
      return previous;
    });
  }

 private:
  void seek(Chunk to) {
    if (BufFileSeek(file_, static_cast<int>(to.segment), to.offset, SEEK_SET) != 0) {
      elog(ERROR, "could not seek in the temporary file of a sketch");
    }
  }

  BufFile* file_;
  size_t limit_;
  size_t groups_ = 0;
  size_t chunk_bytes_ = 0;
  Chunk end_;
};

namespace {

SpillFile& file_of(ExprContext* owner) {
  for (const ExprContext_CB* callback = owner->ecxt_callbacks; callback != nullptr;
       callback = callback->next) {
    if (callback->function == SpillFile::close) return *reinterpret_cast<SpillFile*>(callback->arg);
  }
  auto* file = make_in<SpillFile>(owner->ecxt_per_tuple_memory, spill_threshold());
  guarded([&] { RegisterExprContextCallback(owner, SpillFile::close, PointerGetDatum(file)); });
  return *file;
}

}  // namespace

// The server fills its own limit with groups. Allow more, so that small groups that then grow a
// little don't spill.
size_t spill_threshold() {
  constexpr size_t least = size_t{16} * 1024 * 1024;
  return std::max(least, 2 * get_hash_memory_limit());
}

SpillFile& spill_file_of_group(FunctionCallInfo fcinfo) {
  return file_of(castNode(AggState, fcinfo->context)->curaggcontext);
}

HashMemory::HashMemory(FunctionCallInfo fcinfo) {
  if (fcinfo->context == nullptr || !IsA(fcinfo->context, AggState)) return;
  owner_ = castNode(AggState, fcinfo->context)->hashcontext;
  if (owner_ == nullptr) return;
  context_ = owner_->ecxt_per_tuple_memory;
  limit_ = spill_threshold();
}

SpillFile& HashMemory::file() const {
  Assert(owner_ != nullptr);
  return file_of(owner_);
}

Spill::Spill(SpillFile& file) : file_(file), chunk_bytes_(file.chunk_bytes()), unwritten_(32) {
  // The file is closed when its context is reset, so the group must go at the same time.
  Assert(GetMemoryChunkContext(&file_) == CurrentMemoryContext);
  file_.count_group();
}

void Spill::write(Bytes record) {
  last_ = file_.write(last_, unwritten_.bytes(), record);
  unwritten_.truncate(0);
}

Spill::Chunk Spill::read(Chunk chunk, Buffer& records) const {
  host::check_interrupts();
  records.truncate(0);
  return file_.read(chunk, records.extend(chunk.size));
}

Partitions::Partitions(size_t count, size_t memory_limit)
    : file_(make_in<SpillFile>(CurrentMemoryContext, memory_limit)) {
  lists_.reserve(count);
  for (size_t i = 0; i < count; ++i) lists_.emplace_back(*file_);
}

void Partitions::close() {
  guarded([this] { SpillFile::close(PointerGetDatum(file_)); });
}

}  // namespace sketches::pg
