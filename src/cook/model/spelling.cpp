#include "cook/model/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "cook/model/names.hpp"

namespace wreck::cook {
namespace {

// Levenshtein's, by the Wagner-Fischer table, one row at a time.
size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (const char c : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (c != b[j - 1])});
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row.back();
}

}  // namespace

std::string folded(std::string_view name) {
    // U+00C0 to U+00DF; the small letters follow in the same order.
    constexpr std::string_view plain_latin = "aaaaaaaceeeeiiiidnoooooxouuuuyty";
    std::string result;
    for (size_t i = 0; i < name.size(); ++i) {
        const auto lead = static_cast<uint8_t>(name[i]);
        if ((lead & 0xE0) != 0xC0 || i + 1 == name.size()) {
            result += name[i];
            continue;
        }
        uint32_t code = (lead & 0x1FU) << 6 | (static_cast<uint8_t>(name[++i]) & 0x3FU);
        if (code >= U'А' && code <= U'Я') code += U'а' - U'А';
        if (code == U'ß') {
            result += "ss";
        } else if (code >= U'À' && code <= U'ÿ') {
            result += plain_latin[code % plain_latin.size()];
        } else {
            result += static_cast<char>(0xC0 | code >> 6);
            result += static_cast<char>(0x80 | (code & 0x3F));
        }
    }
    return lower_case(result);
}

std::string suggestion(std::string_view name, std::span<const std::string> known) {
    const std::string wanted = folded(name.substr(0, longest_name));
    const std::string* nearest = nullptr;
    size_t least = SIZE_MAX;
    for (const std::string& candidate : known) {
        const size_t edits = edit_distance(wanted, folded(candidate.substr(0, longest_name)));
        if (candidate.empty() || edits >= least) continue;
        least = edits;
        nearest = &candidate;
    }
    return nearest == nullptr ? "" : "; the nearest is \"" + *nearest + "\"";
}

}  // namespace wreck::cook
