// Cuts planned panels out of a body.
#pragma once

#include "cook/panels/plan.hpp"

namespace wreck::cook {

// Each panel that finds enough of the body in its zone becomes a part, in every LOD, and the
// windows, lamps, mirrors and trim on it go with it. Both sides of a cut get the same vertices. The
// new parts are appended, so some may follow their children: see sort_parts(). `unit` is Anatomy's.
void cut_panels(Model& model, std::span<const PlannedPanel> panels, float unit);

}  // namespace wreck::cook
