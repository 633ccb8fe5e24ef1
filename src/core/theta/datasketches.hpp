// The compact Theta sketch of Apache DataSketches, read and written.
#pragma once

#include "core/theta/theta.hpp"

namespace sketches::theta {

// Reads serial versions 1 to 4. They don't record a precision, so the result has a default one, or
// more if its hashes need that.
Theta import_compact(Bytes compact);

// Serial version 3, ordered, which readers without compression take too.
void export_compact(const Theta::View& sketch, Buffer& out);

}  // namespace sketches::theta
