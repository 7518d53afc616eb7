// Attributes that are not numbers, which exporters write for degenerate or unmapped faces.
#pragma once

#include <set>
#include <string>

#include "cook/model/model.hpp"

namespace wreck::cook {

class Repairs {
public:
    // Such a UV becomes zero and a colour white. Normals and tangents become zero, for place() to
    // make again.
    void repair(Mesh& mesh, const std::string& node_label);

    // One warning for all that was repaired.
    void warn(Warnings& warnings) const;

private:
    std::set<std::string> attributes_, nodes_;
};

}  // namespace wreck::cook
