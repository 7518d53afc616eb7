// Applying what an artist says, in a config or in the extras of nodes, over the guesses.
#pragma once

#include "cook/config/config.hpp"
#include "cook/guess/finder.hpp"

namespace wreck::cook {

// Marks each of `known` that one of `patterns` matches. A name matches exactly if it can, or else
// in any letter case, with * for any text. Throws Error for one that matches nothing.
std::vector<bool> select(std::span<const std::string> patterns, std::span<const std::string> known,
                         const std::string& where, const std::string& what);

template <class List>
std::vector<std::string> names_in(const List& list) {
    std::vector<std::string> names;
    for (const auto& item : list) names.push_back(item.name);
    return names;
}

// Makes the parts that nodes declare, given each node's tag. It comes before the guesses.
void add_tagged_parts(Finder& finder, std::span<const std::optional<PartRule>> tags);

// Makes and changes parts, and sets their kinds and parents. Every piece must be in a part. It
// passes over names that it does not know, which may be of parts that are yet to be cut.
void apply_part_rules(Finder& finder, std::span<const PartRule> rules, const std::string& source);

// The same kinds and parents, once every part is there. Parents may then follow their children.
void apply_kinds_and_parents(Model& model, std::span<const PartRule> rules,
                             const std::string& source);

// For each part, the names of nodes that select just that part, or none if no nodes do.
std::vector<std::vector<std::string>> nodes_of_parts(const Survey& survey,
                                                     std::span<const Group> parts);

void apply_material_rules(Preview& preview, const Config& config);

// Sets the joints, masses, thresholds and covers of a model's parts.
void apply_part_settings(Model& model, std::span<const PartRule> rules, const std::string& source);

void add_points(Model& model, const Config& config);

}  // namespace wreck::cook
