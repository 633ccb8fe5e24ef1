--# The operator OP on sketch_F. ESTIMATOR names the planner's selectivity functions.
@include templates/as_bytea.sql | BUILTIN=bytea${ROLE} | ARGS=sketch_${F}, sketch_${F} | RETURNS=boolean
CREATE OPERATOR ${OP} (
  LEFTARG = sketch_${F}, RIGHTARG = sketch_${F}, FUNCTION = sketches_${F}_${ROLE},
  COMMUTATOR = ${COMMUTATOR}, NEGATOR = ${NEGATOR},
  RESTRICT = ${ESTIMATOR}sel, JOIN = ${ESTIMATOR}joinsel${JOINS});
COMMENT ON OPERATOR ${OP} (sketch_${F}, sketch_${F}) IS 'compares the stored bytes';
