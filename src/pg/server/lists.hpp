// The server's lists and expression trees, for C++ loops and casts.
#pragma once

#include "pg/server/versions.hpp"

extern "C" {
#include <catalog/pg_class.h>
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

// Partitions count once the planner has added them to the query.
inline bool has_foreign_table(const Query* query) {
  for (const RangeTblEntry* table : Each<RangeTblEntry>(query->rtable)) {
    if (table->relkind == RELKIND_FOREIGN_TABLE) return true;
  }
  return false;
}

// All that follows raises the server's errors.

template <class... Items>
List* list_of(Items*... items) {
  List* list = NIL;
  ((list = lappend(list, items)), ...);
  return list;
}

// The index of the first item that is equal() to the node, or else -1.
inline int place_in(const List* list, const void* node) {
  for (int place = 0; place < list_length(list); ++place) {
    if (equal(node, list_nth(list, place))) return place;
  }
  return -1;
}

template <class T>
T* copy_of(const T* tree) {
  return static_cast<T*>(copyObjectImpl(tree));
}

// A copy of the tree. Where `replace` returns a node, that replaces the one that it was given. It
// is given only whole expressions.
template <class Replace>
Node* with_replacements(void* tree, Replace replace) {
  if (tree == nullptr) return nullptr;
  if (Node* replacement = is_fragment(as_node(tree)) ? nullptr : replace(as_node(tree)))
    return replacement;
  Node* (*visit)(Node*, void*) = [](Node* child, void* replace) {
    return with_replacements(child, *static_cast<Replace*>(replace));
  };
  return expression_tree_mutator(as_node(tree), as_callback(visit), &replace);
}

// Whether `test` holds for a node just below this one.
template <class Test>
bool any_child(Node* parent, Test test) {
  bool (*visit)(Node*, void*) = [](Node* child, void* test) {
    return child != nullptr && (*static_cast<Test*>(test))(child);
  };
  return expression_tree_walker(parent, as_callback(visit), &test);
}

// Whether `test` holds for the tree's root, or for any node below it.
template <class Test>
bool any_node(void* tree, const Test& test) {
  return tree != nullptr && (test(as_node(tree)) || any_child(as_node(tree), [&](Node* child) {
                               return any_node(child, test);
                             }));
}

template <class T, class Visit>
void for_each_node(void* tree, NodeTag tag, const Visit& visit) {
  any_node(tree, [&](Node* node) {
    if (nodeTag(node) == tag) visit(reinterpret_cast<T*>(node));
    return false;
  });
}

}  // namespace sketches::pg
