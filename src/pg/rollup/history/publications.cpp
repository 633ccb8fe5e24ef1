#include "pg/rollup/history/publications.hpp"

#include "pg/server/versions.hpp"

namespace sketches::pg::rollup {
namespace {

// The publications of the source that the history's subscribers likely have. Those that include the
// history are known to be theirs.
List* publications_for_subscribers(const Rollup& rollup) {
  const List* of_history = publications_of(rollup.objects.history);
  if (of_history == NIL) return NIL;
  List* of_source = NIL;
  for (const Oid table : tree_of(rollup.definition.source, NoLock))
    of_source = list_concat_unique_oid(of_source, publications_of(table));
  List* of_both = list_difference_oid(of_source, list_difference_oid(of_source, of_history));
  return of_both != NIL ? of_both : of_source;
}

template <class Test>
bool is_published(const Rollup& rollup, const Test& sends_removal) {
  const List* publications = publications_for_subscribers(rollup);
  for (int i = 0; i < list_length(publications); ++i) {
    if (sends_removal(*GetPublication(list_nth_oid(publications, i)))) return true;
  }
  return publications == NIL;
}

}  // namespace

bool are_deletes_published(const Rollup& rollup) {
  return is_published(rollup, [](const Publication& one) { return one.pubactions.pubdelete; });
}

bool is_truncate_published(const Rollup& rollup, Oid table) {
  Relation source = table_open(rollup.definition.source, AccessShareLock);
  // TRUNCATE holds open all the tables that it empties.
  const bool includes_source = table == rollup.definition.source || source->rd_refcnt > 1;
  table_close(source, NoLock);
  return is_published(rollup, [=](const Publication& one) {
    return one.pubactions.pubtruncate && (includes_source || !one.pubviaroot);
  });
}

}  // namespace sketches::pg::rollup
