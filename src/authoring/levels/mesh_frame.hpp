#pragma once

#include "authoring/levels/import.hpp"

namespace burgh::levels {

/// Applies `winding` to a mesh that has been read. No file says which way is up, how long its unit is or which side of
/// a face is the front, so this also reports a mesh whose shape speaks against `up`, `scale` or `winding`: with an
/// error if it speaks plainly, and otherwise with a warning. Writing the default value settles either.
void settle_mesh_frame(Import& import);

}  // namespace burgh::levels
