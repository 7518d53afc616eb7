#include "cook/guess/strays.hpp"

#include <set>

#include "cook/guess/group.hpp"
#include "cook/model/names.hpp"

namespace wreck::cook {
namespace {

constexpr size_t candidates = 8;     // of the largest pieces, tried as a backdrop or as the car
constexpr float widest_gap = 0.15F;  // of the car's length, between it and one of its own pieces
constexpr float flatness = 0.02F;    // thickness over length

using Test = std::function<bool(const Piece&)>;

std::string list_of(const Scene& scene, const std::set<uint32_t>& nodes) {
    constexpr size_t most_named = 3;
    std::string text;
    size_t count = 0;
    for (const uint32_t node : nodes) {
        if (count == most_named)
            return text + " and " + std::to_string(nodes.size() - count) + " more";
        const std::string& name = scene.nodes[node].name;
        text += (count++ == 0 ? "" : ", ") +
                (name.empty() ? "a node without a name" : '"' + name + '"');
    }
    return text;
}

// Does nothing if it would leave nothing.
bool leave_out(Survey& survey, const std::vector<bool>& kept, const Test& is_stray,
               const std::string& reason, Warnings& warnings) {
    const auto goes = [&](const Piece& piece) { return !kept[piece.node] && is_stray(piece); };
    std::set<uint32_t> nodes;
    for (const Piece& piece : survey.pieces) {
        if (goes(piece)) nodes.insert(piece.node);
    }
    if (nodes.empty() || std::ranges::all_of(survey.pieces, goes)) return false;
    std::erase_if(survey.pieces, goes);
    std::erase_if(survey.coarse, goes);
    survey.bounds = bounds_of(survey.pieces);
    warnings.push_back("left out " + reason + ": " + list_of(survey.scene, nodes) +
                       "; name a node under \"keep\" in a --config file to keep it");
    return true;
}

// Engines mark them by name, or by a custom property whose value says so.
std::vector<bool> proxy_nodes(const Survey& survey) {
    std::vector<bool> marked;
    for (size_t i = 0; i < survey.scene.nodes.size(); ++i) {
        const std::string extras = lower_case(survey.scene.nodes[i].extras);
        bool proxy = (survey.node_words[i] & word::proxy) != 0;
        for (const std::string_view value : {"\"collision\"", "\"collider\""}) {
            const size_t at = extras.find(value);
            if (at == std::string::npos) continue;
            const size_t next = extras.find_first_not_of(' ', at + value.size());
            proxy |= next != std::string::npos && extras[next] != ':';
        }
        marked.push_back(proxy);
    }
    // Some engines hang the car itself under its collider: a collider has few triangles.
    std::vector<size_t> triangles(marked.size());
    size_t total = 0;
    for (const Piece& piece : survey.pieces) {
        triangles[piece.node] += piece.triangles.size();
        total += piece.triangles.size();
    }
    std::vector<size_t> unmarked_below(marked.size());
    std::vector<bool> inherited = marked;
    for (size_t i = marked.size(); i-- > 0;) {
        const uint32_t parent = survey.scene.nodes[i].parent;
        if (2 * unmarked_below[i] > total) inherited[i] = false;
        if (parent != WRECK_NONE)
            unmarked_below[parent] += unmarked_below[i] + (marked[i] ? 0 : triangles[i]);
    }
    inherited = with_descendants(survey.scene, std::move(inherited));
    for (size_t i = 0; i < marked.size(); ++i) marked[i] = marked[i] || inherited[i];
    return marked;
}

std::vector<Bounds> largest_pieces(const Survey& survey) {
    std::vector<Bounds> boxes;
    for (const Piece& piece : survey.pieces) boxes.push_back(piece.bounds);
    std::ranges::stable_sort(boxes, std::greater{}, span_of);
    boxes.resize(std::min(boxes.size(), candidates));
    return boxes;
}

struct Crowd {
    Bounds bounds;
    size_t triangles = 0, pieces = 0;
};

Crowd crowd_of(const Survey& survey, const Test& belongs) {
    Crowd crowd;
    for (const Piece& piece : survey.pieces) {
        if (!belongs(piece)) continue;
        crowd = {united(crowd.bounds, piece.bounds), crowd.triangles + piece.triangles.size(),
                 crowd.pieces + 1};
    }
    return crowd;
}

// The box around the most intricate crowd of pieces that lie close together.
Bounds main_crowd(const Survey& survey) {
    constexpr int most_rounds = 24;
    Bounds best;
    size_t best_score = 0;
    std::vector<Bounds> seeds = largest_pieces(survey);
    const auto size = [](const Piece& piece) { return piece.triangles.size(); };
    seeds.push_back(std::ranges::max_element(survey.pieces, {}, size)->bounds);
    for (const Bounds& seed : seeds) {
        if (!best.empty() && contains(best, seed)) continue;
        Crowd crowd{seed};
        for (int round = 0; round < most_rounds; ++round) {
            const Crowd last = crowd;
            crowd = crowd_of(survey, [&](const Piece& piece) {
                return gap_between(piece.bounds, last.bounds) <=
                       widest_gap * largest(last.bounds.size());
            });
            if (crowd.pieces == last.pieces) break;
        }
        const size_t score = crowd.triangles * std::min<size_t>(crowd.pieces, 16);
        if (score <= best_score) continue;
        best_score = score;
        best = crowd.bounds;
    }
    return best;
}

// A floor lies under everything else and reaches past it; a sky or a studio encloses it with room
// to spare. A thick one is a plinth only under a whole vehicle: under a few pieces it is their
// body.
bool is_backdrop(const Bounds& box, const Crowd& rest) {
    if (rest.pieces == 0) return false;
    const Vec3 size = box.size();
    const Vec3 car = rest.bounds.size();
    if (smallest(car) < flatness * largest(car)) return false;
    const Bounds reach = padded(box, flatness * largest(car));
    const bool carries_vehicle = rest.pieces >= candidates && rest.triangles >= 1000;
    for (const size_t up : {1, 2}) {
        const size_t across = 3 - up;
        if (!carries_vehicle && size[up] > 0.15F * std::min(size.x, size[across])) continue;
        const bool under = box.high[up] < rest.bounds.low[up] + 0.1F * car[up];
        const bool covers =
            share_within(rest.bounds, reach, 0) * share_within(rest.bounds, reach, across) > 0.95F;
        if (under && covers && size.x * size[across] > 1.15F * car.x * car[across]) return true;
    }
    return carries_vehicle && contains(reach, rest.bounds) && smallest(size - car * 2.5F) > 0 &&
           smallest(size) > 0.7F * largest(size);
}

// Specks that are objects of their own and come near nothing larger, such as a marker at the
// origin.
std::vector<bool> adrift_nodes(const Survey& survey) {
    const float length = largest(survey.bounds.size());
    std::vector<Group> of_node(survey.scene.nodes.size());
    for (uint32_t i = 0; i < survey.pieces.size(); ++i)
        merge(of_node[survey.pieces[i].node], group_of(survey, i));
    std::vector<bool> adrift;
    Group rest;
    for (const Group& node : of_node) {
        adrift.push_back(node.area > 0 && span_of(node.bounds) < 0.02F * length);
        if (!adrift.back()) merge(rest, node);
    }
    if (std::ranges::count(adrift, true) == 0 || rest.pieces.empty()) return adrift;
    const Skin skin = skin_of(survey, rest, 0.02F * length);
    for (size_t i = 0; i < adrift.size(); ++i)
        adrift[i] = adrift[i] && share_on(survey, of_node[i], skin) == 0;
    return adrift;
}

}  // namespace

void require_measurable(const Survey& survey) {
    if (survey.pieces.empty()) throw Error("the model has no triangles, so it is no vehicle");
    const float size = largest(survey.bounds.size());
    if (size == 0) throw Error("the model's triangles all lie at one point, so it is no vehicle");
    if (size > 1e8F || size < 1e-6F) {
        throw Error(
            "the model is too large or too small for any unit; apply its scale and export it "
            "again");
    }
    // The work goes with the area, and a car with all its insides has about 5 of these.
    constexpr int most_squares = 200;
    double area = 0;
    for (const Piece& piece : survey.pieces) area += piece.area;
    if (area > most_squares * square(size)) {
        throw Error("the model's surface is over the limit of " + std::to_string(most_squares) +
                    " times the square of its length; remove the copies that overlap");
    }
}

void leave_out_strays(Survey& survey, const std::vector<bool>& kept, Warnings& warnings) {
    require_measurable(survey);
    const std::vector<bool> proxies = proxy_nodes(survey);
    const auto is_proxy = [&](const Piece& piece) {
        return proxies[piece.node] || (survey.material_words[piece.material] & word::proxy) != 0;
    };
    leave_out(survey, kept, is_proxy, "collision shapes", warnings);

    const auto leave_out_far = [&] {
        const Bounds car = main_crowd(survey);
        const Bounds reach = padded(car, widest_gap * largest(car.size()));
        const auto is_far = [&](const Piece& piece) { return !contains(reach, piece.bounds); };
        leave_out(survey, kept, is_far, "what lies apart from the vehicle", warnings);
    };
    leave_out_far();
    for (const Bounds& box : largest_pieces(survey)) {
        const auto is_smaller = [&](const Piece& piece) {
            return span_of(piece.bounds) < 0.99F * span_of(box);
        };
        if (!is_backdrop(box, crowd_of(survey, is_smaller))) continue;
        const auto is_it = [&](const Piece& piece) {
            return !is_smaller(piece) &&
                   contains(padded(box, flatness * span_of(box)), piece.bounds);
        };
        if (leave_out(survey, kept, is_it, "a floor or backdrop", warnings)) leave_out_far();
    }
    require_measurable(survey);
    const std::vector<bool> adrift = adrift_nodes(survey);
    leave_out(
        survey, kept, [&](const Piece& piece) { return adrift[piece.node]; },
        "specks that touch nothing", warnings);
}

void require_solid(const Survey& survey) {
    require_measurable(survey);
    const float size = largest(survey.bounds.size());
    // Thickness across the largest triangle shows a flat thing however it is tilted.
    Vec3 across;
    for (const Piece& piece : survey.pieces) {
        for (const uint32_t index : piece.triangles) {
            const Vec3 area =
                area_vector(positions_of(survey.scene.meshes[piece.mesh], index)) / square(size);
            if (dot(area, area) > dot(across, across)) across = area;
        }
    }
    across = normalize(across);
    float low = Bounds::huge;
    float high = -Bounds::huge;
    size_t triangles = 0;
    for (const Piece& piece : survey.pieces) {
        triangles += piece.triangles.size();
        for (const uint32_t index : piece.triangles) {
            for (const Vec3 corner : positions_of(survey.scene.meshes[piece.mesh], index)) {
                low = std::min(low, dot(corner, across));
                high = std::max(high, dot(corner, across));
            }
        }
    }
    if (triangles < 4 ||
        !(std::min(high - low, smallest(survey.bounds.size())) > flatness * size)) {
        throw Error("the model is " +
                    (triangles == 1 ? "a lone triangle"
                                    : "flat (" + std::to_string(triangles) + " triangles)") +
                    ", so it is no vehicle; give a model with width, height and length");
    }
}

}  // namespace wreck::cook
