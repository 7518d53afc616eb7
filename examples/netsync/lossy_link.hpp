// One direction of a bad network: it loses, repeats, delays and so reorders what it carries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <span>
#include <vector>

namespace example {

class LossyLink {
public:
    struct Quality {
        uint32_t loss_percent = 20, repeat_percent = 5;
        uint32_t least_delay = 3, most_delay = 9;  // ticks
    };

    LossyLink(Quality quality, uint32_t seed) : quality_(quality), random_(seed) {}

    void set_loss(uint32_t percent) { quality_.loss_percent = percent; }

    void send(std::span<const std::byte> datagram) {
        ++sent;
        bytes_sent += datagram.size();
        if (below(100) < quality_.loss_percent) {
            ++lost;
            return;
        }
        for (int copies = below(100) < quality_.repeat_percent ? 2 : 1; copies > 0; --copies) {
            const uint32_t jitter = below(quality_.most_delay - quality_.least_delay + 1);
            flying_.emplace(now_ + quality_.least_delay + jitter,
                            std::vector(datagram.begin(), datagram.end()));
        }
    }

    // Lets one tick pass, and hands over what arrives in it.
    template <typename Receive>
    void tick(Receive receive) {
        for (; !flying_.empty() && flying_.begin()->first <= now_; flying_.erase(flying_.begin())) {
            receive(flying_.begin()->second);
        }
        ++now_;
    }

    size_t sent = 0, lost = 0, bytes_sent = 0;

private:
    uint32_t below(uint32_t count) { return static_cast<uint32_t>(random_() % count); }

    Quality quality_;
    std::minstd_rand random_;
    std::multimap<uint32_t, std::vector<std::byte>> flying_;  // by the tick of arrival
    uint32_t now_ = 0;
};

}  // namespace example
