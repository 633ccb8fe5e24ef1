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

// Whether `test` holds for a node just below this one. Raises the server's errors.
template <class Test>
bool any_child(Node* parent, Test test) {
  bool (*visit)(Node*, void*) = [](Node* child, void* test) {
    return child != nullptr && (*static_cast<Test*>(test))(child);
  };
#if PG_VERSION_NUM >= 160000
  return expression_tree_walker(parent, visit, &test);
#else
  using Untyped = void (*)();
  return expression_tree_walker(
      parent, reinterpret_cast<bool (*)()>(reinterpret_cast<Untyped>(visit)), &test);
#endif
}

// The same for the tree, or any node in it.
template <class Test>
bool any_node(void* tree, const Test& test) {
  return tree != nullptr && (test(as_node(tree)) || any_child(as_node(tree), [&](Node* child) {
                               return any_node(child, test);
                             }));
}

}  // namespace sketches::pg
