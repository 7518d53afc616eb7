#include "formats/files/config.hpp"

#include "cook/model/limits.hpp"
#include "formats/files/references.hpp"

namespace wreck::formats {
namespace {

namespace fs = std::filesystem;

constexpr size_t largest_config = 4 * cook::mebibyte, largest_image = 64 * cook::mebibyte;

cook::Image read_image(const std::string& name, const fs::path& path) {
    Bytes bytes = read_whole(path, largest_image, text_of(path));
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const bool png = text.starts_with("\x89PNG");
    if (!png && !text.starts_with("\xFF\xD8")) {
        throw cook::Error(in_quotes(name) + " is neither PNG nor JPEG; save it as one");
    }
    return {name, png ? "image/png" : "image/jpeg", std::move(bytes)};
}

}  // namespace

void add_config(cook::ImportOptions& options, const fs::path& config, const fs::path& model,
                std::vector<std::string>* files) {
    options.config_name = text_of(config);
    if (options.config_text.empty() && !config.empty()) {
        const Bytes text = read_whole(config, largest_config, "the config " + options.config_name);
        options.config_text.assign(text.begin(), text.end());
        if (files != nullptr) files->push_back(options.config_name);
    }
    options.load_image = [config, model, files](const std::string& name, bool by_model) {
        const Reference reference = reference_by_path(name);
        // A config of the user's own may name any path.
        std::optional<fs::path> path = config.parent_path() / path_of(reference.path);
        if (by_model) path = search(model.parent_path(), reference);
        if (!path && by_model) path = follow({}, reference);
        if (!path) throw cook::Error(in_quotes(name) + " is missing; supply it beside the model");
        if (files != nullptr) files->push_back(text_of(*path));
        return read_image(reference.path, *path);
    };
}

}  // namespace wreck::formats
