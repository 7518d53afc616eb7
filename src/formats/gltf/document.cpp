#include "formats/gltf/document.hpp"

#include <algorithm>
#include <climits>
#include <cstring>
#include <string_view>

#include "formats/files/references.hpp"
#include "formats/gltf/glb.hpp"
#include "formats/gltf/uri.hpp"

namespace wreck::formats::gltf {

namespace {

using Names = std::initializer_list<std::string_view>;

bool is_among(std::string_view name, Names names) {
    return std::ranges::find(names, name) != names.end();
}

// The JSON text of the file. Notes where a GLB keeps its binary data.
Bytes read_json_text(Document& document) {
    const std::string label = "the file";
    const size_t size = regular_file_size(document.path, label);
    if (size == 0) throw Error("the file is empty");
    const auto word_at = [&](size_t offset) {
        uint32_t word = 0;
        std::memcpy(&word, read_bytes(document.path, offset, 4, label).data(), 4);
        return size_t{word};
    };
    size_t start = 0;
    size_t length = size;
    if (size >= 4 && word_at(0) == glb::magic) {
        if (word_at(4) != glb::version) throw Error("this GLB is not version 2; export glTF 2.0");
        const size_t total = word_at(8);
        read_bytes(document.path, total, 0, label);
        length = word_at(glb::header_size);
        start = glb::header_size + glb::chunk_header_size;
        const size_t next = start + length;
        if (word_at(glb::header_size + 4) != glb::json_chunk || next > total) {
            throw Error("the GLB's header is damaged; copy or export it again");
        }
        if (next + glb::chunk_header_size <= total && word_at(next + 4) == glb::binary_chunk) {
            document.chunk_offset = next + glb::chunk_header_size;
            document.chunk_size = std::min(word_at(next), total - document.chunk_offset);
        }
    }
    cook::check_limit(length, cook::max_json_bytes, "bytes of JSON (a .glb needs far fewer)");
    return read_bytes(document.path, start, length, label);
}

// Goes through the text without storing it, to refuse what would exhaust the stack or the memory.
struct JsonMeasure final : nlohmann::json_sax<Json> {
    size_t values = 0, depth = 0;

    bool value() {
        cook::check_limit(++values, cook::max_json_values, "JSON values");
        return true;
    }
    bool open() {
        cook::check_limit(++depth, cook::max_depth, "levels of nested JSON");
        return value();
    }
    bool close() {
        --depth;
        return true;
    }
    bool null() override { return value(); }
    bool boolean(bool) override { return value(); }
    bool number_integer(number_integer_t) override { return value(); }
    bool number_unsigned(number_unsigned_t) override { return value(); }
    bool number_float(number_float_t, const string_t&) override { return value(); }
    bool string(string_t&) override { return value(); }
    bool binary(binary_t&) override { return value(); }
    bool key(string_t&) override { return true; }
    bool start_object(size_t) override { return open(); }
    bool start_array(size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(size_t, const std::string& token, const Json::exception& error) override {
        constexpr int number_overflow = 406;
        if (error.id == number_overflow || token.ends_with("N") || token.ends_with("I")) {
            if (depth > 0)
                throw Error("a number in the JSON is not finite; export the model again");
        }
        if (values == 0)
            throw Error(
                "this is not a glTF file; export a .glb, a UTF-8 .gltf, an .fbx or an .obj");
        std::string cause = error.what();
        cause = cause.substr(0, cause.find("; last read")).substr(cause.find(' ') + 1);
        throw Error("the JSON is truncated or damaged (" + cause + "); copy or export it again");
    }
};

void check_index(Json& value, const std::string& where) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (!(number >= 0 && number <= INT_MAX) || number != std::floor(number)) {
        throw Error(where + " is out of range: it must be a whole number from 0 to " +
                    std::to_string(INT_MAX) + "; export the model again");
    }
    value = static_cast<unsigned>(number);  // glTF allows 3.0 for 3
}

void check_numbers(const Json& value, size_t count, const std::string& where) {
    const auto finite = [](const Json& n) {
        return n.is_number() && std::abs(n.get<double>()) <= std::numeric_limits<float>::max();
    };
    if (!value.is_array() || (count != 0 && value.size() != count) ||
        !std::all_of(value.begin(), value.end(), finite)) {
        throw Error(where + " must be " + (count != 0 ? std::to_string(count) + " " : "") +
                    "finite numbers; export the model again");
    }
}

// tinygltf takes a value of the wrong type for an absent one, which would misread the model.
void check_types(Json& object, const std::string& where) {
    if (!object.is_object()) throw Error(where + " is not a JSON object; export the model again");
    for (auto& [key, value] : object.get_ref<Json::object_t&>()) {
        const std::string here = where + "." + key;
        if (key == "sparse" || key == "values" || (key == "indices" && value.is_object())) {
            check_types(value, here);
        } else if (is_among(key, {"buffer", "bufferView", "byteLength", "byteOffset", "byteStride",
                                  "componentType", "count", "indices", "inverseBindMatrices",
                                  "material", "mesh", "mode", "sampler", "skin", "source"})) {
            check_index(value, here);
        } else if (is_among(key, {"attributes", "children", "joints", "nodes"})) {
            if (value.is_array() == (key == "attributes")) throw Error(here + " is malformed");
            for (Json& index : value) check_index(index, here);
        } else if (is_among(key, {"matrix", "rotation", "scale", "translation", "weights"})) {
            const size_t count = key == "matrix" ? 16 : key == "rotation" ? 4 : 3;
            check_numbers(value, key == "weights" ? 0 : count, here);
        } else if (key == "primitives") {
            for (Json& primitive : value) {
                check_types(primitive, here);
                if (!primitive.contains("attributes")) throw Error(here + " has no attributes");
            }
        }
    }
}

// Materials, samplers and extensions are read as they are needed, and a real number that is too
// large for an integer has no defined conversion.
void check_whole_numbers(Json& json, const std::string& key, bool is_whole) {
    if (is_whole && json.is_number_float() && !(json >= 0 && json <= INT_MAX))
        check_index(json, in_quotes(key));
    if (!json.is_structured()) return;
    for (const auto& [name, value] : json.items()) {
        if (json.is_array() || is_whole) {
            check_whole_numbers(value, key, is_whole);
        } else if (name != "extras") {
            check_whole_numbers(
                value, name,
                is_among(name, {"attributes", "buffer", "bufferView", "byteLength", "byteOffset",
                                "byteStride", "count", "ids", "index", "magFilter", "minFilter",
                                "source", "texCoord", "wrapS", "wrapT"}));
        }
    }
}

void check_version_and_extensions(const Json& json) {
    const Json& version = member(member(json, "asset"), "version");
    if (!version.is_string()) throw Error("this is not a glTF file: it has no asset.version");
    if (!version.get<std::string>().starts_with("2.")) {
        throw Error("this is glTF " + in_quotes(version) + "; export glTF 2.0");
    }
    const Json& least = member(member(json, "asset"), "minVersion");
    if (least.is_string() && least != "2.0") {
        throw Error("the file requires glTF " + in_quotes(least) +
                    " (its minVersion); export glTF 2.0");
    }
    for (const Json& required : member(json, "extensionsRequired")) {
        const std::string name = required;
        if (!is_material_extension(name) &&
            !is_among(name,
                      {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_texture_avif",
                       "EXT_texture_webp", "KHR_draco_mesh_compression", "KHR_lights_punctual",
                       "KHR_materials_variants", "KHR_mesh_quantization", "KHR_meshopt_compression",
                       "KHR_node_visibility", "KHR_texture_basisu", "MSFT_lod"})) {
            throw Error("the file requires the extension " + in_quotes(name) +
                        ", which wreck does not support; export it without");
        }
    }
}

void remove_annotations(Json& json) {
    if (json.is_object()) {
        json.erase("extras");
        json.erase("extensions");
    }
    if (!json.is_structured()) return;
    for (Json& child : json) remove_annotations(child);
}

// tinygltf gets only the structure: given buffers and images, it would load them all at once,
// from wherever they point, before any limit could be checked.
void parse_structure(Document& document) {
    Json structure{{"asset", {{"version", "2.0"}}}};
    for (const char* name : {"accessors", "bufferViews", "meshes", "nodes", "scenes", "skins",
                             "buffers", "images", "textures"}) {
        Json& list = document.json[name];
        if (list.is_null()) list = Json::array();
        if (!list.is_array()) throw Error(std::string(name) + " is not a JSON array");
        for (size_t i = 0; i < list.size(); ++i) {
            check_types(list[i], name + ("[" + std::to_string(i) + "]"));
        }
        if (!is_among(name, {"buffers", "images", "textures"})) structure[name] = list;
    }
    if (document.json.contains("scene")) check_index(document.json["scene"], "scene");
    cook::check_limit(structure["nodes"].size(), cook::max_nodes, "nodes");
    remove_annotations(structure);

    // It also insists on a view for indices, which Draco's do not have. Lend them one.
    const size_t lent_view = structure["bufferViews"].size();
    structure["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 1}});
    for (Json& accessor : structure["accessors"]) accessor.emplace("bufferView", lent_view);

    const std::string text = structure.dump();
    structure = nullptr;
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&document.model, &error, &warning, text.c_str(),
                                                  static_cast<unsigned>(text.size()), "")) {
        throw Error("the glTF is not valid: " + in_quotes(error.substr(0, error.find('\n'))) +
                    "; export the model again");
    }
    document.model.bufferViews.pop_back();
    for (size_t i = 0; i < document.model.accessors.size(); ++i) {
        if (!document.json["accessors"][i].contains("bufferView")) {
            document.model.accessors[i].bufferView = -1;
        }
    }
}

// A texture may be named by another machine's path, but the car's own data may not.
void find_files(Document& document) {
    document.files.push_back(text_of(document.path));
    for (const std::string_view list : {"buffers", "images"}) {
        for (const Json& item : document.json[std::string(list)]) {
            if (!item.contains("uri")) continue;
            const auto& uri = item["uri"].get_ref<const std::string&>();
            if (is_data_uri(uri)) continue;
            const Reference reference = reference_by_uri(uri);
            if (reference.foreign && list == "buffers") {
                throw Error("the URI " + in_quotes(uri) +
                            " is absolute or remote; put the file beside the model and name it by "
                            "a relative path");
            }
            const auto find = list == "buffers" ? follow : search;
            if (const auto found = find(document.path.parent_path(), reference)) {
                document.files.push_back(text_of(*found));
            }
        }
    }
}

}  // namespace

Document open_document(const std::filesystem::path& path) {
    Document document{path};
    {
        const Bytes text = read_json_text(document);
        JsonMeasure measure;
        Json::sax_parse(text, &measure);
        document.json = Json::parse(text);
    }
    check_version_and_extensions(document.json);
    parse_structure(document);
    check_whole_numbers(document.json, "", false);
    find_files(document);
    return document;
}

const Json& member(const Json& object, const char* key) {
    static const Json nothing;
    const auto found = object.find(key);
    return found == object.end() ? nothing : *found;
}

const Json& extension(const Json& object, const char* name) {
    return member(member(object, "extensions"), name);
}

}  // namespace wreck::formats::gltf
