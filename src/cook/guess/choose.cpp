#include "cook/guess/choose.hpp"

#include "cook/guess/hubs.hpp"
#include "cook/guess/rules.hpp"
#include "cook/guess/several.hpp"
#include "cook/guess/strays.hpp"
#include "cook/model/names.hpp"

namespace wreck::cook {
namespace {

// By node.
std::vector<bool> under(const Scene& scene, std::span<const std::string> patterns,
                        const std::string& where) {
    return with_descendants(scene, select(patterns, names_in(scene.nodes), where, "node"));
}

// The nodes that are kept, or that the config makes a part of.
std::vector<bool> spoken_for(const Scene& scene, const Config& config, std::vector<bool> nodes) {
    for (const PartRule& rule : config.parts) {
        if (rule.nodes.empty()) continue;
        const std::vector<bool> own =
            under(scene, rule.nodes, config.source + ": parts." + rule.name + ".nodes");
        for (size_t i = 0; i < own.size(); ++i) nodes[i] = nodes[i] || own[i];
    }
    return nodes;
}

// Returns whether that leaves nothing of something.
bool leave_out_nodes(Survey& survey, const std::vector<bool>& nodes) {
    const auto goes = [&nodes](const Piece& piece) { return nodes[piece.node]; };
    const bool any = std::erase_if(survey.pieces, goes) > 0;
    std::erase_if(survey.coarse, goes);
    survey.bounds = bounds_of(survey.pieces);
    return any && survey.pieces.empty();
}

}  // namespace

void choose_pieces(Survey& survey, const Config& config,
                   std::span<const std::optional<PartRule>> tags, Warnings& warnings) {
    const Scene& scene = survey.scene;
    const std::vector<bool> ignored = under(scene, config.ignore, config.source + ": ignore");
    std::vector<bool> kept = under(scene, config.keep, config.source + ": keep");
    for (size_t i = 0; i < tags.size(); ++i) kept[i] = kept[i] || (tags[i] && !ignored[i]);
    kept = with_descendants(scene, std::move(kept));
    if (leave_out_nodes(survey, ignored))
        throw Error(config.source + ": ignore: it leaves nothing of the model; ignore less");
    require_measurable(survey);

    // A loose wheel may be for all of the file's vehicles, and may lie far enough off to be a
    // stray.
    const std::vector<bool> staying = spoken_for(scene, config, kept);
    if (config.guess_parts) set_aside_loose_wheel(survey, staying);
    if (!config.nodes.empty()) {
        std::vector<bool> others = under(scene, config.nodes, "--node");
        others.flip();
        if (leave_out_nodes(survey, others))
            throw Error("--node: there is no vehicle under " + in_quotes(config.nodes[0]));
    }
    // Whoever names the nodes, or the parts, has said what the vehicle is.
    const bool settled = !config.nodes.empty() || std::ranges::count(kept, false) == 0 ||
                         std::ranges::any_of(config.parts, &PartRule::selects);
    const std::vector<Member> vehicles = settled ? std::vector<Member>{} : find_vehicles(survey);
    leave_out_strays(survey, kept, warnings);
    require_one_of(vehicles, survey, warnings);
    if (config.guess_parts) set_aside_loose_wheel(survey, staying);
    require_solid(survey);
}

}  // namespace wreck::cook
