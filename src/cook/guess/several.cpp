// One car is often several layers that each span all of it: paint, trim, lining, chassis. So a set
// of pieces is a vehicle only if it is a whole hull, with tyres or arches of its own.
#include "cook/guess/several.hpp"

#include <set>

#include "cook/guess/arches.hpp"
#include "cook/guess/group.hpp"
#include "cook/model/names.hpp"

namespace wreck::cook {
namespace {

constexpr size_t most_examined = 48;       // sets of pieces
constexpr float smallest_share = 0.12F;    // of the largest one's span: a scooter beside a semi
constexpr float joining_gap = 0.004F;      // of the largest piece's span
constexpr float stubbiest_vehicle = 1.2F;  // length over width
constexpr size_t least_triangles = 40;     // a box has 12, and each arch takes 8 or more
constexpr float least_cover = 0.55F;       // of its plan, for a hull seen from above

struct Candidate {
    Group group;
    Basis basis;
    size_t tyres = 0, arches = 0;
    bool named = false;  // as a vehicle
    std::set<uint32_t> materials;
};

// The share of a grid over its plan in which it reaches above a fifth of its height.
float cover_of(std::span<const Vec3> cloud, const Basis& basis, const Bounds& box) {
    constexpr size_t cells = 12;
    std::array<bool, cells * cells> covered{};
    for (const Vec3 point : cloud) {
        const Vec3 p = basis(point) - box.low;
        const auto cell = [](float share) {
            return std::min(cells - 1, static_cast<size_t>(saturate(share) * cells));
        };
        if (p.y > box.size().y / 5)
            covered[cell(p.x / box.size().x) * cells + cell(p.z / box.size().z)] = true;
    }
    return static_cast<float>(std::ranges::count(covered, true)) / covered.size();
}

std::optional<Candidate> examine(const Survey& survey, Group group) {
    std::vector<Piece> pieces;
    size_t triangles = 0;
    for (const uint32_t piece : group.pieces)
        triangles += pieces.emplace_back(survey.pieces[piece]).triangles.size();
    if (triangles < least_triangles) return std::nullopt;
    std::vector<Vec3> cloud;
    for (const Basis& basis : upright_bases(group.bounds)) {
        const Bounds box = basis(group.bounds);
        const Vec3 size = box.size();
        if (size.x < 0.1F * size.z || size.y < 0.1F * size.z || size.y > size.z ||
            size.z < stubbiest_vehicle * size.x)
            continue;
        if (cloud.empty()) cloud = fine_cloud_of(survey.scene, pieces);
        Candidate found{.basis = basis};
        found.tyres = find_tyres(survey.scene, pieces, basis).size();
        if (found.tyres < 2) found.arches = find_arches(silhouette_of(cloud, basis)).size();
        const bool bike = found.tyres == 2 && size.y > size.x;
        if ((found.tyres < 2 && found.arches < 2) ||
            cover_of(cloud, basis, box) < (bike ? 0.5F : 1) * least_cover) {
            continue;
        }
        for (const Piece& piece : pieces) found.materials.insert(piece.material);
        found.named =
            group.node != WRECK_NONE && (survey.node_words[group.node] & word::vehicle) != 0;
        found.group = std::move(group);
        return found;
    }
    return std::nullopt;
}

std::vector<Candidate> examine_all(const Survey& survey, std::vector<Group> groups) {
    std::ranges::stable_sort(groups, std::greater{},
                             [](const Group& g) { return span_of(g.bounds); });
    const float least = groups.empty() ? 0 : smallest_share * span_of(groups[0].bounds);
    std::erase_if(groups, [least](const Group& group) { return span_of(group.bounds) <= least; });
    groups.resize(groups.size() < 2 ? 0 : std::min(groups.size(), most_examined));
    std::vector<Candidate> found;
    for (Group& group : groups) {
        if (auto one = examine(survey, std::move(group))) found.push_back(std::move(*one));
    }
    return found;
}

// Pieces that touch, but for floors, which would join them all.
std::vector<Group> crowds_of(const Survey& survey) {
    std::vector<Group> pieces;
    float longest = 0;
    for (uint32_t i = 0; i < survey.pieces.size(); ++i) {
        const Vec3 size = survey.pieces[i].bounds.size();
        if (smallest(size) < 0.03F * largest(size) &&
            largest(size) > 0.6F * largest(survey.bounds.size()))
            continue;
        pieces.push_back(group_of(survey, i));
        longest = std::max(longest, length(size));
    }
    return gather_near(std::move(pieces), joining_gap * longest);
}

// What is under each child of the first node at which the tree branches.
std::vector<Group> branches_of(const Survey& survey) {
    const std::vector<Node>& nodes = survey.scene.nodes;
    std::vector<size_t> below(nodes.size());
    for (const Piece& piece : survey.pieces) ++below[piece.node];
    for (size_t i = nodes.size(); i-- > 0;) {
        if (nodes[i].parent != WRECK_NONE) below[nodes[i].parent] += below[i];
    }
    std::vector<uint32_t> branch_of(nodes.size(), WRECK_NONE);
    std::vector<Group> branches;
    for (uint32_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].parent != WRECK_NONE) branch_of[i] = branch_of[nodes[i].parent];
        if (branch_of[i] != WRECK_NONE || below[i] == 0 || below[i] == survey.pieces.size())
            continue;
        branch_of[i] = static_cast<uint32_t>(branches.size());
        branches.push_back({.node = i});
    }
    for (uint32_t i = 0; i < survey.pieces.size(); ++i) {
        const uint32_t branch = branch_of[survey.pieces[i].node];
        if (branch != WRECK_NONE) merge(branches[branch], group_of(survey, i));
    }
    std::erase_if(branches, [&](const Group& branch) {
        const Words words = survey.node_words[branch.node];
        return (words & word::vehicle) == 0 && (words & ~(word::front | word::rear)) != 0;
    });
    return branches;
}

// Whether the two cannot be halves, or layers, of one vehicle. `a` is the larger.
bool are_rivals(const Candidate& a, const Candidate& b) {
    const Bounds one = a.basis(a.group.bounds);
    const Bounds other = a.basis(b.group.bounds);
    const Vec3 off = abs(one.center() - other.center());
    if (share_within(other, one, 0) < 0.5F) return true;  // side by side
    if (gap_between(one, other) > 0.1F * other.size().z) return true;
    if (share_within(other, one, 2) < 0.8F && off.z > 0.25F * one.size().z)
        return false;                                                   // hitched
    if (other.low.y - one.low.y > 0.3F * other.size().y) return false;  // carried
    const auto is_shared = [&](uint32_t material) { return b.materials.contains(material); };
    return (a.tyres >= 2 && b.tyres >= 2) || (a.named && b.named) ||
           (a.tyres < 2 && b.tyres < 2 && std::ranges::count_if(a.materials, is_shared) >= 3);
}

bool has_rivals(std::span<const Candidate> all) {
    for (size_t i = 0; i < all.size(); ++i) {
        for (size_t j = i + 1; j < all.size(); ++j) {
            if (are_rivals(all[i], all[j])) return true;
        }
    }
    return false;
}

Member member_of(const Survey& survey, const Group& group) {
    const std::vector<Node>& nodes = survey.scene.nodes;
    std::vector<size_t> all(nodes.size());
    std::vector<size_t> own(nodes.size());
    for (const Piece& piece : survey.pieces) all[piece.node] += piece.triangles.size();
    for (const uint32_t i : group.pieces)
        own[survey.pieces[i].node] += survey.pieces[i].triangles.size();
    for (size_t i = nodes.size(); i-- > 0;) {
        if (nodes[i].parent == WRECK_NONE) continue;
        all[nodes[i].parent] += all[i];
        own[nodes[i].parent] += own[i];
    }
    const Piece& largest_piece = survey.pieces[std::ranges::max(
        group.pieces, {}, [&](uint32_t piece) { return survey.pieces[piece].area; })];
    Member member{.mesh = largest_piece.mesh, .triangle = largest_piece.triangles[0]};
    std::vector<bool> listed(nodes.size());
    for (uint32_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].parent != WRECK_NONE && listed[nodes[i].parent]) {
            listed[i] = true;
        } else if (10 * own[i] > 9 * all[i] && !nodes[i].name.empty()) {
            listed[i] = true;
            member.nodes.push_back(i);
        }
    }
    if (!listed[largest_piece.node]) member.nodes.clear();
    std::ranges::stable_sort(member.nodes, std::greater{}, [&](uint32_t i) { return own[i]; });
    return member;
}

std::string text_of(const Scene& scene, const Member& member) {
    constexpr size_t most_named = 8;
    std::string text;
    for (size_t i = 0; i < std::min(member.nodes.size(), most_named); ++i)
        text += (i == 0 ? "" : " + ") + in_quotes(scene.nodes[member.nodes[i]].name);
    if (member.nodes.size() > most_named)
        text += " + " + std::to_string(member.nodes.size() - most_named) + " more";
    return text.empty() ? "one without a named node of its own" : text;
}

}  // namespace

std::vector<Member> find_vehicles(const Survey& survey) {
    std::vector<Candidate> found = examine_all(survey, branches_of(survey));
    if (!has_rivals(found)) found.clear();
    if (auto apart = examine_all(survey, crowds_of(survey));
        apart.size() >= found.size() && has_rivals(apart)) {
        found = std::move(apart);
    }
    std::vector<Member> members;
    for (const Candidate& one : found) members.push_back(member_of(survey, one.group));
    return members;
}

void require_one_of(std::span<const Member> vehicles, const Survey& survey, Warnings& warnings) {
    if (vehicles.empty()) return;
    std::string list;
    std::vector<const Member*> left;
    for (const Member& member : vehicles) {
        list += (list.empty() ? "" : ", ") + text_of(survey.scene, member);
        const auto holds_it = [&member](const Piece& piece) {
            return piece.mesh == member.mesh && piece.triangles[0] == member.triangle;
        };
        if (std::ranges::any_of(survey.pieces, holds_it)) left.push_back(&member);
    }
    const std::string holds =
        "the file holds " + std::to_string(vehicles.size()) + " vehicles: " + list;
    const bool can_pick =
        std::ranges::any_of(vehicles, [](const Member& m) { return !m.nodes.empty(); });
    const std::string remedy = can_pick ? "pick one with --node NAME, once for each of its nodes"
                                        : "--node cannot part them, so export one alone";
    if (left.size() > 1) throw Error(holds + "; " + remedy);
    warnings.push_back(holds + (left.empty() ? "" : "; cooked " + text_of(survey.scene, *left[0])) +
                       "; " + remedy);
}

}  // namespace wreck::cook
