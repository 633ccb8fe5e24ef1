#include "pg/rollup/history/chosen_groups.hpp"

extern "C" {
#include <catalog/pg_type.h>
}

namespace sketches::pg::rollup {
namespace {

int key_shown_as(const char* name, const Rollup& rollup) {
  for (const TargetEntry* column : Each<TargetEntry>(Outputs::of(rollup.query).columns)) {
    if (column->resjunk || get_attnum(rollup.objects.view, name) != column->resno) continue;
    const int key =
        Definition::of(rollup.query, rollup.objects.view).place_of_key(as_node(column->expr));
    if (key >= 0) return key;
  }
  ereport(ERROR, errcode(ERRCODE_UNDEFINED_COLUMN),
          errmsg("\"%s\" is not a key of rollup \"%s\"", name, rollup.name()),
          errhint("Name a column of the view that it groups by. A history can't forget less than "
                  "a group."));
  pg_unreachable();
}

}  // namespace

// The values that one key must have. They pass through its type's input function, as those of COPY
// do, and through no parser of SQL.
class ChosenGroups::WantedValues {
 public:
  WantedValues(const Definition& definition, int key, JsonbValue* given)
      : key_(key),
        type_(exprType(nth<Node>(definition.keys, key))),
        collation_(exprCollation(nth<Node>(definition.keys, key))) {
    const auto* clause = nth<SortGroupClause>(definition.clauses, key);
    fmgr_info(get_opcode(clause->eqop), &equality_);
    if (given->type != jbvBinary || !JsonContainerIsArray(given->val.binary.data)) {
      add(given);
      return;
    }
    for (uint32 i = 0; i < JsonContainerSize(given->val.binary.data); ++i)
      add(getIthJsonbValueFromContainer(given->val.binary.data, i));
    if (clause->sortop == InvalidOid) return;
    fmgr_info(get_opcode(clause->sortop), &order_);
    std::ranges::sort(values_, Comparison{&order_, collation_});
  }

  [[nodiscard]] bool include(Row keys) const {
    if (keys.nulls[key_]) return has_null_;
    const Datum key = keys.values[key_];
    if (order_.fn_oid != InvalidOid)
      return std::ranges::binary_search(values_, key, Comparison{&order_, collation_});
    return std::ranges::any_of(values_, [&](Datum value) {
      return Comparison{&equality_, collation_}(key, value);
    });
  }

 private:
  struct Comparison {
    FmgrInfo* function;
    Oid collation;

    bool operator()(Datum a, Datum b) const {
      return DatumGetBool(FunctionCall2Coll(function, collation, a, b));
    }
  };

  void add(JsonbValue* given) {
    if (given->type == jbvNull) {
      has_null_ = true;
      return;
    }
    char* text = given->type == jbvString && type_ != JSONBOID
                     ? pnstrdup(given->val.string.val, given->val.string.len)
                     : JsonbToCString(nullptr, &JsonbValueToJsonb(given)->root, 0);
    Oid input = InvalidOid;
    Oid parameter = InvalidOid;
    getTypeInputInfo(type_, &input, &parameter);
    values_.push_back(OidInputFunctionCall(input, text, parameter, -1));
  }

  int key_;
  Oid type_;
  Oid collation_;
  mutable FmgrInfo equality_{};
  mutable FmgrInfo order_{};  // set if the values are sorted
  PlainArray<Datum> values_;
  bool has_null_ = false;
};

ChosenGroups::ChosenGroups(const Rollup& rollup, const Forgetting& what) : times_(what.times) {
  if (what.keys == nullptr) return;
  JsonbIterator* members = JsonbIteratorInit(&what.keys->root);
  JsonbValue name;
  JsonbValue value;
  for (JsonbIteratorToken token; (token = JsonbIteratorNext(&members, &name, true)) != WJB_DONE;) {
    if (token != WJB_KEY) continue;
    JsonbIteratorNext(&members, &value, true);
    const int key = key_shown_as(pnstrdup(name.val.string.val, name.val.string.len), rollup);
    wanted_ = lappend(
        wanted_, new (palloc(sizeof(WantedValues))) WantedValues(rollup.definition, key, &value));
  }
}

bool ChosenGroups::include(const Rollup& rollup, Row keys) const {
  if (!rollup.is_within(keys, times_)) return false;
  for (const WantedValues* values : Each<WantedValues>(wanted_)) {
    if (!values->include(keys)) return false;
  }
  return true;
}

}  // namespace sketches::pg::rollup
