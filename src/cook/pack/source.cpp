#include "cook/pack/source.hpp"

#include "cook/pack/render.hpp"

namespace wreck::cook {

static_assert(static_cast<uint32_t>(PartSource::cut) == WRECK_MADE_BY_CUTTING &&
              static_cast<uint32_t>(PartSource::generated) == WRECK_MADE_FROM_NOTHING);

void write_source(ContainerWriter& file, const Model& model) {
    std::string names;
    std::vector<format::PartSource> parts;
    std::vector<format::SourceNode> nodes;
    for (const Part& part : model.parts) {
        parts.push_back(
            {static_cast<uint32_t>(part.source),
             {static_cast<uint32_t>(nodes.size()), static_cast<uint32_t>(part.nodes.size())}});
        for (const SourceNode& node : part.nodes)
            nodes.push_back({add_name(names, node.name), node.index, node.share});
    }
    file.add(format::Source::tag, std::array{format::Source{model.to_vehicle}});
    file.add(format::PartSource::tag, parts);
    file.add(format::SourceNode::tag, nodes);
    file.add(format::node_names_tag, names);
}

}  // namespace wreck::cook
