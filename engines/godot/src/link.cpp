#include "link.hpp"

#include <godot_cpp/classes/multiplayer_api.hpp>
#include <godot_cpp/classes/multiplayer_peer.hpp>

namespace wreck_godot {
namespace {

constexpr int packet_bytes = 1200, packets_each_send = 4;
constexpr double join_period_s = 1;

wreck_link_settings settings_for(uint32_t stream) {
    auto settings = fetch<wreck_link_settings>(wreck_link_settings_defaults);
    settings.stream = stream;
    return settings;
}

}  // namespace

void Link::configure(Node& node) {
    const auto add = [&](const char* method, MultiplayerPeer::TransferMode transfer) {
        Dictionary config;
        config["rpc_mode"] = MultiplayerAPI::RPC_MODE_ANY_PEER;  // each checks its sender
        config["transfer_mode"] = transfer;
        node.rpc_config(method, config);
    };
    add("_wreck_join", MultiplayerPeer::TRANSFER_MODE_RELIABLE);
    add("_wreck_packet", MultiplayerPeer::TRANSFER_MODE_UNRELIABLE);
    add("_wreck_acknowledgement", MultiplayerPeer::TRANSFER_MODE_UNRELIABLE);
}

void Link::update(float seconds) {
    now_ += seconds;
    const Ref<MultiplayerAPI> api =
        car_.tuning.replicate ? node_.get_multiplayer() : Ref<MultiplayerAPI>();
    const Ref<MultiplayerPeer> own = api.is_valid() ? api->get_multiplayer_peer() : nullptr;
    const bool is_online =
        own.is_valid() && own->get_connection_status() == MultiplayerPeer::CONNECTION_CONNECTED;
    if (!is_online) {
        peers_.clear();
        return follow(0);
    }
    const PackedInt32Array present = api->get_peers();
    const int authority = node_.get_multiplayer_authority();
    const bool is_authority = authority == own->get_unique_id();
    std::erase_if(peers_, [&](auto& peer) { return !is_authority || !present.has(peer.first); });
    follow(!is_authority && present.has(authority) ? authority : 0);
    if (is_replica()) return acknowledge();
    if (now_ < next_send_) return;
    next_send_ = std::max(next_send_ + 1 / car_.tuning.send_rate, now_);
    send();
}

// With 0 the vehicle keeps its damage, and is its own master again.
void Link::follow(int authority) {
    if (authority == authority_) return;
    authority_ = authority;
    receiver_.reset();
    if (authority == 0) return;
    stream_ = uint32_t(Stopwatch::Clock::now().time_since_epoch().count());
    has_heard_ = has_joined_ = false;
    next_join_ = now_;
    const wreck_link_settings settings = settings_for(stream_);
    succeeded(wreck_receiver_create(car_.handle(), &settings, wreck::out_ptr(receiver_)),
              "make a replica");
}

void Link::send() {
    for (const auto& [id, peer] : peers_) {
        for (int i = 0; i < packets_each_send; ++i) {
            PackedByteArray packet;
            packet.resize(packet_bytes);
            size_t size = 0;
            const Stopwatch watch(profile.wreck);
            succeeded(
                wreck_sender_write(peer.sender.get(), now_, packet.ptrw(), packet_bytes, &size),
                "write a packet");
            if (size == 0) break;
            packet.resize(int64_t(size));
            node_.rpc_id(id, "_wreck_packet", packet);
        }
    }
}

void Link::acknowledge() {
    if (!has_heard_ && now_ >= next_join_) {
        next_join_ = now_ + join_period_s;
        node_.rpc_id(authority_, "_wreck_join", stream_);
    }
    PackedByteArray reply;
    reply.resize(WRECK_ACKNOWLEDGEMENT_SIZE);
    size_t size = 0;
    wreck_receiver_write_acknowledgement(receiver_.get(), reply.ptrw(), size_t(reply.size()),
                                         &size);
    if (size > 0) node_.rpc_id(authority_, "_wreck_acknowledgement", reply);
}

void Link::on_join(uint32_t stream) {
    const int id = node_.get_multiplayer()->get_remote_sender_id();
    if (id == 0 || !car_.tuning.replicate || !node_.is_multiplayer_authority()) return;
    if (peers_.contains(id) && peers_[id].stream == stream) return;
    Peer peer{stream};
    const wreck_link_settings settings = settings_for(stream);
    if (succeeded(wreck_sender_create(car_.handle(), &settings, wreck::out_ptr(peer.sender)),
                  "serve a peer")) {
        peers_[id] = std::move(peer);
    }
}

// What is stale or garbled is refused, and is no error of the game's.
bool Link::on_packet(const PackedByteArray& packet) {
    if (!is_replica() || node_.get_multiplayer()->get_remote_sender_id() != authority_)
        return false;
    const bool is_taken =
        wreck_receiver_read(receiver_.get(), packet.ptr(), size_t(packet.size())) == WRECK_OK;
    has_heard_ |= is_taken;
    has_joined_ |= is_complete();
    return is_taken;
}

void Link::on_acknowledgement(const PackedByteArray& reply) {
    const auto peer = peers_.find(node_.get_multiplayer()->get_remote_sender_id());
    if (peer != peers_.end())
        wreck_sender_read_acknowledgement(peer->second.sender.get(), reply.ptr(),
                                          size_t(reply.size()));
}

bool Link::is_complete() const {
    return !is_replica() ||
           fetch<wreck_receiver_status>(wreck_receiver_get_status, receiver_.get()).complete != 0;
}

}  // namespace wreck_godot
