// The server's lists and expression trees, for C++ loops and casts.
#pragma once

#include "pg/server/postgres.hpp"

extern "C" {
#include <nodes/nodeFuncs.h>
#include <nodes/pg_list.h>
}

namespace sketches::pg {

// `for (Path* path : Each<Path>(list))`. The list must not change meanwhile.
template <class T>
class Each {
 public:
  struct Iterator {
    const ListCell* cell;
    T* operator*() const { return static_cast<T*>(lfirst(cell)); }
    void operator++() { ++cell; }
    bool operator==(const Iterator&) const = default;
  };

  explicit Each(const List* list) : list_(list) {}
  [[nodiscard]] Iterator begin() const { return {list_head(list_)}; }
  [[nodiscard]] Iterator end() const { return {list_head(list_) + list_length(list_)}; }

 private:
  const List* list_;
};

template <class T>
T* nth(const List* list, int place) {
  return static_cast<T*>(list_nth(list, place));
}

inline Node* as_node(void* node) { return static_cast<Node*>(node); }

// Whether `test` holds for the tree or a node in it. Raises the server's errors.
template <class Test>
bool any_node(void* tree, Test test) {
  bool (*walk)(Node*, void*) = [](Node* node, void* test) {
    return any_node(node, *static_cast<Test*>(test));
  };
  if (tree == nullptr) return false;
#if PG_VERSION_NUM >= 160000
  return test(as_node(tree)) || expression_tree_walker(as_node(tree), walk, &test);
#else
  using Untyped = void (*)();
  const auto untyped = reinterpret_cast<bool (*)()>(reinterpret_cast<Untyped>(walk));
  return test(as_node(tree)) || expression_tree_walker(as_node(tree), untyped, &test);
#endif
}

}  // namespace sketches::pg
