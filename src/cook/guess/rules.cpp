#include "cook/guess/rules.hpp"

#include <map>
#include <set>

#include "cook/model/names.hpp"
#include "cook/model/spelling.hpp"
#include "cook/rig/outline.hpp"

namespace wreck::cook {
namespace {

bool matches(std::string_view pattern, std::string_view name) {
    size_t star = pattern.find('*');
    if (star == std::string_view::npos) return pattern == name;
    if (!name.starts_with(pattern.substr(0, star))) return false;
    name.remove_prefix(star);
    for (pattern.remove_prefix(star + 1); (star = pattern.find('*')) != std::string_view::npos;
         pattern.remove_prefix(star + 1)) {
        const size_t at = name.find(pattern.substr(0, star));
        if (at == std::string_view::npos) return false;
        name.remove_prefix(at + star);
    }
    return name.ends_with(pattern);
}

// Part names differ by more than their case.
template <class List>
std::optional<uint32_t> find_part(const List& parts, const std::string& name) {
    const auto found =
        std::ranges::find(parts, folded(name), [](const auto& part) { return folded(part.name); });
    return found == parts.end() ? std::nullopt
                                : std::optional(static_cast<uint32_t>(found - parts.begin()));
}

template <class List>
uint32_t require_part(const List& parts, const std::string& name, const std::string& where,
                      const std::string& remedy = "") {
    if (const auto found = find_part(parts, name)) return *found;
    throw Error(where + ": there is no part \"" + name + "\"" + suggestion(name, names_in(parts)) +
                remedy);
}

template <class List>
void set_kind_and_parent(List& parts, const PartRule& rule, const std::string& source) {
    const std::string where = source + ": parts." + rule.name;
    const uint32_t index = require_part(parts, rule.name, source + ": parts",
                                        "; to make a new one, give its \"nodes\"");
    auto& part = parts[index];
    part.kind = rule.kind.value_or(part.kind);
    if (index == 0 && (part.kind != WRECK_PART_BODY || rule.parent))
        throw Error(where + ": the body can have no other kind, and no parent");
    if (rule.parent) part.parent = require_part(parts, *rule.parent, where + ".parent");
}

uint32_t declare_part(Finder& finder, const PartRule& rule) {
    if (const auto found = find_part(finder.parts, rule.name)) return *found;
    if (finder.parts.size() == max_parts) {
        throw Error("there are more than " + std::to_string(max_parts) + " parts; merge some");
    }
    const uint32_t kind =
        rule.kind.value_or(kind_named(words_in(rule.name)).value_or(WRECK_PART_PANEL));
    finder.parts.push_back({.name = rule.name, .kind = kind});
    return static_cast<uint32_t>(finder.parts.size() - 1);
}

bool is_fitting(uint32_t kind) {
    return kind == WRECK_PART_GLASS || kind == WRECK_PART_LIGHT || kind == WRECK_PART_MIRROR;
}

// The parts that the pieces under a node are in, ignoring fittings if there is anything else. A
// node selects just those, so that naming a door does not weld its window to it.
struct Contents {
    static constexpr uint32_t several = WRECK_NONE - 1;
    uint32_t main = WRECK_NONE, fitting = WRECK_NONE;

    uint32_t part() const { return main != WRECK_NONE ? main : fitting; }
};

std::vector<Contents> contents_of(const Survey& survey, std::span<const Group> parts) {
    const auto note = [](uint32_t& slot, uint32_t part) {
        if (part != WRECK_NONE)
            slot = slot == WRECK_NONE || slot == part ? part : Contents::several;
    };
    std::vector<Contents> all(survey.scene.nodes.size());
    for (const Piece& piece : survey.pieces) {
        note(is_fitting(parts[piece.part].kind) ? all[piece.node].fitting : all[piece.node].main,
             piece.part);
    }
    for (size_t i = all.size(); i-- > 0;) {
        const uint32_t parent = survey.scene.nodes[i].parent;
        if (parent == WRECK_NONE) continue;
        note(all[parent].main, all[i].main);
        note(all[parent].fitting, all[i].fitting);
    }
    return all;
}

// A rule's hold on a piece. A deeper node wins, and then a later rule.
struct Claim {
    uint32_t part = WRECK_NONE, node = 0;
};

void claim_pieces(Finder& finder, const PartRule& rule, uint32_t part, const std::string& where,
                  std::vector<Claim>& claims) {
    Survey& survey = finder.survey;
    const Scene& scene = survey.scene;
    const std::vector<bool> nodes =
        select(rule.nodes, names_in(scene.nodes), where + ".nodes", "node");
    const std::vector<bool> materials =
        select(rule.materials, names_in(scene.preview.materials), where + ".materials", "material");
    const std::vector<Contents> contents = contents_of(survey, finder.parts);
    std::vector<uint32_t> listed_above(nodes.size(), WRECK_NONE);
    for (uint32_t i = 0; i < nodes.size(); ++i) {
        const uint32_t parent = scene.nodes[i].parent;
        listed_above[i] = nodes[i] ? i : parent == WRECK_NONE ? WRECK_NONE : listed_above[parent];
    }
    const bool spares_fittings = !is_fitting(rule.kind.value_or(finder.parts[part].kind));
    bool any = false;
    for (size_t i = 0; i < survey.pieces.size(); ++i) {
        const Piece& piece = survey.pieces[i];
        const uint32_t node = listed_above[piece.node];
        if ((!rule.nodes.empty() && node == WRECK_NONE) ||
            (!rule.materials.empty() && !materials[piece.material]))
            continue;
        if (rule.box && gap_between(*rule.box, piece.bounds) > 0) continue;
        const bool only_fittings =
            !rule.materials.empty() || (node != WRECK_NONE && contents[node].main == WRECK_NONE);
        Group& guessed = finder.parts[piece.part];
        if (spares_fittings && !only_fittings && piece.part != part && is_fitting(guessed.kind)) {
            if (!rule.box || contains(*rule.box, guessed.bounds.center())) guessed.parent = part;
            continue;
        }
        if (rule.box) {
            const auto is_outside = [&rule](uint32_t, const Triangle& t) {
                return contains(*rule.box, center_of(t)) ? 0U : 1U;
            };
            split_piece(scene, survey.pieces, i, is_outside);
            claims.resize(survey.pieces.size(), Claim(claims[i]));
            if (is_outside(0, positions_of(scene.meshes[survey.pieces[i].mesh],
                                           survey.pieces[i].triangles[0])) != 0)
                continue;
        }
        any = true;
        const uint32_t depth = rule.box || !rule.materials.empty() ? WRECK_NONE : node;
        if (depth >= claims[i].node) claims[i] = {part, depth};
    }
    if (!any) throw Error(where + ": it selects no triangles; check its nodes, materials and box");
}

// The guess for a joint of a type that the part's kind does not have.
uint32_t kind_with(uint32_t type, const Bounds& part) {
    const Vec3 size = part.size();
    if (type == WRECK_JOINT_HINGE)
        return size.x < std::min(size.y, size.z) ? WRECK_PART_DOOR : WRECK_PART_HOOD;
    if (type == WRECK_JOINT_BALL) return WRECK_PART_MIRROR;
    return type == WRECK_JOINT_TWO_MOUNTS ? WRECK_PART_PANEL : WRECK_PART_BODY;
}

Joint changed(Joint joint, const JointRule& rule) {
    return {rule.type.value_or(joint.type),
            rule.anchor.value_or(joint.anchor),
            rule.second_anchor.value_or(joint.second_anchor),
            rule.axis.value_or(joint.axis),
            rule.min_angle.value_or(joint.min_angle),
            rule.max_angle.value_or(joint.max_angle),
            rule.restitution.value_or(joint.restitution),
            rule.damping.value_or(joint.damping)};
}

}  // namespace

std::vector<bool> select(std::span<const std::string> patterns, std::span<const std::string> known,
                         const std::string& where, const std::string& what) {
    std::vector<bool> marked(known.size());
    for (const std::string& pattern : patterns) {
        const bool exact = std::ranges::count(known, pattern) > 0;
        const std::string loose = folded(pattern);
        bool any = false;
        for (size_t i = 0; i < known.size(); ++i) {
            if (exact ? known[i] == pattern : matches(loose, folded(known[i])))
                marked[i] = any = true;
        }
        if (!any)
            throw Error(where + ": the model has no " + what + " \"" + pattern + "\"" +
                        suggestion(pattern, known));
    }
    return marked;
}

void add_tagged_parts(Finder& finder, std::span<const std::optional<PartRule>> tags) {
    const Survey& survey = finder.survey;
    std::vector<uint32_t> part_of(tags.size(), WRECK_NONE);
    bool has_body = false;
    for (uint32_t i = 0; i < tags.size(); ++i) {
        const uint32_t parent = survey.scene.nodes[i].parent;
        const uint32_t above = parent == WRECK_NONE ? WRECK_NONE : part_of[parent];
        part_of[i] = above;
        if (!tags[i]) continue;
        if (!has_body && tags[i]->kind == WRECK_PART_BODY && !tags[i]->parent &&
            !tags[i]->rigid.value_or(false)) {
            has_body = !find_part(finder.parts, tags[i]->name).value_or(0);
            if (has_body) finder.parts[0].name = tags[i]->name;
        }
        part_of[i] = declare_part(finder, *tags[i]);
        Group& part = finder.parts[part_of[i]];
        part.node = i;
        if (above != WRECK_NONE && above != 0 && above < part_of[i]) part.parent = above;
    }
    for (uint32_t i = 0; i < survey.pieces.size(); ++i) {
        const uint32_t part = part_of[survey.pieces[i].node];
        if (part != WRECK_NONE) add_to_part(finder, part, group_of(survey, i));
    }
}

void apply_part_rules(Finder& finder, std::span<const PartRule> rules, const std::string& source) {
    std::vector<Claim> claims(finder.survey.pieces.size());
    std::set<uint32_t> redefined;
    for (const PartRule& rule : rules) {
        if (!rule.selects()) continue;
        const uint32_t part = declare_part(finder, rule);
        claim_pieces(finder, rule, part, source + ": parts." + rule.name, claims);
        redefined.insert(part);
    }
    for (size_t i = 0; i < claims.size(); ++i) {
        uint32_t& part = finder.survey.pieces[i].part;
        part = claims[i].part != WRECK_NONE ? claims[i].part : redefined.contains(part) ? 0 : part;
    }
    regroup(finder);
    for (PartRule rule : rules) {
        if (!find_part(finder.parts, rule.name)) continue;
        // A parent that is yet to be cut is still a piece of the body.
        if (rule.parent && !find_part(finder.parts, *rule.parent))
            rule.parent = finder.parts[0].name;
        set_kind_and_parent(finder.parts, rule, source);
    }
}

void apply_kinds_and_parents(Model& model, std::span<const PartRule> rules,
                             const std::string& source) {
    for (const PartRule& rule : rules) set_kind_and_parent(model.parts, rule, source);
}

std::vector<std::vector<std::string>> nodes_of_parts(const Survey& survey,
                                                     std::span<const Group> parts) {
    const std::vector<Node>& nodes = survey.scene.nodes;
    const std::vector<Contents> contents = contents_of(survey, parts);
    std::map<std::string, int> uses;
    for (const Node& node : nodes) ++uses[node.name];
    std::vector<std::vector<std::string>> lists(parts.size());
    std::vector<uint32_t> selected(nodes.size(), WRECK_NONE);
    for (size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].parent != WRECK_NONE) selected[i] = selected[nodes[i].parent];
        const uint32_t part = contents[i].part();
        if (part == 0 || part >= parts.size() || part == selected[i]) continue;
        if (nodes[i].name.empty() || uses[nodes[i].name] > 1) continue;
        selected[i] = part;
        lists[part].push_back(nodes[i].name);
    }
    for (const Piece& piece : survey.pieces) {
        if (selected[piece.node] != piece.part) lists[piece.part].clear();
    }
    return lists;
}

void apply_material_rules(Preview& preview, const Config& config) {
    const std::vector<std::string> names = names_in(preview.materials);
    for (const MaterialRule& rule : config.materials) {
        const std::vector<bool> chosen =
            select({&rule.name, 1}, names, config.source + ": materials", "material");
        std::array<int, 3> images{-1, -1, -1};
        for (size_t i = 0; i < images.size(); ++i) {
            if (!rule.damage[i]) continue;
            images[i] = static_cast<int>(preview.images.size());
            preview.images.push_back(*rule.damage[i]);
        }
        for (size_t i = 0; i < names.size(); ++i) {
            if (!chosen[i]) continue;
            Material& material = preview.materials[i];
            material.surface = rule.surface.value_or(material.surface);
            material.damage_color_image = std::max(material.damage_color_image, images[0]);
            material.damage_normal_image = std::max(material.damage_normal_image, images[1]);
            material.damage_roughness_image = std::max(material.damage_roughness_image, images[2]);
        }
    }
}

void apply_part_settings(Model& model, std::span<const PartRule> rules, const std::string& source) {
    if (rules.empty()) return;
    const Outline outline = outline_of(model);
    const Bounds cabin = model.cabin ? *model.cabin : guess_cabin(model, outline);
    for (const PartRule& rule : rules) {
        const std::string where = source + ": parts." + rule.name;
        const uint32_t index = require_part(model.parts, rule.name, where);
        Part& part = model.parts[index];
        if (rule.mass) part.mass = rule.mass;
        if (rule.rigid) part.rigid = rule.rigid;
        part.source = rule.source.value_or(part.source);
        for (const auto member :
             {&Thresholds::loosen, &Thresholds::detach, &Thresholds::crack, &Thresholds::shatter}) {
            if (rule.thresholds.*member) part.thresholds.*member = rule.thresholds.*member;
        }
        if (!rule.covered_by.empty()) part.covered_by.clear();
        for (const std::string& name : rule.covered_by) {
            part.covered_by.push_back(require_part(model.parts, name, where + ".covered_by"));
            if (part.covered_by.back() == index)
                throw Error(where + ".covered_by: a part cannot cover itself");
        }
        if (!rule.joint) continue;
        const PartOutline& shape = outline.parts[index];
        Joint joint = part.joint.value_or(guess_joint(part.kind, shape, outline.bounds, cabin));
        if (rule.joint->type.value_or(joint.type) != joint.type) {
            joint = guess_joint(kind_with(*rule.joint->type, shape.bounds), shape, outline.bounds,
                                cabin);
        }
        part.joint = changed(joint, *rule.joint);
    }
}

void add_points(Model& model, const Config& config) {
    for (auto [point, part] : config.points) {
        if (part)
            point.part = require_part(model.parts, *part,
                                      config.source + ": points." + point.name + ".part");
        if (lower_case(point.name).starts_with("tailpipe")) point.name.replace(0, 8, "tailpipe");
        model.points.push_back(point);
    }
}

}  // namespace wreck::cook
