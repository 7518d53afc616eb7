// What every cooking call shares: its settings, and its outcome.
#pragma once

#include <functional>

#include "cook/host/checks.hpp"
#include "cook/import.hpp"

struct wreck_cooked {
    wreck_result result = WRECK_OK;
    std::vector<std::byte> bytes;
    std::string message, config;
    wreck::cook::Warnings warnings;
    uint32_t vehicle_class = WRECK_CLASS_UNKNOWN;
};

namespace wreck::cook_api {

// The one place where exceptions become codes. `work` returns the file's bytes.
wreck_result run(wreck_cooked** out,
                 const std::function<std::vector<std::byte>(wreck_cooked&)>& work) noexcept;

// `model` is the path of the model's file, if there is one.
cook::ImportOptions read_options(const wreck_cook_settings* host, const char* model = nullptr);

// `where` names the struct that gave them.
void read_placement(uint32_t forward, uint32_t up, float length, const std::string& where,
                    cook::ImportOptions& options);

// Finds the car in a scene, and writes the guesses down if the settings ask.
cook::Model find_car(cook::Scene scene, const cook::ImportOptions& options, wreck_cooked& cooked);

std::vector<std::byte> cook_vehicle(cook::Model model, wreck_cooked& cooked);

// What needs files or another library: wreck::cook and wreck::cook_core each define these. One
// reads a config and its images, from paths that may be null. One adds LODs up to
// `model.lod_count`.
void open_config(cook::ImportOptions& options, const char* config, const char* model);
void add_lods(cook::Model& model, cook::Warnings& warnings);

}  // namespace wreck::cook_api
